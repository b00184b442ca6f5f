// A list in progress may be open in two tabs or on two devices, so each part and setting is merged by itself.
import * as v from 'valibot';
import { type Save, type SaveKind, saveOf } from '../../records/records';
import { type Draft, DraftSchema } from './draft-schema';

export interface StoredDraft {
  version: 2;
  draft: Draft;
  /** When each setting and part last changed. A part that has a stamp and is not in the list was removed. */
  stamps: Record<string, number>;
}

const StoredSchema: v.GenericSchema<unknown, StoredDraft> = v.union([
  v.object({ version: v.literal(2), draft: DraftSchema, stamps: v.record(v.string(), v.number()) }),
  v.pipe(
    v.object({ version: v.literal(1), ...DraftSchema.entries }),
    v.transform(({ version: _version, ...draft }): StoredDraft => ({ version: 2, draft, stamps: {} })),
  ),
]);

/** Each setting and part, by the name of its stamp. */
function piecesOf({ parts, ...settings }: Draft): Map<string, unknown> {
  return new Map<string, unknown>([
    ...Object.entries(settings),
    ...parts.map((part) => [`root/${part.key}`, part] as const),
  ]);
}

export function mergeDrafts(older: StoredDraft, newer: StoredDraft): StoredDraft {
  const [olderPieces, newerPieces] = [piecesOf(older.draft), piecesOf(newer.draft)];
  const latest = (name: string): unknown => {
    const lead = (newer.stamps[name] ?? 0) - (older.stamps[name] ?? 0);
    if (lead === 0) return newerPieces.get(name) ?? olderPieces.get(name);
    return (lead > 0 ? newerPieces : olderPieces).get(name);
  };
  const keys = new Set([...newer.draft.parts, ...older.draft.parts].map(({ key }) => key));
  const draft = {
    ...Object.fromEntries(
      Object.keys({ ...older.draft, ...newer.draft }).map((name) => [name, latest(name)]),
    ),
    parts: [...keys].flatMap((key) => latest(`root/${key}`) ?? []),
  } as Draft;
  const stamps = { ...older.stamps };
  for (const [name, stamp] of Object.entries(newer.stamps)) stamps[name] = Math.max(stamp, stamps[name] ?? 0);
  return { version: 2, draft, stamps };
}

const kindOf = (key: string, merge: typeof mergeDrafts): SaveKind<StoredDraft> => ({
  key,
  owner: 'device',
  schema: StoredSchema,
  storedAs: { parts: 'roots', levels: 'rounds' },
  merge,
});

const NEW_LIST = kindOf('teacher/draft/new', mergeDrafts);
/** Changes to an assignment that have not been made into a link. Its own pages never read them. */
const EDITED_LIST = kindOf('teacher/edit/', mergeDrafts);
/** The list that an assignment was made from, with the parts that were left out. */
const MADE_LIST = kindOf('teacher/draft/', (_older, newer) => newer);

export const DRAFT_KINDS = [NEW_LIST, EDITED_LIST, MADE_LIST];

/** The unfinished list: a new one, or the changes to the assignment with this id. */
export function unfinishedList(id?: string): Save<StoredDraft> {
  return id ? saveOf(EDITED_LIST, id) : saveOf(NEW_LIST);
}

/** What to merge in for a change. Only what differs is stamped, and later than all in `stored`, even if the clock has gone back. */
export function withChange(stored: StoredDraft, draft: Draft, now: number): StoredDraft {
  const [before, after] = [piecesOf(stored.draft), piecesOf(draft)];
  const stamp = Object.values(stored.stamps).reduce((latest, one) => Math.max(latest, one + 1), now);
  const changed = [...before.keys(), ...after.keys()].filter((name) => before.get(name) !== after.get(name));
  return { version: 2, draft, stamps: Object.fromEntries(changed.map((name) => [name, stamp])) };
}

export async function readMadeList(id: string): Promise<Draft | undefined> {
  return (await saveOf(MADE_LIST, id).read())?.draft;
}

export async function writeMadeList(id: string, draft: Draft): Promise<void> {
  await saveOf(MADE_LIST, id).write({ version: 2, draft, stamps: {} });
}

/** Clears an assignment's lists. Resolves to a function that brings them back. */
export async function forgetDrafts(id: string): Promise<() => Promise<unknown>> {
  const saves = [saveOf(MADE_LIST, id), unfinishedList(id)];
  const held = await Promise.all(saves.map((save) => save.read()));
  await Promise.all(saves.map((save) => save.clear()));
  return () => Promise.all(held.map((stored, index) => stored && saves[index]?.write(stored)));
}
