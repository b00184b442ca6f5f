import { type Rules, TICKS_PER_SECOND } from '../../../core/rules';
import { type BoardId, makeBoard } from './board';
import { type Direction, isHazard, type Layout, START, stepFrom } from './grid';
import { findHint, type Hint } from './hint';

export const LIVES = 3;
export const MODES = ['normal', 'speedrun'] as const;
export type Mode = (typeof MODES)[number];

export interface Setup {
  board: BoardId;
  mode: Mode;
  sonar: boolean;
}

/** A step, a request for a hint, or the cell to flag or unflag. */
export type Action = Direction | 'hint' | number;

export interface Move {
  direction: Direction;
  /** Where it led, before any hazard there sent the player back. */
  cell: number;
  tick: number;
}

export interface State extends Setup, Layout {
  tick: number;
  at: number;
  /** Speedrun Mode never takes one. */
  lives: number;
  dug: number[];
  /** The hazards stepped on. */
  found: number[];
  flags: number[];
  moves: Move[];
  hint: Hint | null;
  hinted: boolean;
  outcome: 'won' | 'lost' | null;
}

export interface DigEvent {
  type:
    | 'walk'
    | 'dig'
    | 'danger'
    | 'teleport'
    | 'won'
    | 'lost'
    | 'edge'
    | 'blocked'
    | 'flag'
    | 'unflag'
    | 'no-flag'
    | 'hint';
  cell: number;
}

function start(setup: Setup): State {
  return {
    ...setup,
    ...makeBoard(setup.board),
    tick: 0,
    at: START,
    lives: LIVES,
    dug: [START],
    found: [],
    flags: [],
    moves: [],
    hint: null,
    hinted: false,
    outcome: null,
  };
}

function hitHazard(state: State, cell: number): DigEvent {
  state.found.push(cell);
  state.at = START;
  if (state.cells[cell] === 't') return { type: 'teleport', cell };
  if (state.mode === 'normal') state.lives -= 1;
  if (state.lives === 0) state.outcome = 'lost';
  return { type: state.outcome ?? 'danger', cell };
}

function move(state: State, direction: Direction): DigEvent {
  const cell = stepFrom(state.size, state.at, direction);
  if (cell === undefined) return { type: 'edge', cell: state.at };
  if (state.found.includes(cell) || state.flags.includes(cell)) return { type: 'blocked', cell };
  state.moves.push({ direction, cell, tick: state.tick });
  if (state.hint?.cell === cell) state.hint = null;
  if (isHazard(state, cell)) return hitHazard(state, cell);
  state.at = cell;
  if (state.dug.includes(cell)) return { type: 'walk', cell };
  state.dug.push(cell);
  if (state.cells[cell] === 'G') state.outcome = 'won';
  return { type: state.outcome ?? 'dig', cell };
}

/** Not dug, not a found hazard and not the True Goal. */
function isHidden(state: State, cell: number): boolean {
  return /[.xt]/.test(state.cells[cell] ?? '') && !state.dug.includes(cell) && !state.found.includes(cell);
}

function toggleFlag(state: State, cell: number): DigEvent {
  if (!isHidden(state, cell)) return { type: 'no-flag', cell };
  const wasFlagged = state.flags.includes(cell);
  state.flags = wasFlagged ? state.flags.filter((flag) => flag !== cell) : [...state.flags, cell];
  return { type: wasFlagged ? 'unflag' : 'flag', cell };
}

function giveHint(state: State): DigEvent {
  state.hinted = true;
  state.hint = findHint(state, state.dug, state.found, state.at) ?? null;
  const cell = state.hint?.cell ?? state.at;
  // A mistaken flag would block the very cell that the hint names.
  state.flags = state.flags.filter((flag) => flag !== cell);
  return { type: 'hint', cell };
}

function step(state: State, actions: readonly Action[]): DigEvent[] {
  const events: DigEvent[] = [];
  for (const action of actions) {
    if (state.outcome) break;
    if (typeof action === 'number') events.push(toggleFlag(state, action));
    else events.push(action === 'hint' ? giveHint(state) : move(state, action));
  }
  if (!state.outcome) state.tick += 1;
  return events;
}

export const rules: Rules<Setup, State, Action, DigEvent> = {
  start,
  step,
  isOver: (state) => state.outcome !== null,
};

/** The timer runs from the first move to the last. */
export function ticksPlayed({ tick, moves }: State): number {
  return tick - (moves[0]?.tick ?? tick);
}

export function secondsPlayed(state: State): number {
  return ticksPlayed(state) / TICKS_PER_SECOND;
}
