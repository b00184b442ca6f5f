// What a player has met in Rain. These are rows, which neither a second tab nor a backup can overwrite.
import * as v from 'valibot';
import { count } from '../../core/schemas';
import type { LevelEntry } from '../../learning/stars/history';
import { collectionOf, type SaveKind, saveOf, type Topic } from '../../records/records';
import { isWon } from './rules/level';
import { reviewOf, tallyOf } from './rules/review';
import type { State } from './rules/rules';

export const LEVELS: Topic<LevelEntry> = {
  key: 'rain/level',
  storedAs: { partId: 'rootId' },
  owner: 'player',
  schema: v.object({
    version: v.picklist([1, 2]),
    partId: v.string(),
    right: count,
    wrong: count,
    missed: count,
    isWon: v.boolean(),
    fooledBy: v.array(v.string()),
  }),
};

interface Noted {
  state: State;
  playerId: string;
  trail: string;
}

/** The end of the trail tells apart two levels that one game played on two devices. */
export function noteLevel({ state: { id, part, stage, finishedLevels }, playerId, trail }: Noted): void {
  if (stage.name !== 'review') return;
  const { play } = stage;
  const fooledBy = reviewOf(play).flatMap(({ word, verdict }) => (verdict === 'wrong' ? [word] : []));
  const level = { partId: part.id, ...tallyOf(play), isWon: isWon(play), fooledBy };
  const entry = {
    id: `${id}/${finishedLevels.length}/${trail.slice(-5)}`,
    data: { version: 2 as const, ...level },
  };
  void collectionOf(LEVELS, '', playerId).add([entry]);
}

export const DRAWN_ROOTS: Topic<string> = { key: 'rain/drawn', owner: 'player', schema: v.string() };

/** Version 1 kept the drawn parts as one list. It is still read, and no longer written. */
export const EARLIER_ROOTS: SaveKind<{ version: 1; ids: string[] }> = {
  key: 'rain/drawn-roots',
  owner: 'player',
  schema: v.object({ version: v.literal(1), ids: v.array(v.string()) }),
  merge: (older, newer) => ({
    version: 1,
    ids: [...older.ids.filter((id) => !newer.ids.includes(id)), ...newer.ids],
  }),
};

/** The id of every part that the standard game has used up, oldest first. */
export async function readDrawnRoots(): Promise<string[]> {
  const [earlier, drawn] = await Promise.all([
    saveOf(EARLIER_ROOTS).read(),
    collectionOf(DRAWN_ROOTS).read(),
  ]);
  return [...(earlier?.ids ?? []), ...drawn.map(({ data }) => data)];
}

export function noteDrawnRoot({ state: { id, level, part }, playerId }: Noted): void {
  void collectionOf(DRAWN_ROOTS, '', playerId).add([{ id: `${id}/${level}/${part.id}`, data: part.id }]);
}
