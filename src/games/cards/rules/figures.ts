import { TICKS_PER_SECOND } from '../../../core/rules';
import type { Tally } from './types';

/** The percentage of keys that were right. Only a faultless game shows 100. */
export function accuracy({ rightKeys, wrongKeys }: Tally): number {
  return Math.floor((100 * rightKeys) / Math.max(1, rightKeys + wrongKeys));
}

/** As typing tests count: five keys to a word, a space after each, and only while there was a card to type. */
export function wordsPerMinute({ rightKeys, taken, busyTicks }: Tally): number {
  return Math.round(
    (rightKeys + taken) / 5 / (Math.max(TICKS_PER_SECOND, busyTicks) / TICKS_PER_SECOND / 60),
  );
}

export function mostMissedKeys({ missed }: Tally): [key: string, times: number][] {
  return Object.entries(missed)
    .sort(([, one], [, other]) => other - one)
    .slice(0, 3);
}
