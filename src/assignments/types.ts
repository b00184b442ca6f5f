import type { Pace } from '../words/lesson';

/** A root as the teacher set it. What is left empty comes from the bank's root. */
export interface SetRoot {
  /** The bank's root that tops it up, or "" for none. */
  bankId: string;
  forms: string[];
  meaning: string;
  /** Her own words. */
  words: string[];
  /** The `strikeTag` of each of the bank's words that she struck. */
  struck: string[];
}

export interface Assignment {
  title: string;
  rounds: number;
  pace: Pace;
  roots: SetRoot[];
}

export const LEAST_WORDS = 4;
export const MAX_OWN_WORDS = 50;
/** The longest that a drop can show whole on a phone. */
export const MAX_WORD_LETTERS = 20;
export const MAX_MEANING_LETTERS = 80;
export const MAX_TITLE_LETTERS = 60;
export const MAX_ROUNDS = 50;
