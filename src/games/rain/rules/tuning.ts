import { TICKS_PER_SECOND } from '../../../core/rules';
import type { Pace } from '../../../learning/lesson';

export const RIGHT_DROPS = 25;
export const FULL_BUCKET = 10;
export const LEVELS = 10;
/** How long a drop at the rim can still be caught. */
export const CATCH_TICKS = 15;
/** How long the rain holds after a wrong catch. */
export const HOLD_TICKS = 2 * TICKS_PER_SECOND;
/** How long a level with no start screen shows its meaning. */
export const MEANING_TICKS = 2 * TICKS_PER_SECOND;
/** An answer that comes sooner after its word is a double tap, meant for the word before. */
export const LEAST_LOOK_TICKS = 0.4 * TICKS_PER_SECOND;

const FIRST_FALL_SECONDS = 7;
const FIRST_GAP_SECONDS = 1.5;
const LAST_HARDER_LEVEL = 20;
const GENTLE_SLOWDOWN = 1.6;

/** Drops are never closer than this share of their fall. */
export const LEAST_SPACING = FIRST_GAP_SECONDS / FIRST_FALL_SECONDS;

/** The bucket is steered under falling drops, or each drop waits to be answered. */
export function dropsWait(pace: Pace): boolean {
  return pace === 'untimed';
}

export function ticksASecond(pace: Pace): number {
  return TICKS_PER_SECOND * (pace === 'gentle' ? GENTLE_SLOWDOWN : 1);
}

export interface Timing {
  fallTicks: number;
  gapTicks: number;
}

export function distractorCount(level: number): number {
  return 30 + 2 * (Math.min(level, LAST_HARDER_LEVEL) - 1);
}

export function timingOf(level: number, pace: Pace): Timing {
  let share = 1;
  for (let passed = 1; passed < Math.min(level, LAST_HARDER_LEVEL); passed++) share *= 0.96;
  const ticks = ticksASecond(pace);
  return {
    fallTicks: Math.round(Math.max(3.5, FIRST_FALL_SECONDS * share) * ticks),
    gapTicks: Math.ceil(Math.max(1.2, FIRST_GAP_SECONDS * share) * ticks),
  };
}
