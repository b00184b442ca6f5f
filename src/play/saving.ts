// The two ways to store a game in progress.
import * as v from 'valibot';
import { type ActionLog, LAST_TICK, replay, type Rules } from '../core/rules';
import type { Format, GameTypes, SavedRun } from './game';

export interface Replay<Setup, Action> {
  setup: Setup;
  log: ActionLog<Action>;
  tick: number;
}

const tickSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LAST_TICK));

export function replaySchema<Setup, Action>(
  setup: v.GenericSchema<unknown, Setup>,
  action: v.GenericSchema<unknown, Action>,
): v.ObjectSchema<
  { [Field in keyof Replay<Setup, Action>]: v.GenericSchema<unknown, Replay<Setup, Action>[Field]> },
  undefined
> {
  return v.object({ setup, log: v.array(v.tuple([tickSchema, action])), tick: tickSchema });
}

/**
 * As its set-up and its log, which suits a game whose rules never change under it.
 * A running game is saved as if `ticksAhead` later, so that a kill between saves can cost time but never win it.
 */
export function asReplay<T extends GameTypes & { state: { tick: number } }>(
  rules: Rules<T['setup'], T['state'], T['action'], T['event']>,
  schema: v.GenericSchema<unknown, Replay<T['setup'], T['action']>>,
  ticksAhead = 0,
): Format<T, Replay<T['setup'], T['action']>> {
  return {
    schema,
    isReplay: true,
    write: ({ setup, log, tick }, isRunning) => ({
      setup,
      log,
      tick: Math.min(tick + (isRunning ? ticksAhead : 0), LAST_TICK),
    }),
    read: ({ data }) => ({ ...data, state: replay(rules, data.setup, data.log, data.tick) }),
  };
}

/** As its state, which suits a long game, or one with screens between its levels. Such a game is its own set-up. */
export function asState<T extends GameTypes>(
  schema: v.GenericSchema<unknown, T['setup'] & T['state']>,
): Format<T, T['setup'] & T['state']> {
  return {
    schema,
    write: ({ state }) => state as T['setup'] & T['state'],
    read: ({ data, tick }) => ({ setup: data, state: data, log: [], tick }),
  };
}

/** For `save.older`. */
export function migratedRun(id: string, tick: number, data: unknown, progress: number[] = []): SavedRun {
  return { id, progress, tick, revision: 0, trail: '', chosenAt: 0, data };
}
