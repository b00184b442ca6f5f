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
  /** Of a sentence question. It holds the subject. */
  sentence?: string;
  /** Four or, of a typed question, the spellings that are right. */
  options: string[];
  /** Counted from 0. */
  answer: number;
  /** To show with the answer. Null where none of the part's words has a sum. */
  example: Example | null;
}

/** A word to work out: a real one in its sentence, or a made-up one. */
export interface Item extends Example {
  part: string;
  wrongMeanings: string[];
}

export const USES = ['A', 'B', 'practice'] as const;

export interface SentenceItem extends Item {
  /** A and B are kept for grading. */
  use: (typeof USES)[number];
  sentence: string;
}

/** What a Check is dealt from. */
export interface Items {
  sentences: SentenceItem[];
  coined: Item[];
}

/** Lines of `sentences.tsv` and `coined.tsv`. They ship as text, which is smaller than what it is read into. */
export type ItemLines = Record<keyof Items, string>;

/** Two checks of one seed that ask different things: quizzes A and B, or a before and an after. */
export type Version = 0 | 1;

/** What a graded Check is dealt from. */
export interface Grading {
  seed: string;
  version: Version;
  /** False for a link from before typed and sentence questions. */
  hasSentences: boolean;
}
