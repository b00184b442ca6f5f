// What every kind of question is made of.
import { type Random, shuffled } from '../../core/random';
import { definitionOf, sumOf } from '../bank/explanations';
import type { Example, Question } from './types';

export const WRONG_OPTIONS = 3;

export function optionsOf(
  right: string,
  wrong: string[],
  random: Random,
): Pick<Question, 'options' | 'answer'> {
  const options = shuffled(random, [right, ...wrong]);
  return { options, answer: options.indexOf(right) };
}

/** The first of the words that the bank can explain. */
export function exampleOf(words: string[]): Example | null {
  for (const word of words) {
    const sum = sumOf(word);
    if (sum) return { word, sum, meaning: definitionOf(word) ?? '' };
  }
  return null;
}
