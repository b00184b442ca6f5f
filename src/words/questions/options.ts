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

/** Every part is recalled before any is put to use, so that nothing on screen has yet shown what is to be recalled. */
export function inAskingOrder(pairs: [Question, Question][], random: Random): Question[] {
  const firsts = shuffled(random, pairs).map(([first]) => first);
  const seconds = shuffled(random, pairs).map(([, second]) => second);
  // No part is asked twice running.
  if (seconds[0]?.part === firsts.at(-1)?.part) seconds.reverse();
  return [...firsts, ...seconds];
}

/** The right answer, as a key gives it. */
export function keyOf({ kind, options, answer }: Question): string {
  return kind === 'typed' ? options.join(', ') : (options[answer] ?? '');
}

/** What explains a choice. Where a true word was taken for the false friend, it is that word. */
export function exampleFor({ kind, options, answer, example }: Question, chosen?: string): Example | null {
  const isFooled = kind === 'false-friend' && chosen !== undefined && chosen !== options[answer];
  return (isFooled ? exampleOf([chosen]) : null) ?? example;
}

/** The first of the words whose every piece means something ("vis + ion", not "vis + it"), or else that has a sum. */
export function exampleOf(words: string[]): Example | null {
  const isClear = (word: string): boolean => sumOf(word)?.every(({ part, gloss }) => part ?? gloss) ?? false;
  const word = words.find(isClear) ?? words.find((each) => sumOf(each));
  const sum = word && sumOf(word);
  return sum ? { word, sum, meaning: definitionOf(word) ?? '' } : null;
}
