// What the Journey offers next.
import type { Bank, Part } from '../words/bank/types';
import { dueParts, type Standings, starsOf } from './stars/standings';

/** A review takes this many parts at a time. */
const REVIEW_PARTS = 8;
const SKIPPED_PARTS = 3;
/** More would leave no time for new work. */
const REVIEW_LEVELS = 2;
const FEWEST_WORDS_FOR_A_LEVEL = 5;

export function partsOf(bank: Bank, ids: readonly string[]): Part[] {
  return ids.flatMap((id) => bank.parts.get(id) ?? []);
}

export function hasLevel({ words }: Part): boolean {
  return words.length >= FEWEST_WORDS_FOR_A_LEVEL;
}

/** The ids of what a review checks: the parts that have waited longest, and a few from units that she skipped. */
export function partsToReview(standings: Standings, skipped: readonly string[] = []): string[] {
  // Her first day is all new work.
  const hasPlayedBefore = [...standings.values()].some(
    ({ dueDay, isCheckedToday }) => dueDay < Infinity && !isCheckedToday,
  );
  const unmet = hasPlayedBefore ? skipped.filter((id) => !standings.has(id)).slice(0, SKIPPED_PARTS) : [];
  return [...dueParts(standings).slice(0, REVIEW_PARTS - unmet.length), ...unmet];
}

/** Those of them that get a level first, the shaky ones before the rest. A level would spoil a third star. */
export function partsToCatch(parts: Part[], standings: Standings): Part[] {
  const shakiness = ({ id }: Part): number => Number(standings.get(id)?.isShaky);
  return parts
    .filter((part) => {
      const standing = standings.get(part.id);
      if (!standing || standing.isPlayedToday || !hasLevel(part)) return false;
      return standing.stars < 2 || (standing.stars > 2 && standing.isShaky);
    })
    .sort((a, b) => shakiness(b) - shakiness(a))
    .slice(0, REVIEW_LEVELS);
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
