import * as v from 'valibot';
import { type ActionLog, LAST_TICK } from '../../core/rules';
import { RULES_VERSION } from './rules/rules';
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
