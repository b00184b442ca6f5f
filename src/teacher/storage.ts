// What the desk keeps. All of it belongs to the device, not to a player.
import * as v from 'valibot';
import { readSave, writeSave } from '../records/records';
import { idOfCode, writeCode } from '../assignments/link';
import type { Assignment } from '../assignments/types';
import { type Draft, DraftSchema } from './list/draft-schema';

export type { Draft, DraftRoot } from './list/draft-schema';

const version = v.literal(1);

const ShelfSchema = v.object({
  version,
  assignments: v.array(
    v.object({ code: v.string(), title: v.string(), rootCount: v.number(), date: v.number() }),
  ),
});
const PastedSchema = v.object({ version, text: v.string() });

export type Saved = v.InferOutput<typeof ShelfSchema>['assignments'][number];

const SHELF = 'teacher/assignments';

/** `id` is that of the assignment made from it, or "new". */
export function readDraft(id: string): Promise<Draft | undefined> {
  return readSave(`teacher/draft/${id}`, DraftSchema as v.GenericSchema<Draft>, 'device').then(
    (draft) => draft && v.parse(DraftSchema, draft),
  );
}

export function writeDraft(id: string, draft: Draft | null): Promise<void> {
  return writeSave(`teacher/draft/${id}`, draft && { version: 1, ...draft }, 'device');
}

export async function readPasted(id: string): Promise<string> {
  return (await readSave(`teacher/results/${id}`, PastedSchema, 'device'))?.text ?? '';
}

export function writePasted(id: string, text: string): Promise<void> {
  return writeSave(`teacher/results/${id}`, text ? { version: 1, text } : null, 'device');
}

/** Newest first. */
export async function readShelf(): Promise<Saved[]> {
  return (await readSave(SHELF, ShelfSchema, 'device'))?.assignments ?? [];
}

/** Reads the shelf afresh, as another tab may have added to it. */
async function reshelve(id: string, added: Saved[]): Promise<void> {
  const others = (await readShelf()).filter(({ code }) => idOfCode(code) !== id);
  await writeSave(SHELF, { version: 1, assignments: [...added, ...others] }, 'device');
}

/** Resolves to the address of the assignment's page. */
export async function saveAssignment(assignment: Assignment): Promise<string> {
  const [code, { title, roots }] = [writeCode(assignment), assignment];
  await reshelve(idOfCode(code), [{ code, title, rootCount: roots.length, date: Date.now() }]);
  return `#/teacher/${idOfCode(code)}`;
}

export async function deleteAssignment(id: string): Promise<void> {
  await Promise.all([reshelve(id, []), writeDraft(id, null), writePasted(id, '')]);
}
