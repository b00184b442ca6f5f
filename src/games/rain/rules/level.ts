import { clamp } from '../../../core/numbers';
import type { Rules } from '../../../core/rules';
import type { Pace } from '../../../learning/lesson';
import type { Drop } from './deal-level';
import { type FieldSize, isOverBucket, layoutOf } from './geometry';
import {
  CATCH_TICKS,
  dropsWait,
  FULL_BUCKET,
  HOLD_TICKS,
  LEAST_LOOK_TICKS,
  type Timing,
  timingOf,
} from './tuning';

export interface LevelSetup {
  drops: Drop[];
  level: number;
  pace: Pace;
  /** Without it, the screen tells the size in the first tick. */
  field?: FieldSize;
}

export interface Bucket {
  lane: number;
  /** The way that a key is held: -1, 0 or 1. */
  steering: number;
  steeredTicks: number;
  /** The lane of a finger or the mouse. */
  aim: number | null;
}

export interface Level extends LevelSetup, Timing {
  field: FieldSize;
  tick: number;
  /** Ticks of rain: it stands still during a hold. Where drops wait, how long this one has. */
  clock: number;
  /** The rain holds after a wrong catch, and under a new meaning. */
  holdTicks: number;
  /** For each drop that is down, whether it was caught. They land in order. */
  caught: boolean[];
  water: number;
  bucket: Bucket;
}

export type Steering = { type: 'steer'; way: number } | { type: 'aim'; lane: number };

export type Action = Steering | { type: 'choose'; catches: boolean } | { type: 'resize'; field: FieldSize };

export type Landing = { drop: Drop; isCaught: boolean };

/** A held key crosses the field within the shortest gap between drops; a tap only nudges. */
const KEY_TICKS_ACROSS = { narrow: 50, wide: 62 };
const KEY_RAMP_TICKS = 8;
const POINTER_STEP = 0.14;

export function restingBucket(): Bucket {
  return { lane: 0.5, steering: 0, steeredTicks: 0, aim: null };
}

export function steerBucket(bucket: Bucket, action: Steering): void {
  if (action.type === 'aim') bucket.aim = clamp(action.lane, 0, 1);
  else Object.assign(bucket, { steering: Math.sign(action.way), steeredTicks: 0, aim: null });
}

export function moveBucket({ bucket, field }: Pick<Level, 'bucket' | 'field'>): void {
  if (bucket.aim !== null) {
    bucket.lane += clamp(bucket.aim - bucket.lane, -POINTER_STEP, POINTER_STEP);
    return;
  }
  const speed = Math.min(1, 0.4 + (0.6 * bucket.steeredTicks++) / KEY_RAMP_TICKS);
  const across = field.width < 900 ? KEY_TICKS_ACROSS.narrow : KEY_TICKS_ACROSS.wide;
  bucket.lane = clamp(bucket.lane + (bucket.steering * speed) / across, 0, 1);
}

function land(level: Level, drop: Drop, isCaught: boolean): Landing[] {
  level.caught.push(isCaught);
  if (isCaught) level.water = Math.max(0, level.water + (drop.isRight ? 1 : -1));
  return [{ drop, isCaught }];
}

export function nextDrop(level: Level): Drop | undefined {
  return level.drops[level.caught.length];
}

/** Ticks until a drop reaches the rim; negative once it is there. */
export function ticksToRim(level: Level, index: number): number {
  return index * level.gapTicks + level.fallTicks - level.clock;
}

function rain(level: Level, drop: Drop): Landing[] {
  level.clock++;
  const ticksLeft = ticksToRim(level, level.caught.length);
  if (ticksLeft > 0) return [];
  if (!isOverBucket(layoutOf(level.field), drop, level.bucket.lane)) {
    return ticksLeft <= -CATCH_TICKS ? land(level, drop, false) : [];
  }
  if (!drop.isRight) level.holdTicks = HOLD_TICKS;
  return land(level, drop, true);
}

function answer(level: Level, drop: Drop, catches?: boolean): Landing[] {
  if (level.clock++ < LEAST_LOOK_TICKS || catches === undefined) return [];
  level.clock = 0;
  return land(level, drop, catches);
}

/** Its meaning fills the sky, and no drop has shown yet. */
export function isAnnouncing({ caught, holdTicks }: Level): boolean {
  return caught.length === 0 && holdTicks > 0;
}

/** The word that waits for an answer, where drops do. */
export function waitingWord(level: Level): string | undefined {
  return dropsWait(level.pace) && !isWon(level) ? nextDrop(level)?.word : undefined;
}

export function isWon(level: Level): boolean {
  return level.water >= FULL_BUCKET;
}

function isOver(level: Level): boolean {
  return isWon(level) || (!nextDrop(level) && level.holdTicks === 0);
}

function step(level: Level, actions: readonly Action[]): Landing[] {
  if (isOver(level)) return [];
  level.tick++;
  let catches: boolean | undefined;
  for (const action of actions) {
    if (action.type === 'resize') level.field = action.field;
    else if (action.type === 'choose') catches = action.catches;
    else steerBucket(level.bucket, action);
  }
  const [drop, waits] = [nextDrop(level), dropsWait(level.pace)];
  if (!waits) moveBucket(level);
  if (drop && level.holdTicks === 0) return waits ? answer(level, drop, catches) : rain(level, drop);
  level.holdTicks--;
  return [];
}

/** The same level at another pace. What was caught stays, and the next drop starts from the top. */
export function repaced(level: Level, pace: Pace): Level {
  const { caught, water } = level;
  const restarted = levelRules.start({ ...level, pace });
  const clock = dropsWait(pace) ? 0 : caught.length * restarted.gapTicks;
  return { ...restarted, tick: level.tick, clock, caught, water };
}

export const levelRules: Rules<LevelSetup, Level, Action, Landing> = {
  start: (setup) => ({
    field: { width: 640, height: 480, textScale: 1 },
    ...setup,
    ...timingOf(setup.level, setup.pace),
    tick: 0,
    clock: 0,
    holdTicks: 0,
    caught: [],
    water: 0,
    bucket: restingBucket(),
  }),
  step,
  isOver,
};
