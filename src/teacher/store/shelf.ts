// The assignments that the desk keeps, and what it remembers. All of it belongs to the device, not to a player.
import * as v from 'valibot';
import { idOfCode, writeCode } from '../../assignments/link';
import type { Assignment } from '../../assignments/types';
import { collectionOf, type Topic } from '../../records/records';
import { forgetDrafts } from '../lists/stored-draft';
import { removal, together, type Undo } from '../removal';
import { removeCodes } from './collected';

const ids = v.array(v.string());
const AudienceSchema = v.object({ classIds: ids, studentIds: ids });
/** Whom an assignment is for. */
export type Audience = v.InferOutput<typeof AudienceSchema>;
export const NOBODY_NAMED: Audience = { classIds: [], studentIds: [] };

const SavedSchema = v.object({
  version: v.literal(2),
  code: v.string(),
  title: v.string(),
  /** When it was first made. */
  date: v.number(),
  /** When its link was last made, perhaps with other terms. */
  issued: v.number(),
  audience: v.optional(v.object({ value: AudienceSchema, date: v.number() })),
  isBefore: v.optional(v.object({ value: v.boolean(), date: v.number() })),
});
export type Saved = v.InferOutput<typeof SavedSchema>;

/** A row for each assignment, under its id. */
export const SHELF: Topic<Saved> = {
  key: 'teacher/shelf',
  noun: ['assignment'],
  owner: 'device',
  schema: SavedSchema,
  merge: (older, newer) => ({
    ...(older.issued > newer.issued ? older : newer),
    date: Math.min(older.date, newer.date),
  }),
};

export const shelf = collectionOf(SHELF);
export { deskOptions } from './options';

/** Newest first. */
export async function readShelf(): Promise<Saved[]> {
  return (await shelf.read()).map(({ data }) => data).sort((a, b) => b.date - a.date);
}

/** What the desk calls each assignment, by its id: its title, numbered if an earlier one has the same. */
export function namesOf(newestFirst: Saved[]): Map<string, string> {
  return new Map(
    newestFirst.map(({ code, title }, place) => {
      const copy = newestFirst.slice(place).filter((other) => other.title === title).length;
      return [idOfCode(code), (title || 'Assignment') + (copy > 1 ? ` (${copy})` : '')];
    }),
  );
}

export interface Setting {
  assignment: Assignment;
  audience?: Audience;
  isBefore?: boolean;
}

/** Stores all of them or none, and resolves to their ids. Throws a `LinkError` if one is too large. */
export async function saveAssignments(settings: Setting[]): Promise<string[]> {
  const now = Date.now();
  const rows = settings.map(({ assignment, audience, isBefore }, place) => {
    const code = writeCode(assignment);
    const data: Saved = { version: 2, code, title: assignment.title, date: now + place, issued: now };
    if (audience) data.audience = { value: audience, date: now };
    if (isBefore !== undefined) data.isBefore = { value: isBefore, date: now };
    return { id: idOfCode(code), data };
  });
  await shelf.restore(rows);
  return rows.map(({ id }) => id);
}

/** Resolves to the address of the assignment's page. */
export async function saveAssignment(assignment: Assignment): Promise<string> {
  return `#/teacher/${await saveAssignments([{ assignment }])}`;
}

/** For one that the desk makes for her. If it is there already, it keeps the terms that she has given it. */
export async function saveIfNew(assignment: Assignment): Promise<string> {
  const id = idOfCode(writeCode(assignment));
  return (await shelf.read()).some((row) => row.id === id) ? `#/teacher/${id}` : saveAssignment(assignment);
}

/** Removes an assignment with its lists and its codes. Resolves to a function that brings them back. */
export function deleteAssignment(id: string): Promise<Undo> {
  return together([removal(shelf, [id]), removeCodes(id), forgetDrafts(id)]);
}
