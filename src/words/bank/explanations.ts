// Larger than the bank itself, and so apart from it: what only deals words need not download this.
import explanations from 'virtual:explanations';
import { fold } from '../../core/text';
import type { Piece } from './types';

const byWord = new Map(explanations.map((entry) => [entry.sum.map(({ text }) => text).join(''), entry]));

export function sumOf(word: string): Piece[] | undefined {
  return byWord.get(fold(word))?.sum;
}

export function definitionOf(word: string): string | undefined {
  return byWord.get(fold(word))?.definition;
}
