import * as v from 'valibot';
import { type ActionLog, TICKS_PER_SECOND } from '../../core/rules';
import { RULES_VERSION } from './rules/game';
import type { Action, Setup } from './rules/types';

/** A whole game so far: replaying it gives its state. */
export interface SavedGame {
  version: typeof RULES_VERSION;
  /** Also the id of its result. */
  id: string;
  deck: string;
  setup: Setup;
  log: ActionLog<Action>;
  tick: number;
}

/** Keeps the replay of a damaged save short. */
const LAST_TICK = 24 * 60 * 60 * TICKS_PER_SECOND;

const field = v.object({ width: v.number(), height: v.number(), textScale: v.number() });

export const savedGameSchema: v.GenericSchema<SavedGame> = v.object({
  version: v.literal(RULES_VERSION),
  id: v.string(),
  deck: v.string(),
  setup: v.object({
    seed: v.number(),
    mode: v.picklist(['letter', 'word']),
    untimed: v.boolean(),
    words: v.pipe(v.array(v.string()), v.minLength(1)),
    field,
  }),
  log: v.array(
    v.tuple([v.number(), v.union([v.picklist(['drop', 'quit']), v.object({ key: v.string() }), field])]),
  ),
  tick: v.pipe(v.number(), v.maxValue(LAST_TICK)),
});
