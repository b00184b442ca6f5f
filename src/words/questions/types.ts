import type { Piece } from '../bank/types.ts';

/** Turn-in codes name a kind by its place here, so a new one goes at the end. */
export const QUESTION_KINDS = [
  'meaning',
  'part',
  'work-it-out',
  'false-friend',
  'typed',
  'sentence',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** A word that shows a part at work. */
export interface Example {
  word: string;
  sum: Piece[];
  meaning: string;
}

export interface Question {
  /** The id of the part that it tests. */
  part: string;
  kind: QuestionKind;
  /** The whole question as one sentence, for paper and for reading aloud. */
  prompt: string;
  /** The same in two pieces, for a screen: what to do, and the part, meaning or word that it is about. */
  ask: string;
  subject: string;
  options: string[];
  /** Counted from 0. */
  answer: number;
  /** To show with the answer. Null where none of the part's words has a sum. */
  example: Example | null;
}

/** A made-up word, and what it would mean. */
export interface Coined extends Example {
  wrongMeanings: string[];
}

/** The words that only questions use, by part id. */
export interface QuestionWords {
  coined: Record<string, Coined[]>;
  falseFriends: Record<string, string[]>;
}
