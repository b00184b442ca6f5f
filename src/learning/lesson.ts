import type { Part } from '../words/bank/types';
import type { PACES } from './paces';
import type { QuestionKind } from '../words/questions/types';

export type Pace = (typeof PACES)[number];

/** In the order that they are played. Turn-in codes name a step by its place here. */
export const STEPS = ['meet', 'rain', 'build', 'check'] as const;
export type Step = (typeof STEPS)[number];
export const STEP_NAMES: Record<Step, string> = {
  meet: 'Meet',
  rain: 'Rain',
  build: 'Build',
  check: 'Check',
};

/** Only where drops fall does a pace mean anything. */
export function hasPace(steps: Step[]): boolean {
  return steps.includes('rain') || steps.includes('build');
}

/** What a teacher set, ready to be played. */
export interface Lesson {
  /** The same wherever the same assignment is opened. */
  id: string;
  title: string;
  /** Those that Rain draws its levels from. */
  parts: Part[];
  /** Those that Meet, Build and Check cover: all of them, unless the list is very long. */
  studied: Part[];
  /** At least one, in the order of `STEPS`. */
  steps: Step[];
  /** Of Rain. */
  levels: number;
  pace: Pace;
  /** Those that the student may choose from: `pace`, then any slower ones that the teacher allows. */
  paces: Pace[];
  /** What the check's questions are dealt from. A before and its after share the seed, and differ in version. */
  questions: { seed: string; version: 0 | 1 };
}

export interface Tally {
  right: number;
  wrong: number;
  missed: number;
}

export interface RainReport {
  levelsCleared: number;
  seconds: number;
  /** By part id, over all levels, won or lost. Parts that never came up are absent. */
  tallies: Record<string, Tally>;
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

/** How one student's go at a lesson stands. Its `seconds` cover every step. */
export interface LessonReport extends RainReport {
  /** The same from the first step to the last. It tells one student who turns in twice from two students. */
  runId: string;
  /** The slowest that was used. */
  pace: Pace;
  /** For each of the lesson's steps. */
  progress: Partial<Record<Step, Progress>>;
  /** By part id: how often the student asked to see it again. */
  hints: Record<string, number>;
  /** By part id. Empty until the check is finished, and then never changed: a second try would have seen the key. */
  answers: Record<string, Answer[]>;
}
