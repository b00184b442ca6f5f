import { type Rules, TICKS_PER_SECOND } from '../../../core/rules';
import { type BoardId, makeBoard } from './board';
import { type Direction, isHazard, type Layout, START, stepFrom } from './grid';
import { findHint, type Hint } from './hint';

export const LIVES = 3;
export const MOST_LIVES = 5;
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

/** A hint as it shows. The guide may leave its cell for the player to find. */
export interface ShownHint extends Omit<Hint, 'cell'> {
  cell?: number;
  /** One of these cells is a hazard. */
  maybes?: number[];
}

/** One board being dug, in any mode. */
export interface BoardState extends Layout {
  mode: Mode;
  sonar: boolean;
  tick: number;
  at: number;
  /** Speedrun Mode never takes one. */
  lives: number;
  dug: number[];
  /** The hazards stepped on, and the rocks struck. */
  found: number[];
  flags: number[];
  moves: Move[];
  hint: ShownHint | null;
  hinted: boolean;
  outcome: 'won' | 'lost' | null;
}

export interface State extends BoardState {
  board: BoardId;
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
    | 'hint'
    | 'no-hint'
    | 'spare'
    | 'guess'
    | 'rock';
  cell: number;
}

export function isPlainStep({ type }: DigEvent): boolean {
  return type === 'walk' || type === 'dig';
}

export function startBoard(layout: Layout, mode: Mode, sonar: boolean): BoardState {
  return {
    ...layout,
    mode,
    sonar,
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

function hitHazard(state: BoardState, cell: number): DigEvent {
  state.found.push(cell);
  state.at = START;
  if (state.cells[cell] === 't') return { type: 'teleport', cell };
  if (state.mode === 'normal') state.lives -= 1;
  if (state.lives === 0) state.outcome = 'lost';
  return { type: state.outcome ?? 'danger', cell };
}

function move(state: BoardState, direction: Direction): DigEvent {
  const cell = stepFrom(state.size, state.at, direction);
  if (cell === undefined) return { type: 'edge', cell: state.at };
  if (state.found.includes(cell) || state.flags.includes(cell)) return { type: 'blocked', cell };
  if (state.cells[cell] === 'r') {
    state.found.push(cell);
    return { type: 'rock', cell };
  }
  state.moves.push({ direction, cell, tick: state.tick });
  if (state.hint?.cell === cell) state.hint = null;
  if (isHazard(state, cell)) return hitHazard(state, cell);
  state.at = cell;
  if (state.dug.includes(cell)) return { type: 'walk', cell };
  state.dug.push(cell);
  if (state.cells[cell] === 'h') {
    state.lives = Math.min(MOST_LIVES, state.lives + 1);
    return { type: 'spare', cell };
  }
  if (state.cells[cell] === 'G') state.outcome = 'won';
  return { type: state.outcome ?? 'dig', cell };
}

/** Not dug, and nothing shows there. */
export function isHidden(state: BoardState, cell: number): boolean {
  return /[.xt]/.test(state.cells[cell] ?? '') && !state.dug.includes(cell) && !state.found.includes(cell);
}

function toggleFlag(state: BoardState, cell: number): DigEvent {
  if (!isHidden(state, cell)) return { type: 'no-flag', cell };
  const wasFlagged = state.flags.includes(cell);
  state.flags = wasFlagged ? state.flags.filter((flag) => flag !== cell) : [...state.flags, cell];
  return { type: wasFlagged ? 'unflag' : 'flag', cell };
}

function giveHint(state: BoardState): DigEvent {
  state.hinted = true;
  state.hint = findHint(state, state.dug, state.found, state.at) ?? null;
  const cell = state.hint?.cell ?? state.at;
  // A mistaken flag would block the very cell that the hint names.
  state.flags = state.flags.filter((flag) => flag !== cell);
  return { type: 'hint', cell };
}

export function take(state: BoardState, action: Action): DigEvent {
  if (typeof action === 'number') return toggleFlag(state, action);
  return action === 'hint' ? giveHint(state) : move(state, action);
}

/** A mode's `step`, from how it takes one action. */
export function stepping<Board extends BoardState>(
  takeOne: (state: Board, action: Action) => DigEvent,
): (state: Board, actions: readonly Action[]) => DigEvent[] {
  return (state, actions) => {
    const events = actions.flatMap((action) => (state.outcome ? [] : takeOne(state, action)));
    if (!state.outcome) state.tick += 1;
    return events;
  };
}

export const rules: Rules<Setup, State, Action, DigEvent> = {
  start: (setup) => ({ ...setup, ...startBoard(makeBoard(setup.board), setup.mode, setup.sonar) }),
  step: stepping<State>(take),
  isOver: (state) => state.outcome !== null,
};

/** The timer runs from the first move to the last. */
export function ticksPlayed({ tick, moves }: BoardState): number {
  return tick - (moves[0]?.tick ?? tick);
}

export function secondsPlayed(state: BoardState): number {
  return ticksPlayed(state) / TICKS_PER_SECOND;
}
