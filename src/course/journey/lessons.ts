// The Journey's lessons: units, reviews and practice.
import type { Lesson, Pace } from '../../learning/lesson';
import { partsOf } from '../../learning/next';
import { PACES } from '../../learning/paces';
import type { Sitting } from '../../learning/progress';
import { bank } from '../../words/bank/bank';
import type { Part, Unit } from '../../words/bank/types';
import { type Journal, partsToLearn, stepsOfUnit, UNIT_IDS } from './plan';

export function unitLesson(unit: Unit, journal: Journal, pace: Pace): Lesson {
  const { number, name } = unit;
  const parts = partsOf(bank, partsToLearn(unit, journal));
  const earlier = bank.units.slice(0, number - 1).flatMap((before) => before.parts);
  const isMet = (id: string): boolean => journal.standings.has(id) || journal.typed.get(id) === true;
  return {
    id: UNIT_IDS + number,
    kind: 'unit',
    title: name,
    parts,
    studied: partsOf(bank, unit.parts),
    earlier: partsOf(bank, earlier.filter(isMet)),
    district: number - 1,
    steps: stepsOfUnit(unit, journal),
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
