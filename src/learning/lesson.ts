import type { Part } from '../words/bank/types';
import type { QuestionKind } from '../words/questions/types';
import type { PACES } from './paces';

export type Pace = (typeof PACES)[number];

/** Some parts and some steps. */
export interface Lesson {
  /** Names all that is saved of it. An assignment's is the same wherever it is opened. */
  id: string;
  kind: 'unit' | 'review' | 'practice' | 'assignment';
  title: string;
  /** Those that Rain draws its levels from, and that a unit's Meet shows. */
  parts: Part[];
  /** Those that the other steps cover. */
  studied: Part[];
  /** Those of earlier units that she has met, which a finale may mix in. */
  earlier?: Part[];
  /** The Journey's district that it is set in, from 0. */
  district?: number;
  /** The ids of at least one, in the order that they are played. */
  steps: string[];
  /** Of Rain. Without it, they have no end. */
  levels?: number;
  pace: Pace;
  /** Those that the player may choose from. */
  paces: readonly Pace[];
  /**
   * What a graded Check is dealt from. A before and its after share the seed, and differ in version.
   * Without it, each sitting has questions of its own.
   */
  questions?: { seed: string; version: 0 | 1; hasSentences: boolean };
}

export interface Tally {
  right: number;
  wrong: number;
  missed: number;
}

export interface Answer {
  kind: QuestionKind;
  isRight: boolean;
}

/** Cards met, levels cleared, words built or questions answered. A step with nothing to do is 0 of 0. */
export interface Progress {
  done: number;
  total: number;
}

/** All that a step can tell of itself. Each figure counts from its start, so telling it twice changes nothing. */
export interface StepReport extends Progress {
  seconds?: number;
  /** How often it was lost, if it can be. */
  losses?: number;
  /** By part id: what was caught. */
  tallies?: Record<string, Tally>;
}

export function isDone(progress: Progress | undefined): boolean {
  return progress !== undefined && progress.done >= progress.total;
}
