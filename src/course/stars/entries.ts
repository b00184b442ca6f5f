// The rows that stars rest on. Light enough for a game's first download; docs/formats/journey.md describes them.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { hashText } from '../../core/hash';
import { count } from '../../core/schemas';
import { collectionOf, type Kind, type NewEntry, type Topic } from '../../records/records';
import { type CheckEntry, type LevelEntry } from '../../learning/stars/history';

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

export const CHECKS: Topic<CheckEntry> = {
  key: 'stars/check',
  owner: 'player',
  schema: v.object({
    version: v.literal(1),
    day: v.pipe(v.number(), v.integer()),
    answers: v.record(v.string(), v.array(v.boolean())),
  }),
};

/** In these two, a row's id is a part's. */
export const MET: Topic<true> = { key: 'stars/met', owner: 'player', schema: v.literal(true) };
export const MASTERED: Topic<true> = { key: 'stars/mastered', owner: 'player', schema: v.literal(true) };

export const STAR_KINDS: Kind[] = [LEVELS, CHECKS, MET, MASTERED];

/** Counts the rows that this tab has added. */
export const entriesAdded = signal(0);

function add<Data>(topic: Topic<Data>, entry: NewEntry<Data>, playerId?: string): void {
  void collectionOf(topic, '', playerId)
    .add([entry])
    .then(() => entriesAdded.value++);
}

export function addLevel(id: string, level: Omit<LevelEntry, 'version'>, playerId: string): void {
  add(LEVELS, { id, data: { version: 2, ...level } }, playerId);
}

/** One check that was finished differently on two devices keeps both rows. */
export function addCheck(id: string, data: CheckEntry): void {
  add(CHECKS, { id: `${id}/${data.day}/${hashText(JSON.stringify(data.answers))}`, data });
}

export function addMet(partId: string): void {
  add(MET, { id: partId, data: true });
}
