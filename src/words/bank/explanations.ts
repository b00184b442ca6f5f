// Larger than the bank itself, and so apart from it: what only deals words need not download this.
import explanations from 'virtual:explanations';
import { fold } from '../../core/text';
import { spell } from './sums';
import type { Piece, Teaching } from './types';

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

export function teachingOf(partId: string): Teaching {
  return byPart.get(partId) ?? { clearest: [], makes: [] };
}
