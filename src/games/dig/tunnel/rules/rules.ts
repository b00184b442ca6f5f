// Tunnel is Dig's own moves, on boards where only the word is soft earth.
import { type Rules, TICKS_PER_SECOND } from '../../../../core/rules';
import type { Piece } from '../../../../words/bank/types';
import { type Direction, type Layout, START } from '../../rules/grid';
import { type BoardState, type DigEvent, startBoard, stepping, take } from '../../rules/rules';

export const WORDS = 6;
export const GEMS_A_WORD = 3;
/** After this many slips a hidden sum shows again. */
const SLIPS_FOR_THE_SUM = 2;

export interface Puzzle extends Required<Layout> {
  sum: Piece[];
  definition: string;
  dangers: { cell: number; rule: string }[];
}

/** The board in hand, and the game that it is part of. Once it is won, the next is `wordBelow`. */
export interface TunnelState extends BoardState {
  letters: string;
  puzzles: Puzzle[];
  /** The place of the first word that is spelled from memory. */
  fromMemory: number;
  /** Wrong letters dug into: a figure for each word so far, and last for the one in hand. */
  slips: number[];
  ticksAbove: number;
}

function boardOf({ size, cells, letters }: Puzzle): BoardState & { letters: string } {
  const bareRock = [...cells].flatMap((kind, cell) => (kind === 'r' && letters[cell] === ' ' ? cell : []));
  return { ...startBoard({ size, cells }, 'speedrun', false), letters, found: bareRock };
}

export function startTunnel(puzzles: Puzzle[], fromMemory = WORDS / 2): TunnelState {
  return { ...boardOf(puzzles[0] as Puzzle), puzzles, fromMemory, slips: [0], ticksAbove: 0 };
}

/** Of the word in hand, from 0. */
export function placeOf({ slips }: TunnelState): number {
  return slips.length - 1;
}

export function puzzleIn(state: TunnelState): Puzzle {
  return state.puzzles[placeOf(state)] as Puzzle;
}

export function wordBelow(state: TunnelState): TunnelState {
  const { puzzles, slips, ticksAbove, tick } = state;
  return {
    ...state,
    ...boardOf(puzzles[slips.length] as Puzzle),
    slips: [...slips, 0],
    ticksAbove: ticksAbove + tick,
  };
}

export function wordsDug(state: TunnelState): number {
  return placeOf(state) + Number(state.outcome === 'won');
}

/** The letters from the start to the digger. There is one tunnel, so it was dug in their order. */
export function spelledSoFar({ dug, at, letters }: TunnelState): string {
  return dug
    .slice(1, dug.indexOf(at) + 1)
    .map((cell) => letters[cell])
    .join('')
    .trim();
}

/** From memory, the sum is seen only from the start. */
export function isSumHidden(state: TunnelState): boolean {
  const place = placeOf(state);
  return (
    place >= state.fromMemory &&
    state.at !== START &&
    !state.outcome &&
    (state.slips[place] ?? 0) < SLIPS_FOR_THE_SUM
  );
}

export function gemsFor(slips: number): number {
  return Math.max(1, GEMS_A_WORD - slips);
}

export function gemsWon(state: TunnelState): number {
  return state.slips.slice(0, wordsDug(state)).reduce((sum, slips) => sum + gemsFor(slips), 0);
}

export function secondsTunneling({ ticksAbove, tick }: TunnelState): number {
  return (ticksAbove + tick) / TICKS_PER_SECOND;
}

export const tunnelRules: Rules<TunnelState, TunnelState, Direction, DigEvent> = {
  start: (state) => state,
  step: stepping<TunnelState>((state, action) => {
    const event = take(state, action);
    if (event.type === 'rock' || event.type === 'danger') state.slips.push((state.slips.pop() ?? 0) + 1);
    return event;
  }),
  isOver: (state) => wordsDug(state) === state.puzzles.length,
};
