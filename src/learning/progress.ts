// What a player has done in a unit, an assignment or her reviews, besides the games that Rain and Build save.
import type { Answer, Pace, Progress, Step } from './lesson';
import { PACES } from './paces';
import type { Question } from '../words/questions/types';
import type { CheckEntry } from './stars/history';

export interface GivenAnswer extends Answer {
  part: string;
  /** The option's text: what a seed asks can change with the bank. */
  chosen: string;
  /** The calendar day on which it was given. */
  day?: number;
}

/** One go at a check. */
export interface Sitting {
  /** Each new go has a higher one. */
  round: number;
  /** The ids of the parts under review. A unit or an assignment has its own. */
  parts: string[];
  answers: GivenAnswer[];
}

export interface Work {
  version: 1;
  runId: string;
  workedAt: number;
  /** The furthest that each step has ever got. */
  progress: Partial<Record<Step, Progress>>;
  seconds: Partial<Record<Step, number>>;
  /** By part id: how often she asked to see it again. */
  hints: Record<string, number>;
  /** Each pace that was played at. */
  paces: Pace[];
  sitting: Sitting;
}

export function newProgress(runId: string): Work {
  const sitting = { round: 0, parts: [], answers: [] };
  return { version: 1, runId, workedAt: 0, progress: {}, seconds: {}, hints: {}, paces: [], sitting };
}

/** Every key of either, with the value that has the higher `measure`. */
function furthest<Values extends object>(
  older: Values,
  newer: Values,
  measure: (value: NonNullable<Values[keyof Values]>) => number,
): Values {
  const kept = { ...older };
  for (const key of Object.keys(newer) as (keyof Values)[]) {
    const [mine, theirs] = [older[key], newer[key]];
    if (!mine || (theirs && measure(theirs) > measure(mine))) kept[key] = theirs;
  }
  return kept;
}

/** Nothing goes back, and of two checks that got as far, the first stands. */
export function mergeProgress(older: Work, newer: Work): Work {
  const lead =
    newer.sitting.round - older.sitting.round || newer.sitting.answers.length - older.sitting.answers.length;
  // The id deals the questions, so it stays with the answers to them.
  const { runId, sitting } = lead > 0 ? newer : older;
  return {
    version: 1,
    runId,
    workedAt: Math.max(older.workedAt, newer.workedAt),
    progress: furthest(older.progress, newer.progress, ({ done }) => done),
    seconds: furthest(older.seconds, newer.seconds, Number),
    hints: furthest(older.hints, newer.hints, Number),
    paces: PACES.filter((pace) => older.paces.includes(pace) || newer.paces.includes(pace)),
    sitting,
  };
}

export function isDone(progress: Progress | undefined): boolean {
  return progress !== undefined && progress.done >= progress.total;
}

/** The answer to each question, if it has one. They pair up by part, so a new bank loses none. */
export function answersTo(questions: Question[], answers: GivenAnswer[]): (GivenAnswer | undefined)[] {
  const unpaired = [...answers];
  return questions.map((question) => {
    const place = unpaired.findIndex(({ part }) => part === question.part);
    return place < 0 ? undefined : unpaired.splice(place, 1)[0];
  });
}

export function byPart<Value>(
  answers: GivenAnswer[],
  take: (answer: GivenAnswer) => Value,
): Record<string, Value[]> {
  const valuesOf = (id: string): Value[] => answers.filter(({ part }) => part === id).map(take);
  return Object.fromEntries(answers.map(({ part }) => [part, valuesOf(part)]));
}

/**
 * A finished check, as its stars count it: each part on the day of its own last answer.
 * Otherwise answers given just after seeing the key would pass for a later day's, if one question was left overnight.
 */
export function checkEntriesOf(answers: GivenAnswer[], today: number): CheckEntry[] {
  const days = new Map(answers.map(({ part, day = today }) => [part, day]));
  return [...new Set(days.values())].map((day) => {
    const ofTheDay = answers.filter(({ part }) => days.get(part) === day);
    return { version: 1, day, answers: byPart(ofTheDay, ({ isRight }) => isRight) };
  });
}
