// Larger than the bank itself, and so apart from it: what only deals words need not download this.
import explanations from 'virtual:explanations';
import { fold } from '../../core/text';
import { shows, trunkOf } from './spelling';
import { spell } from './sums';
import type { Part, Piece, Teaching } from './types';

const byWord = new Map(explanations.words.map((entry) => [spell(entry.sum), entry]));
const byPart = new Map(Object.entries(explanations.parts));

export function sumOf(word: string): Piece[] | undefined {
  return byWord.get(fold(word))?.sum;
}

export function definitionOf(word: string): string | undefined {
  return byWord.get(fold(word))?.definition;
}

/** "carry across", for transport. Nothing where the pieces make no good phrase. */
export function literalOf(word: string): string | undefined {
  return byWord.get(fold(word))?.literal;
}

const WORDS_SHOWN = 3;

export function teachingOf(partId: string): Teaching {
  return byPart.get(partId) ?? { clearest: [], makes: [] };
}

/** The three words that introduce a part: a teacher's own, then the bank's clearest, then any that come apart. */
export function clearestOf({ id, words, ownCount = 0 }: Part): string[] {
  const clearest = teachingOf(id).clearest.filter((word) => words.includes(word));
  const comingApart = words.filter((word) => sumOf(word)?.[1]);
  return [...new Set([...words.slice(0, ownCount), ...clearest, ...comingApart, ...words])].slice(
    0,
    WORDS_SHOWN,
  );
}

/** "makes nouns or adjectives", of a suffix. */
export function makesOf({ id }: Part): string | undefined {
  const { makes } = teachingOf(id);
  return makes.length > 0 ? `makes ${makes.map((kind) => `${kind}s`).join(' or ')}` : undefined;
}

/** Nothing where the cognate has a spelling of the part that its teacher did not set. */
export function cognateOf({ id, forms }: Part): Teaching['cognate'] {
  const { cognate } = teachingOf(id);
  return cognate && shows(cognate.english, forms.map(trunkOf)) ? cognate : undefined;
}
