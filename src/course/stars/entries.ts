// The rows that stars rest on. docs/formats/journey.md describes them.
import * as v from 'valibot';
import { hashText } from '../../core/hash';
import { dayNumberOf } from '../../platform/days';
import { collectionOf, type Kind, type Topic } from '../../records/records';
import { type CheckEntry } from '../../learning/stars/history';

export const CHECKS: Topic<CheckEntry> = {
  key: 'stars/check',
  owner: 'player',
  schema: v.object({
    version: v.literal(1),
    day: v.pipe(v.number(), v.integer()),
    answers: v.record(v.string(), v.array(v.boolean())),
    shown: v.optional(v.array(v.string())),
    asked: v.optional(v.record(v.string(), v.string())),
  }),
};

/** The parts whose cards or answers were shown on a day. */
export const SHOWN: Topic<{ day: number; parts: string[] }> = {
  key: 'stars/shown',
  owner: 'player',
  schema: v.object({ day: v.number(), parts: v.array(v.string()) }),
};

/** In these two, a row's id is a part's. */
export const MET: Topic<true> = { key: 'stars/met', owner: 'player', schema: v.literal(true) };
export const MASTERED: Topic<true> = { key: 'stars/mastered', owner: 'player', schema: v.literal(true) };

/** For a level or a Check that is dated in the future, under its id: the day that it counts on until then. */
export const REDATED: Topic<number> = { key: 'stars/redated', owner: 'player', schema: v.number() };

export const STAR_KINDS: Kind[] = [CHECKS, SHOWN, MET, MASTERED, REDATED];

/** One check that was finished differently on two devices keeps both rows. */
export function addCheck(id: string, data: CheckEntry): void {
  void collectionOf(CHECKS).add([
    { id: `${id}/${data.day}/${hashText(JSON.stringify(data.answers))}`, data },
  ]);
}

export function addMet(partId: string): void {
  void collectionOf(MET).add([{ id: partId, data: true }]);
}

/** To be told wherever a part's card or answer is put on screen, as a third star must be earned before that. */
export function addShown(parts: string[]): void {
  const day = dayNumberOf(Date.now());
  void collectionOf(SHOWN).add([{ id: `${day}/${hashText(parts.join())}`, data: { day, parts } }]);
}
