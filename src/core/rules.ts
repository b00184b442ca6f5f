export const TICKS_PER_SECOND = 60;

/** A day of play. The limit keeps a damaged save from being replayed for ever. */
export const LAST_TICK = 24 * 60 * 60 * TICKS_PER_SECOND;

/** What every game's rules provide. Set-up, state and actions are plain data that survives JSON. */
export interface Rules<Setup, State, Action, Event> {
  start(setup: Setup): State;
  /** Advances `state` by one tick, in place, and reports what happened. */
  step(state: State, actions: readonly Action[]): Event[];
  isOver(state: State): boolean;
}

/** Actions in order, each with the value of `state.tick` before the step that took it. */
export type ActionLog<Action> = [tick: number, action: Action][];

/** Plays a log from the start, until the game is over or `lastTick` is reached. */
export function replay<Setup, State extends { tick: number }, Action, Event>(
  rules: Rules<Setup, State, Action, Event>,
  setup: Setup,
  log: ActionLog<Action>,
  lastTick: number,
): State {
  const state = rules.start(setup);
  let next = 0;
  while (state.tick < lastTick && !rules.isOver(state)) {
    const actions: Action[] = [];
    for (let entry = log[next]; entry && entry[0] <= state.tick; entry = log[++next]) actions.push(entry[1]);
    rules.step(state, actions);
  }
  return state;
}
