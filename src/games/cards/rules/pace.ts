import { clamp, lerp } from '../../../core/numbers';
import { nextFloat } from '../../../core/random';
import { TICKS_PER_SECOND } from '../../../core/rules';
import type { Pace } from '../../../learning/lesson';
import type { Card, State } from './types';

export const LIVES = 3;
export const LOCK_TICKS = TICKS_PER_SECOND;
export const FREEZE_TICKS = 3 * TICKS_PER_SECOND;
export const UNTIMED_CARDS = 20;
/** The wait for the first card, and for a card on an empty table where cards are slow or wait. */
export const SHORT_WAIT_TICKS = 0.4 * TICKS_PER_SECOND;
/** How long a child may take over each further letter of a word that has gone. */
export const GRACE_TICKS = 1.5 * TICKS_PER_SECOND;
/** The same in Meanings. It is longer, as "aqu" takes the card while she still hunts for the end of "aqua". */
export const ANSWER_GRACE_TICKS = 4 * TICKS_PER_SECOND;
export const HOLD_TICKS = 2.5 * TICKS_PER_SECOND;

const HEAT_SECONDS = 70;
const STRETCH_A_KEY = 0.62;
/** Time to remember a part and type it. It is the same for every part, or it would hint at the length. */
const STRETCH_A_MEANING = 3.4;
const STRETCH_HALVES_SECONDS = 240;
const GENTLE_STRETCH = 1.5;
const HEAT_SECONDS_A_TAKE = 4;

export function secondsPlayed(state: State): number {
  return state.tick / TICKS_PER_SECOND;
}

export function hasLives({ untimed, isStep }: State): boolean {
  return !untimed && !isStep;
}

export function paceOf({ untimed, isGentle }: State): Pace {
  return untimed ? 'untimed' : isGentle ? 'gentle' : 'standard';
}

/** A step heats with her streak and not with the clock, so it cools as soon as she struggles. */
function heatSeconds(state: State): number {
  return state.isStep ? state.streak * HEAT_SECONDS_A_TAKE : secondsPlayed(state);
}

function heat(state: State): number {
  return 1 + heatSeconds(state) / HEAT_SECONDS;
}

/** How much more than one key stretches a card's times: more for a long word, and less as the game heats. */
function stretch(state: State, card: Card): number {
  if (state.mode === 'letter') return 1;
  const atFirst = state.mode === 'word' ? STRETCH_A_KEY * (card.letters.length + 1) : STRETCH_A_MEANING;
  return (
    (atFirst * (state.isGentle ? GENTLE_STRETCH : 1)) / (1 + heatSeconds(state) / STRETCH_HALVES_SECONDS)
  );
}

export function ticksToCross(state: State, card: Card): number {
  const seconds = lerp(6, 4, clamp((state.field.width - 360) / (1280 - 360), 0, 1));
  return (seconds / heat(state)) * stretch(state, card) * TICKS_PER_SECOND;
}

/** The wait for the card that follows `card`. */
export function drawWait(state: State, card: Card): number {
  const least = Math.max(2.7 - heatSeconds(state) / 5, 1.5 / heat(state));
  return Math.round(nextFloat(state.random, least, least + 1) * stretch(state, card) * TICKS_PER_SECOND);
}
