// The Journey's lessons: units, reviews and practice.
import type { Lesson, Pace } from '../../learning/lesson';
import { partsOf } from '../../learning/next';
import { nextStep } from '../../learning/order';
import { PACES } from '../../learning/paces';
import type { LessonProgress, Sitting } from '../../learning/progress';
import { bank } from '../../words/bank/bank';
import type { Part, Unit } from '../../words/bank/types';
import { stepsOf } from '../steps';

/** By lesson id. */
export type Progresses = ReadonlyMap<string, LessonProgress>;

export const UNIT_IDS = 'unit-';
export const REVIEW_IDS = 'review';

/** Build and Tunnel take turns. Every unit once had Build, and one in which she has begun it keeps it. */
function stepsOfUnit({ number }: Unit, progress: LessonProgress | undefined): string[] {
  const hasBuild = number % 2 === 1 || progress?.steps.build !== undefined;
  const hasTunnel = !hasBuild || progress?.steps.tunnel !== undefined;
  const ids = ['meet', 'rain', 'cards', hasBuild ? 'build' : '', hasTunnel ? 'tunnel' : '', 'storm', 'check'];
  return stepsOf(ids).map(({ id }) => id);
}

export function unitLesson(unit: Unit, pace: Pace = 'standard', progress?: LessonProgress): Lesson {
  const { number, name } = unit;
  const parts = partsOf(bank, unit.parts);
  return {
    id: UNIT_IDS + number,
    kind: 'unit',
    title: name,
    parts,
    studied: parts,
    earlier: bank.units.slice(0, number - 1).flatMap((earlier) => partsOf(bank, earlier.parts)),
    district: number - 1,
    steps: stepsOfUnit(unit, progress),
    levels: parts.length,
    pace,
    paces: PACES,
  };
}

/** A level for each part that needs one, and then a Check of them all. */
export function reviewLesson(id: string, { parts, toCatch = [] }: Sitting, pace: Pace): Lesson {
  const steps = toCatch.length > 0 ? ['rain', 'check'] : ['check'];
  const lists = { parts: partsOf(bank, toCatch), studied: partsOf(bank, parts) };
  return { id, kind: 'review', title: 'Review', ...lists, steps, levels: toCatch.length, pace, paces: PACES };
}

export function practiceLesson(parts: Part[], pace: Pace): Lesson {
  const id = 'practice';
  return { id, kind: id, title: 'Practice', parts, studied: parts, steps: ['rain'], pace, paces: PACES };
}

/** The step that a unit goes on with, or nothing once it is finished. */
export function stepOfUnit(unit: Unit, progresses: Progresses): string | undefined {
  const progress = progresses.get(UNIT_IDS + unit.number);
  const lesson = { kind: 'unit', steps: stepsOfUnit(unit, progress) } as const;
  return progress ? nextStep(lesson, progress) : lesson.steps[0];
}

/** The unit last worked on or, if that is finished, the first unfinished one after it. `last` is 0 if it is not known. */
export function nextUnit(progresses: Progresses, last: number): Unit | undefined {
  const workedAt = ({ number }: Unit): number => progresses.get(UNIT_IDS + number)?.workedAt ?? 0;
  const latest = last || bank.units.reduce((a, b) => (workedAt(b) > workedAt(a) ? b : a)).number;
  const unfinished = bank.units.filter((unit) => stepOfUnit(unit, progresses));
  return unfinished.find(({ number }) => number >= latest) ?? unfinished[0];
}

/** The id of a review whose Check was left half done. */
export function unfinishedReview(reviews: Progresses): string | undefined {
  return [...reviews].find(
    ([, { sitting }]) => sitting.answers.length > 0 && sitting.answers.length < 2 * sitting.parts.length,
  )?.[0];
}
