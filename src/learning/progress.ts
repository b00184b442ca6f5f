// How far one player has got in a lesson, besides the games that its steps save.
import type { Answer, Pace, Progress, Tally } from './lesson';
import { PACES } from './paces';

export interface GivenAnswer extends Answer {
  part: string;
  /** What was typed, or a wrong option's text, to show with the answers. It may be "". */
  chosen: string;
  /** The word that was asked about, in practice, where the seed alone does not decide it. */
  word?: string;
  /** What that day had already shown of the part: its card or answer, or a whole Check. */
  after?: 'card' | 'check';
  /** The calendar day on which it was given. */
  day?: number;
}

/** One go at a Check. */
export interface Sitting {
  /** Each new go has a higher one. */
  attempt: number;
  /** The ids of the parts under review. A unit or an assignment has its own. */
  parts: string[];
  /** Those of them that get a level first. */
  toCatch?: string[];
  answers: GivenAnswer[];
  /** When its last question was answered. */
  finishedAt?: number;
}

export interface LessonProgress {
  version: 2;
  /** The same from the first step to the last. It tells one student who turns in twice from two students. */
  runId: string;
  workedAt: number;
  // These three go by step id, and hold the furthest that each has ever got.
  steps: Record<string, Progress>;
  seconds: Record<string, number>;
  losses: Record<string, number>;
  // These two go by part id.
  tallies: Record<string, Tally>;
  /** How often she asked to see it again. */
  hints: Record<string, number>;
  /** Each pace that was played at, the fastest first. */
  paces: Pace[];
  sitting: Sitting;
}

export function newProgress(runId: string): LessonProgress {
  const figures = { steps: {}, seconds: {}, losses: {}, tallies: {}, hints: {} };
  const sitting = { attempt: 0, parts: [], answers: [] };
  return { version: 2, runId, workedAt: 0, ...figures, paces: [], sitting };
}

/** Every key of either, with the value that has the higher `measure`. */
function furthest<Value>(
  older: Record<string, Value>,
  newer: Record<string, Value>,
  measure: (value: Value) => number,
): Record<string, Value> {
  const gains = Object.entries(newer).filter(([key, value]) => {
    const before = older[key];
    return before === undefined || measure(value) > measure(before);
  });
  return { ...older, ...Object.fromEntries(gains) };
}

export function furthestSteps(...[older, newer]: LessonProgress['steps'][]): LessonProgress['steps'] {
  return furthest(older ?? {}, newer ?? {}, ({ done }) => done);
}

function leadOf(a: Sitting, b: Sitting): number {
  return a.attempt - b.attempt || a.answers.length - b.answers.length || a.parts.length - b.parts.length;
}

/** Nothing goes back, and of two Checks that got as far, the first stands. */
export function mergeProgress(older: LessonProgress, newer: LessonProgress): LessonProgress {
  const sooner = (older.sitting.finishedAt ?? 0) - (newer.sitting.finishedAt ?? Infinity);
  // The id deals the questions, so it stays with the answers to them.
  const { runId, sitting } = (leadOf(newer.sitting, older.sitting) || sooner) > 0 ? newer : older;
  return {
    version: 2,
    runId,
    workedAt: Math.max(older.workedAt, newer.workedAt),
    steps: furthestSteps(older.steps, newer.steps),
    seconds: furthest(older.seconds, newer.seconds, Number),
    losses: furthest(older.losses, newer.losses, Number),
    tallies: furthest(older.tallies, newer.tallies, ({ right, wrong, missed }) => right + wrong + missed),
    hints: furthest(older.hints, newer.hints, Number),
    paces: PACES.filter((pace) => older.paces.includes(pace) || newer.paces.includes(pace)),
    sitting,
  };
}
