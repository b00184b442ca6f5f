import { type Random, seedRandom } from '../../../../core/random';
import type { Rules } from '../../../../core/rules';
import { wholeOf } from '../../../../words/bank/sums';
import type { Part, Piece } from '../../../../words/bank/types';
import type { Pace } from '../../../../learning/lesson';
import { type FieldSize, isOverBucket } from '../../rules/geometry';
import { type Bucket, moveBucket, restingBucket, steerBucket, type Steering } from '../../rules/level';
import { CATCH_TICKS, dropsWait, HOLD_TICKS } from '../../rules/tuning';
import { fallingPieces } from './pieces';
import {
  buildLayout,
  CHOSEN_FALL_TICKS,
  dealShower,
  laneOf,
  laneUnder,
  type PieceDrop,
  type Shower,
  SHOWN_TICKS,
  ticksAt,
  ticksToRim,
} from './shower';
import { dealPuzzles, type Puzzle } from './words';

export const STAGES = ['ready', 'building', 'built', 'done'] as const;

export interface State {
  puzzles: Puzzle[];
  stage: (typeof STAGES)[number];
  /** Which word is in hand, how many of its pieces are in place, and the slips on the next one. */
  index: number;
  placed: number;
  slips: number;
  shower: Shower;
  /** The rain holds after a wrong catch, while a word's last piece flies to its place, and while the word is on show. */
  holdTicks: number;
  bucket: Bucket;
  pace: Pace;
  field: FieldSize;
  random: Random;
  tick: number;
}

export type Action =
  | Steering
  | { type: 'choose'; column: number }
  /** In Untimed, leaves a built word. */
  | { type: 'next' }
  /** Sent whenever play starts or goes on, and when the field changes. */
  | { type: 'show'; field: FieldSize; pace: Pace };

export type BuildEvent =
  | { type: 'caught' | 'missed'; drop: PieceDrop }
  /** The same piece falls again. */
  | { type: 'again' }
  | { type: 'built' }
  /** The next word begins, or the game ends. */
  | { type: 'next' };

/** After one slip its meaning shows. After this many its letters do, and it falls alone. */
export const SLIPS_TO_TELL = 2;
const READING_SECONDS = 1.5;
const JOINING_TICKS = 36;
/** How long a built word stays on show, where there is a clock. The last stays longer, as the tower is topped off. */
const SHOW_SECONDS = 4;
const TOPPING_OFF_SECONDS = 2;

export function newGame(parts: Part[], seed: string, pace: Pace, stale: string[] = []): State {
  const random = seedRandom(seed);
  return {
    puzzles: dealPuzzles(parts, random, stale),
    stage: 'ready',
    index: 0,
    placed: 0,
    slips: 0,
    shower: { drops: [], drift: 0, clock: 0, chosen: null },
    holdTicks: 0,
    bucket: restingBucket(),
    pace,
    field: { width: 640, height: 480, textScale: 1 },
    random,
    tick: 0,
  };
}

export function puzzleIn({ puzzles, index }: State): Puzzle {
  return puzzles[index] ?? { sum: [], definition: '', choices: [] };
}

/** The piece to catch, until the word is whole. */
export function wantedPiece(state: State): Piece | undefined {
  return fallingPieces(puzzleIn(state).sum)[state.placed];
}

export function builtCount({ stage, index }: State): number {
  return index + Number(stage === 'built' || stage === 'done');
}

function startShower(state: State): void {
  const right = wantedPiece(state);
  const wrong = state.slips < SLIPS_TO_TELL ? (puzzleIn(state).choices[state.placed] ?? []) : [];
  if (!right) return;
  state.shower = dealShower(state.random, right, wrong, state.bucket.lane);
  if (dropsWait(state.pace)) state.shower.drift = 0;
}

/** From the start screen or a built word, to the next word or the end. */
export function goOn(from: State, pace: Pace): State {
  if (builtCount(from) === from.puzzles.length) return { ...from, stage: 'done' };
  const state: State = {
    ...from,
    stage: 'building',
    index: builtCount(from),
    placed: 0,
    pace,
    bucket: { ...from.bucket },
    random: [...from.random],
  };
  startShower(state);
  if (!dropsWait(pace)) state.shower.clock = -ticksAt(pace, READING_SECONDS);
  return state;
}

/** Past the words that were built on another device. */
export function skipTo(state: State, built: number): State {
  const index = Math.min(built, state.puzzles.length - 1);
  return index > builtCount(state) ? { ...state, stage: 'ready', index, placed: 0, slips: 0 } : state;
}

export function canChoose({ pace, shower, holdTicks }: State): boolean {
  return dropsWait(pace) && shower.clock >= SHOWN_TICKS && !shower.chosen && holdTicks === 0;
}

function catchDrop(state: State, drop: PieceDrop): BuildEvent[] {
  drop.isDown = true;
  state.shower.chosen = null;
  if (drop.isRight) {
    state.placed++;
    state.slips = 0;
    for (const other of state.shower.drops) other.isDown = true;
    if (wantedPiece(state)) startShower(state);
    else state.holdTicks = JOINING_TICKS;
  } else {
    state.slips++;
    if (!dropsWait(state.pace)) state.holdTicks = HOLD_TICKS;
  }
  return [{ type: 'caught', drop }];
}

function rain(state: State): BuildEvent[] {
  const { shower, field, pace, bucket } = state;
  const drop = shower.drops.find(({ isDown }) => !isDown);
  if (!drop) {
    // Letting the piece fall is a slip too, or a child who dares not guess would get no help.
    state.slips++;
    startShower(state);
    return [{ type: 'again' }];
  }
  const ticksLeft = ticksToRim(shower, drop, pace);
  if (ticksLeft > 0) return [];
  const place = { word: wholeOf(drop.piece), lane: laneOf(field, shower, drop.column) };
  if (isOverBucket(buildLayout(field), place, bucket.lane)) return catchDrop(state, drop);
  if (ticksLeft > -CATCH_TICKS) return [];
  drop.isDown = true;
  return [{ type: 'missed', drop }];
}

function dropChosen(state: State): BuildEvent[] {
  const { chosen, drops } = state.shower;
  const drop = drops.find(({ column }) => column === chosen?.column);
  if (!chosen || !drop) return [];
  state.bucket.aim = laneUnder(state, drop);
  return ++chosen.ticks >= CHOSEN_FALL_TICKS ? catchDrop(state, drop) : [];
}

function show(state: State, field: FieldSize, pace: Pace): BuildEvent[] {
  state.field = field;
  // The press that closed a pause must not go on to choose a drop.
  if (dropsWait(pace) && !state.shower.chosen) state.shower.clock = 0;
  if (pace === state.pace) return [];
  state.pace = pace;
  state.bucket.steering = 0;
  if (wantedPiece(state)) state.holdTicks = 0;
  startShower(state);
  return [{ type: 'again' }];
}

function take(state: State, action: Action): BuildEvent[] {
  if (action.type === 'show') return show(state, action.field, action.pace);
  if (action.type === 'steer' || action.type === 'aim') steerBucket(state.bucket, action);
  else if (
    action.type === 'choose' &&
    canChoose(state) &&
    state.shower.drops.some((drop) => drop.column === action.column && !drop.isDown)
  ) {
    state.shower.chosen = { column: action.column, ticks: 0 };
  }
  return [];
}

export function isPlaying({ stage }: State): boolean {
  return stage === 'building' || stage === 'built';
}

function step(state: State, actions: readonly Action[]): BuildEvent[] {
  if (!isPlaying(state)) return [];
  state.tick++;
  const events = actions.flatMap((action) => take(state, action));
  moveBucket(state);
  if (state.stage === 'built') {
    const stays = dropsWait(state.pace)
      ? !actions.some(({ type }) => type === 'next')
      : --state.holdTicks > 0;
    if (stays) return events;
    Object.assign(state, goOn(state, state.pace), { holdTicks: 0 });
    return [...events, { type: 'next' }];
  }
  if (state.holdTicks === 0) {
    state.shower.clock++;
    return [...events, ...(dropsWait(state.pace) ? dropChosen(state) : rain(state))];
  }
  if (--state.holdTicks > 0 || wantedPiece(state)) return events;
  state.stage = 'built';
  const isLast = builtCount(state) === state.puzzles.length;
  state.holdTicks = ticksAt(state.pace, SHOW_SECONDS + (isLast ? TOPPING_OFF_SECONDS : 0));
  return [...events, { type: 'built' }];
}

export const rules: Rules<State, State, Action, BuildEvent> = {
  start: (state) => state,
  step,
  isOver: ({ stage }) => stage === 'done',
};
