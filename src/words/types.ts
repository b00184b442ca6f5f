import type { PACES } from './paces.ts';

/** All that is needed to deal a level, whether the root is the bank's or a teacher's own. */
export interface Root {
  /** A bank root's id never changes: links and records name it. A root that the bank lacks starts with `own:`. */
  id: string;
  /** Lower case, without hyphens. */
  forms: string[];
  /** "Greek", "Latin", "Greek and Latin", or "" where it is not known. */
  origin: string;
  meaning: string;
  /** The words dealt as right drops. */
  words: string[];
}

export interface Word {
  text: string;
  /** Ids of the roots that it is dealt under. The first is "its own root" when it is caught by mistake. */
  roots: string[];
  /** Ids of every other root in it, disguised ones too. */
  holds: string[];
}

export interface Bank {
  /** The roots that have levels. */
  roots: Root[];
  /** Every root, with those that words only hold (their `words` are empty). */
  rootsById: Map<string, Root>;
  words: Map<string, Word>;
  /** Groups of English words that mean the same or nearly so. */
  nearMeanings: string[][];
}

export type Pace = (typeof PACES)[number];

/** Rain with a fixed set of roots and an end. */
export interface Lesson {
  /** The same wherever the same assignment is opened. */
  id: string;
  title: string;
  roots: Root[];
  rounds: number;
  pace: Pace;
}

export interface Tally {
  right: number;
  wrong: number;
  missed: number;
}

export interface LessonReport {
  roundsCleared: number;
  seconds: number;
  /** By root id, over all levels, won or lost. Roots that never came up are absent. */
  tallies: Record<string, Tally>;
}
