// The assignments that the desk keeps.
import { idOfCode, LinkError, writeCode } from '../../assignments/link';
import type { Assignment } from '../../assignments/types';
import { askToPersist, dateAfter, type Dated } from '../../records/records';
import { opened } from './book/book';
import type { Audience, Fact, Saved } from './book/facts';
import { entryOf, factOf, shelf } from './topics';

export type { Audience } from './book/facts';
export { shelf } from './topics';

export const NOBODY_NAMED: Audience = { classIds: [], studentIds: [] };

/** A change beats what it changes, even if that came from a device whose clock is ahead. */
export function changed<Value>(value: Value, from?: Dated<unknown>): Dated<Value> {
  return { value, date: dateAfter(from?.date, Date.now()) };
}

export function followsOf(code: string): string {
  const open = opened(code);
  return open instanceof LinkError ? '' : open.assignment.follows;
}

/** Newest first. */
export async function readShelf(): Promise<Fact<Saved>[]> {
  const rows = (await shelf.read()).map(factOf);
  for (const row of rows) row.follows ??= followsOf(row.code);
  return rows.sort((a, b) => b.date - a.date);
}

export interface Setting {
  assignment: Assignment;
  audience?: Audience;
}

/** Stores all of them or none, and resolves to their ids. Throws a `LinkError` if one is too large. */
export async function saveAssignments(settings: Setting[], isIssued = true): Promise<string[]> {
  const stored = new Map((await readShelf()).map((saved) => [saved.id, saved]));
  const rows = settings.map(({ assignment, audience }, place) => {
    const { title, follows } = assignment;
    const code = writeCode(assignment);
    const old = stored.get(idOfCode(code));
    const issued = isIssued ? dateAfter(old?.issued, Date.now()) : 0;
    const data: Saved = { version: 2, code, title, follows, date: Date.now() + place, issued };
    if (audience) data.audience = changed(audience, old?.audience);
    return { id: idOfCode(code), data: old && !isIssued ? { ...data, code: old.code } : data };
  });
  void askToPersist();
  await shelf.restore(rows);
  return rows.map(({ id }) => id);
}

/** Resolves to the address of the assignment's page. */
export async function saveAssignment(assignment: Assignment, audience?: Audience): Promise<string> {
  return `#/teacher/${await saveAssignments([{ assignment, audience }])}`;
}

/** For a pasted link, or one that the desk makes for her. If it is here already, it keeps its terms, and those whom it was for. */
export async function saveIfNew(assignment: Assignment, others?: Audience): Promise<string> {
  const id = idOfCode(writeCode(assignment));
  const own = (await readShelf()).find((saved) => saved.id === id)?.audience?.value ?? NOBODY_NAMED;
  const both = (key: keyof Audience): string[] => [...new Set([...own[key], ...(others?.[key] ?? [])])];
  const audience = others && { classIds: both('classIds'), studentIds: both('studentIds') };
  return `#/teacher/${await saveAssignments([{ assignment, audience }], false)}`;
}

export interface Decisions {
  audience?: Audience;
  isBefore?: boolean;
  closed?: string;
}

export function decide(saved: Fact<Saved>, decisions: Decisions): Promise<unknown> {
  const fields = Object.entries(decisions).map(([key, value]) => [
    key,
    changed(value, saved[key as keyof Decisions]),
  ]);
  return shelf.add([entryOf<Saved>({ ...saved, ...Object.fromEntries(fields) })]);
}
export { deskOptions } from './options';
