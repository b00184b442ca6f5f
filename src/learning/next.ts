// What the Journey offers next.
import { labelOf } from '../words/bank/labels';
import type { Bank, Part } from '../words/bank/types';
import { describeDue, dueParts, type Standings, starsOf } from './stars/standings';

/** A review takes this many parts at a time. */
const REVIEW_PARTS = 8;
const FEWEST_WORDS_FOR_A_LEVEL = 5;

export function partsOf(bank: Bank, ids: readonly string[]): Part[] {
  return ids.flatMap((id) => bank.parts.get(id) ?? []);
}

export function hasLevel({ words }: Part): boolean {
  return words.length >= FEWEST_WORDS_FOR_A_LEVEL;
}

/** "5 parts are due: re-, un-, port…", or "". */
export function nameDueParts(bank: Bank, standings: Standings, most: number): string {
  const labels = partsOf(bank, dueParts(standings)).map((part) => labelOf(part));
  if (labels.length === 0) return '';
  return `${describeDue(standings)}: ${labels.slice(0, most).join(', ')}${labels.length > most ? '…' : ''}`;
}

/** What the next review checks. */
export function partsToReview(bank: Bank, standings: Standings): Part[] {
  return partsOf(bank, dueParts(standings)).slice(0, REVIEW_PARTS);
}

/** Those of them that get a level first. The rest go straight to the check, as a level would show its answers. */
export function partsToCatch(bank: Bank, standings: Standings): Part[] {
  return partsToReview(bank, standings).filter((part) => {
    const { stars = 0, isShaky, isPlayedToday } = standings.get(part.id) ?? {};
    return hasLevel(part) && !isPlayedToday && (stars < 2 || isShaky);
  });
}

/** For levels without end: the shaky parts that she has met, then those not played today, or else the first roots. */
export function partsToPractice(bank: Bank, standings: Standings): Part[] {
  const needOf = ({ id }: Part): number => {
    const { isShaky, isPlayedToday } = standings.get(id) ?? {};
    return (isShaky ? 8 : 0) + (isPlayedToday ? 0 : 4) - starsOf(standings, id);
  };
  const met = partsOf(bank, [...standings.keys()]).filter(hasLevel);
  const unmet = bank.roots
    .filter(({ id }) => !standings.has(id))
    .sort((a, b) => (a.unit ?? Number.MAX_VALUE) - (b.unit ?? Number.MAX_VALUE));
  return [...met.sort((a, b) => needOf(b) - needOf(a)), ...unmet].slice(0, REVIEW_PARTS);
}
