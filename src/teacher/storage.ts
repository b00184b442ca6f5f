// What the desk keeps. All of it belongs to the device, not to a player.
import * as v from 'valibot';
import { readSave, writeSave } from '../records/records';
import { idOfCode } from '../assignments/link';
import type { Assignment } from '../assignments/types';
import { PACES } from '../words/paces';

const version = v.literal(1);
const texts = v.array(v.string());

const DraftSchema = v.object({
  version,
  title: v.string(),
  /** 0 until she sets it: then it follows the number of roots. */
  rounds: v.number(),
  pace: v.picklist(PACES),
  roots: v.array(
    v.object({
      key: v.string(),
      bankId: v.string(),
      forms: texts,
      meaning: v.string(),
      words: texts,
      struck: texts,
    }),
  ),
  notes: texts,
});
const ShelfSchema = v.object({
  version,
  assignments: v.array(
    v.object({ code: v.string(), title: v.string(), rootCount: v.number(), date: v.number() }),
  ),
});
const PastedSchema = v.object({ version, text: v.string() });

/** A list as she brought and edited it, with the roots that cannot be played yet. */
export type Draft = v.InferOutput<typeof DraftSchema>;
export type DraftRoot = Draft['roots'][number];
export type Saved = v.InferOutput<typeof ShelfSchema>['assignments'][number];

const SHELF = 'teacher/assignments';

/** `id` is that of the assignment made from it, or "new". */
export function readDraft(id: string): Promise<Draft | undefined> {
  return readSave(`teacher/draft/${id}`, DraftSchema, 'device');
}

export function writeDraft(id: string, draft: Draft | null): Promise<void> {
  return writeSave(`teacher/draft/${id}`, draft, 'device');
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
export async function saveAssignment(code: string, { title, roots }: Assignment): Promise<string> {
  await reshelve(idOfCode(code), [{ code, title, rootCount: roots.length, date: Date.now() }]);
  return `#/teacher/${idOfCode(code)}`;
}

export async function deleteAssignment(id: string): Promise<void> {
  await Promise.all([reshelve(id, []), writeDraft(id, null), writePasted(id, '')]);
}
