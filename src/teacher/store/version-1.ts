// Version 1 kept the shelf as one list and each assignment's codes as one text. The desk moves them into rows when it opens.
import * as v from 'valibot';
import { findTurnIns } from '../../assignments/find-turn-ins';
import { idOfCode } from '../../assignments/link';
import { hashText } from '../../core/hash';
import { idsOf, type SaveKind, saveOf } from '../../records/records';
import { byAssignment, otherTextOf, storeCodes } from './collected';
import { shelf } from './shelf';

/** A backup can bring a version 1 save at any time, so its key stays open, and remembers what it has passed on. */
interface Inbox<Old> {
  version: 2;
  waiting: Old[];
  /** Hashes. */
  moved: number[];
}

const hashOf = (old: unknown): number => hashText(JSON.stringify(old));

function inboxKind<Old>(key: string, old: v.GenericSchema<unknown, Old>): SaveKind<Inbox<Old>> {
  return {
    key,
    owner: 'device',
    schema: v.union([
      v.object({ version: v.literal(2), waiting: v.array(old), moved: v.array(v.number()) }),
      v.pipe(
        old,
        v.transform((save): Inbox<Old> => ({ version: 2, waiting: [save], moved: [] })),
      ),
    ]),
    merge(older, newer) {
      const moved = [...new Set([...older.moved, ...newer.moved])].sort((a, b) => a - b);
      const byHash = new Map([...older.waiting, ...newer.waiting].map((save) => [hashOf(save), save]));
      for (const hash of moved) byHash.delete(hash);
      return { version: 2, waiting: [...byHash.values()], moved };
    },
  };
}

const version = v.literal(1);
const OLD_SHELF = inboxKind(
  'teacher/assignments',
  v.object({
    version,
    assignments: v.array(v.object({ code: v.string(), title: v.string(), date: v.number() })),
  }),
);
const OLD_RESULTS = inboxKind('teacher/results/', v.object({ version, text: v.string() }));

export const VERSION_1_KINDS = [OLD_SHELF, OLD_RESULTS];

/** The rows and the note that they are moved share one transaction. Rows that she has deleted stay deleted. */
async function drain<Old>(
  kind: SaveKind<Inbox<Old>>,
  id: string,
  move: (old: Old) => Promise<unknown>[],
): Promise<void> {
  const save = saveOf(kind, id);
  const waiting = (await save.read())?.waiting ?? [];
  if (waiting.length > 0)
    await Promise.all([
      ...waiting.flatMap(move),
      save.write({ version: 2, waiting: [], moved: waiting.map(hashOf) }),
    ]);
}

function moveResults(id: string, text: string): Promise<unknown>[] {
  const codes = findTurnIns(text);
  const taken = new Set(codes.map(({ line }) => line));
  const other = text
    .split(/\r\n?|\n/)
    .filter((line, index) => line.trim() && !taken.has(index + 1))
    .join('\n');
  return [
    ...[...byAssignment(codes, id)].map(([owner, own]) => storeCodes(owner, own, 'add')),
    otherTextOf(id).add(other ? [{ id: String(hashText(other)), data: { version: 2, text: other } }] : []),
  ];
}

export async function moveVersion1(): Promise<void> {
  const ids = await idsOf(OLD_RESULTS);
  await Promise.all([
    drain(OLD_SHELF, '', ({ assignments }) => [
      shelf.add(
        assignments.map((saved) => ({
          id: idOfCode(saved.code),
          data: { ...saved, version: 2, issued: saved.date },
        })),
      ),
    ]),
    ...ids.map((id) => drain(OLD_RESULTS, id, ({ text }) => moveResults(id, text))),
  ]);
}
