import type { Pace } from '../learning/lesson';

/** A part as the teacher set it. What is left empty comes from the bank's part. */
export interface SetPart {
  /** The bank's part that tops it up, or "" for none. */
  bankId: string;
  forms: string[];
  meaning: string;
  /** Her own words. */
  words: string[];
  /** The `strikeTag` of each of the bank's words that she struck. */
  struck: string[];
  /** Absent, it is the bank's kind, or else a part. */
  kind?: (typeof AFFIX_KINDS)[number];
  /** None of the bank's words join hers, now or when the bank grows. */
  isOwnOnly?: boolean;
}

/** What students are asked to do. An assignment's id depends on this alone. */
export interface Task {
  title: string;
  /** Their ids. */
  steps: string[];
  levels: number;
  pace: Pace;
  parts: SetPart[];
  /** For an "after" check, the id of the assignment whose check came before. Otherwise "". */
  follows: string;
  /** Its Check has typed and sentence questions. A link from before those keeps the kinds that it had. */
  hasSentences: boolean;
}

/** What she can change about an assignment without making it another one. */
export interface Terms {
  allowsSlower: boolean;
  /** A day, as "2027-01-15", or "". */
  due: string;
  /** The https address of the form that takes turn-in codes, or "". */
  form: string;
}

export interface Assignment extends Task, Terms {}

/** In place of a lesson's steps: endless Rain, with nothing to turn in. */
export const JUST_THE_GAME = ['game'];

export function isJustGame({ steps }: Pick<Task, 'steps'>): boolean {
  return steps.join() === JUST_THE_GAME.join();
}

/** A Check with no practice ahead of it, which is no "after". */
export function mayBeBefore({ steps, follows }: Task): boolean {
  return steps.join() === 'check' && !follows;
}

export const NO_TERMS: Terms = { allowsSlower: false, due: '', form: '' };
export const AFFIX_KINDS = ['prefix', 'suffix'] as const;

export const LEAST_WORDS = 4;
export const MAX_OWN_WORDS = 50;
/** The longest that a drop can show whole on a phone. */
export const MAX_WORD_LETTERS = 20;
export const MAX_MEANING_LETTERS = 80;
export const MAX_TITLE_LETTERS = 60;
export const MAX_LEVELS = 50;
/** The most parts that Meet, Build, Check and the quiz cover. */
export const MAX_STUDIED = 30;
export const MAX_FORM_LETTERS = 600;
