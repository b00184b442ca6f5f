import { type Random, shuffled } from '../../../core/random';
import type { State } from './types';

/** More than these would take too long to go through twice. */
const MOST_WORDS_TWICE = 10;

export function stepPile(random: Random, words: string[]): string[] {
  return [...shuffled(random, words), ...(words.length > MOST_WORDS_TWICE ? [] : shuffled(random, words))];
}

/** Shuffles the words that have been dealt, and puts them under the rest. */
export function refillPile(state: State): void {
  const dealt = state.words.filter((word) => !state.pile.includes(word));
  state.pile.push(...shuffled(state.random, dealt));
}

/** No word returns until the pile has none left that is free. */
export function drawWord(state: State, isFree: (word: string) => boolean): string | undefined {
  if (!state.pile.some(isFree)) refillPile(state);
  return state.pile.splice(state.pile.findIndex(isFree), 1)[0];
}
