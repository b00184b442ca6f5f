// What the Journey offers next.
import { pick, seedRandom } from '../core/random';
import { labelOf } from '../words/bank/labels';
import type { Bank, Part, Unit } from '../words/bank/types';
import { type Step, STEPS } from './lesson';
import { describeDue, dueParts, type Standings, starsOf } from './stars/standings';
import { isDone, type Work } from './progress';

/** A review takes this many parts at a time. */
const REVIEW_PARTS = 8;
const FEWEST_WORDS_FOR_A_LEVEL = 5;

/** The step after the last one finished, so that a step she chose to pass over does not call her back. */
export function nextStep(work: Work | undefined): Step | undefined {
  const finished = STEPS.map((step) => isDone(work?.progress[step]));
  return STEPS[finished.lastIndexOf(true) + 1];
}

/** The unit last worked on or, if that is finished, the first unfinished one after it. `works` is by unit number. */
export function nextUnit(units: Unit[], works: ReadonlyMap<number, Work>): Unit | undefined {
  const [latest = 1] = [...works].sort(([, a], [, b]) => b.workedAt - a.workedAt).map(([number]) => number);
  const unfinished = units.filter(({ number }) => nextStep(works.get(number)));
  return unfinished.find(({ number }) => number >= latest) ?? unfinished[0];
}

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

/** What a review opens with. `inPlay` is the part of a level left unfinished, which goes on only if nothing else is due. */
export function reviewOpening(bank: Bank, standings: Standings, inPlay?: Part): Part | 'check' | 'as-left' {
  const toCatch = partsToCatch(bank, standings);
  if (partsToReview(bank, standings).length === 0 || toCatch.some(({ id }) => id === inPlay?.id))
    return 'as-left';
  return toCatch[0] ?? 'check';
}

/** For a review's next level: a due part, else a shaky one, else one not played today, else a part not yet met. */
export function partToPractice(bank: Bank, standings: Standings, resting: string[], seed: string): Part {
  const [due] = partsToCatch(bank, standings);
  if (due) return due;
  const met = partsOf(bank, [...standings.keys()])
    .filter((part) => hasLevel(part) && !resting.includes(part.id))
    .sort((a, b) => starsOf(standings, a.id) - starsOf(standings, b.id));
  const unmet = bank.roots.filter(({ id }) => !standings.has(id) && !resting.includes(id));
  return (
    met.find(({ id }) => standings.get(id)?.isShaky) ??
    met.find(({ id }) => !standings.get(id)?.isPlayedToday) ??
    unmet.sort((a, b) => (a.unit ?? Number.MAX_VALUE) - (b.unit ?? Number.MAX_VALUE))[0] ??
    pick(seedRandom(`${seed}/${resting.join()}`), met)
  );
}
