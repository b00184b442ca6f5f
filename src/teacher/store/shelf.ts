// The assignments that the desk keeps, and what it remembers. All of it belongs to the device, not to a player.
import * as v from 'valibot';
import { idOfCode, writeCode } from '../../assignments/link';
import type { Assignment } from '../../assignments/types';
import { collectionOf, optionsOf, type OptionsKind, type Topic } from '../../records/records';
import { forgetDrafts } from '../lists/stored-draft';
import { removal, together, type Undo } from '../removal';
import { removeCodes } from './collected';

const SavedSchema = v.object({
  version: v.literal(2),
  code: v.string(),
  title: v.string(),
  /** When it was first made. */
  date: v.number(),
  /** When its link was last made, perhaps with other terms. */
  issued: v.number(),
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

const OptionsSchema = v.object({
  version: v.literal(2),
  /** Where students open the arcade, or "" for where the desk is open. */
  site: v.string(),
});

export const DESK_OPTIONS: OptionsKind<v.InferOutput<typeof OptionsSchema>> = {
  key: 'teacher/options',
  owner: 'device',
  schema: OptionsSchema,
  defaults: { version: 2, site: '' },
};

export const shelf = collectionOf(SHELF);
export const deskOptions = optionsOf(DESK_OPTIONS);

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

/** Resolves to the address of the assignment's page. Throws a `LinkError` if it is too large. */
export async function saveAssignment(assignment: Assignment): Promise<string> {
  const [code, now] = [writeCode(assignment), Date.now()];
  const id = idOfCode(code);
  await shelf.restore([{ id, data: { version: 2, code, title: assignment.title, date: now, issued: now } }]);
  return `#/teacher/${id}`;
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
