import { type Rules, TICKS_PER_SECOND } from '../../../core/rules';
import { makeFloor, stratumOf } from './floors';
import type { Layout } from './grid';
import {
  type Action,
  type BoardState,
  type DigEvent,
  startBoard,
  stepping,
  take,
  ticksPlayed,
} from './rules';

const FIRST_HINTS = 3;

/** The floor in hand, and what came down from those above. Once it is won, the next is `floorBelow`. */
export interface DescentState extends BoardState {
  seed: string;
  /** Counted from 1. */
  floor: number;
  hintsLeft: number;
  /** Played on the floors above. */
  ticksAbove: number;
}

function startFloor(layout: Layout): BoardState {
  return startBoard(layout, 'normal', true);
}

export function startDescent(seed: string): DescentState {
  return { ...startFloor(makeFloor(seed, 1)), seed, floor: 1, hintsLeft: FIRST_HINTS, ticksAbove: 0 };
}

export function isNewEarth(floor: number): boolean {
  return stratumOf(floor).from === floor;
}

/** Lives and hints are carried down, and each new earth adds a hint. */
export function floorBelow(
  state: DescentState,
  layout = makeFloor(state.seed, state.floor + 1),
): DescentState {
  const floor = state.floor + 1;
  return {
    ...startFloor(layout),
    seed: state.seed,
    floor,
    lives: state.lives,
    hintsLeft: state.hintsLeft + Number(isNewEarth(floor)),
    ticksAbove: state.ticksAbove + ticksPlayed(state),
  };
}

function takeInDescent(state: DescentState, action: Action): DigEvent {
  if (action !== 'hint') return take(state, action);
  // A hint that still shows is told again for nothing.
  if (state.hint?.cell !== undefined) return { type: 'hint', cell: state.hint.cell };
  if (state.hintsLeft === 0) return { type: 'no-hint', cell: state.at };
  state.hintsLeft -= 1;
  return take(state, action);
}

export const descentRules: Rules<DescentState, DescentState, Action, DigEvent> = {
  start: (state) => state,
  step: stepping(takeInDescent),
  isOver: ({ outcome }) => outcome === 'lost',
};

export function secondsDescending(state: DescentState): number {
  return (state.ticksAbove + ticksPlayed(state)) / TICKS_PER_SECOND;
}

/** The deepest floor that the way is open to, and how long that took. */
export function depthOf(state: DescentState): { floor: number; seconds: number } {
  return state.outcome === 'won'
    ? { floor: state.floor + 1, seconds: secondsDescending(state) }
    : { floor: state.floor, seconds: state.ticksAbove / TICKS_PER_SECOND };
}
