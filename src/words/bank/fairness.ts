import { fold } from '../../core/text';
import { meaningWords, nearWords } from './meanings';
import type { Bank, Part, Word } from './types';

/** A shorter English word turns up inside others by chance, and no reader sees it there. */
const SHORTEST_SPELLED_MEANING = 3;

function lettersOf(text: string): string {
  return fold(text).replace(/[^a-z]/g, '');
}

/** Lists differ on the last vowel: "hydro" and "hydr", "scribe" and "scrib". */
function trunksOf(root: Part): string[] {
  return root.forms.map((form) => lettersOf(form).replace(/^(.{4,})[aeio]$/, '$1')).filter(Boolean);
}

interface Entry {
  root: Part;
  trunks: string[];
  keywords: string[];
}

const entriesByBank = new WeakMap<Bank, Entry[]>();

function entriesOf(bank: Bank): Entry[] {
  const entries =
    entriesByBank.get(bank) ??
    [...bank.rootsById.values()].map((root) => ({
      root,
      trunks: trunksOf(root),
      keywords: meaningWords(root.meaning),
    }));
  entriesByBank.set(bank, entries);
  return entries;
}

/** The bank's own entry for a root or, if it has none, every entry that is spelled the same. */
function namesakesOf(bank: Bank, root: Part): Part[] {
  const known = bank.rootsById.get(root.id);
  if (known) return [known];
  const trunks = trunksOf(root);
  return entriesOf(bank)
    .filter((entry) => entry.trunks.some((trunk) => trunks.includes(trunk)))
    .map((entry) => entry.root);
}

/** A lone letter looks like an affix only at either end of a word. */
function lookPattern(trunk: string): string {
  return trunk.length > 1 ? trunk : `^${trunk}|${trunk}$`;
}

/** Stems end in "i" where the word may end in "y". */
function spelledPattern(keyword: string): string {
  return keyword.replace(/i$/, '[iy]');
}

/**
 * The bank's words that no child could fairly take for this root's meaning.
 * Leaving a word out costs nothing, so every doubt leaves it out.
 */
export function fairDistractors(bank: Bank, root: Part): Word[] {
  // A teacher's wording adds to what the bank knows of her root; it never replaces it.
  const inPlay = [root, ...namesakesOf(bank, root)];
  const near = nearWords(bank, inPlay.map(({ meaning }) => meaning).join(','));
  const clashing = entriesOf(bank).filter(({ keywords }) => keywords.some((keyword) => near.has(keyword)));

  const barredIds = new Set([...inPlay, ...clashing.map((entry) => entry.root)].map(({ id }) => id));
  const ownWords = new Set(root.words.map(lettersOf));
  const barredLetters = new RegExp(
    [
      ...inPlay.flatMap(trunksOf),
      ...clashing.flatMap(({ trunks }) => trunks.map(lookPattern)),
      ...[...near].filter((keyword) => keyword.length >= SHORTEST_SPELLED_MEANING).map(spelledPattern),
    ].join('|') || '^$',
  );

  const isBarred = (id: string): boolean => barredIds.has(id);
  return [...bank.words.values()].filter(
    ({ text, roots, holds }) =>
      !roots.some(isBarred) && !holds.some(isBarred) && !ownWords.has(text) && !barredLetters.test(text),
  );
}
