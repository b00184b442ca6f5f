// The build's config loads this file too, and so its imports have extensions.
import { fairDistractors } from '../../../words/bank/fairness.ts';
import type { Bank, BankData } from '../../../words/bank/types.ts';

/** However long the course grows, a first visit waits for no more. */
const MOST_ROOTS = 48;

/**
 * A small bank, which comes with the start screen: the standard game's roots in the first third of the course.
 * The whole bank judges what is fair, and a word here `holds` each root that it may not fall against.
 */
export function openingOf(bank: Bank): BankData {
  const units = bank.units.slice(0, bank.units.length / 3);
  const roots = units
    .flatMap(({ parts }) => bank.roots.filter(({ id }) => parts.includes(id)))
    .slice(0, MOST_ROOTS);
  const fair = new Map(roots.map((root) => [root.id, new Set(fairDistractors(bank, root))]));
  const words = [...bank.words.values()].map((word) => ({
    ...word,
    parts: word.parts.filter((id) => fair.has(id)),
    holds: [...fair].flatMap(([id, fairWords]) => (fairWords.has(word) ? [] : [id])),
    senses: [],
  }));
  return {
    parts: roots.map((root) => ({ ...root, words: [], wordings: [] })),
    words: words.filter(({ parts }) => parts.length > 0),
    units,
    nearMeanings: [],
  };
}
