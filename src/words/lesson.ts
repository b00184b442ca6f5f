import type { Part } from './bank/types';
import type { PACES } from './paces';

export type Pace = (typeof PACES)[number];

/** Rain with a fixed set of roots and an end. */
export interface Lesson {
  /** The same wherever the same assignment is opened. */
  id: string;
  title: string;
  roots: Part[];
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
