import { LAST_TICK, replay, TICKS_PER_SECOND } from '../../core/rules';
import { afterFrame } from '../../platform/after-frame';
import { noteFirstMove, noteLeft } from './history';
import { type Action, type DigEvent, rules, type State } from './rules/rules';
import { readGhost } from './rules/ghost';
import { type Attempt, writeAttempt } from './options';

const SAVE_EVERY_TICKS = TICKS_PER_SECOND / 2;
/** A running game is saved as if this much later, so that a kill between saves can cost time but never win it. */
const SAVED_AHEAD_TICKS = TICKS_PER_SECOND;

export interface Ghost {
  isRival: boolean;
  /** Its finished game. */
  run: State;
}

/** An attempt in play: it feeds presses to the rules, one a tick, and keeps the save up to date. */
export interface Session {
  attempt: Attempt;
  state: State;
  ghosts: Ghost[];
  waiting: Action[];
  tick(): DigEvent | undefined;
  /** Saves the exact time, as play pauses. */
  rest(): void;
  leave(): void;
}

export function stateOf({ setup, log, tick }: Attempt): State {
  return replay(rules, setup, log, tick);
}

export function openSession(attempt: Attempt): Session {
  const state = stateOf(attempt);
  const waiting: Action[] = [];
  const openedAt = attempt.tick;
  let restedAt = openedAt;
  const ghosts = [attempt.rival, attempt.best].flatMap((text, index) => {
    const run = text && readGhost(state.board, text);
    return !run || 'problem' in run ? [] : { isRival: index === 0, run };
  });

  function save(ahead: number): void {
    void writeAttempt({ ...attempt, tick: Math.min(attempt.tick + ahead, LAST_TICK) });
  }

  function saveIfRunning(): void {
    if (attempt.tick !== restedAt && !state.outcome) save(SAVED_AHEAD_TICKS);
  }

  function tick(): DigEvent | undefined {
    const movesBefore = state.moves.length;
    // Nothing is timed before the first move, so there is nothing to count or save.
    if (state.outcome || (movesBefore === 0 && waiting.length === 0)) return undefined;
    const actions = waiting.splice(0, 1);
    for (const action of actions) attempt.log.push([state.tick, action]);
    attempt.tick = state.tick + 1;
    const [event] = rules.step(state, actions);
    if (movesBefore === 0 && state.moves.length > 0) void noteFirstMove(attempt);
    const isFirstSinceRest = attempt.tick === restedAt + 1;
    // A safe step can wait for the next routine save: to lose one wins nothing.
    const isUrgent = event && event.type !== 'walk' && event.type !== 'dig';
    if (isUrgent || isFirstSinceRest) save(SAVED_AHEAD_TICKS);
    else if (state.tick % SAVE_EVERY_TICKS === 0) afterFrame(saveIfRunning);
    return event;
  }

  function rest(): void {
    if (attempt.tick === restedAt || state.outcome) return;
    restedAt = attempt.tick;
    save(0);
  }

  function leave(): void {
    rest();
    if (attempt.tick > openedAt && !state.outcome) void noteLeft(attempt);
  }

  if (attempt.tick === 0) save(0);
  return { attempt, state, ghosts, waiting, tick, rest, leave };
}
