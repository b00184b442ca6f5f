import { expect, test } from 'vitest';
import { nextUnit, unitLesson } from '../../../src/course/journey/lessons';
import { partsOf, partsToCatch, partsToPractice } from '../../../src/learning/next';
import { mayOpen, nextStep } from '../../../src/learning/order';
import { buildCount } from '../../../src/games/rain/build/rules/words';
import { searchParts } from '../../../src/words/bank/search';
import { newProgress } from '../../../src/learning/progress';
import { bank } from '../../../src/words/bank/bank';
import { check, level, standingsOn } from './support';

const worked = (workedAt, ...steps) => ({
  ...newProgress('run'),
  workedAt,
  steps: Object.fromEntries(steps.map((step) => [step, { done: 7, total: 7 }])),
});

test('the next thing follows where she last worked', () => {
  expect(
    [worked(0), worked(0, 'meet'), worked(0, 'build'), worked(0, 'check')].map((progress) =>
      nextStep(unitLesson(bank.units[0]), progress),
    ),
  ).toEqual(['meet', 'rain', 'check', undefined]);
  const next = (units, last = 0) =>
    nextUnit(new Map(units.map(([unit, progress]) => [`unit-${unit}`, progress])), last).number;
  expect(next([])).toBe(1);
  expect(
    next([
      [1, worked(1, 'meet')],
      [9, worked(2, 'meet')],
    ]),
  ).toBe(9);
  expect(
    next([
      [1, worked(1, 'meet')],
      [9, worked(2, 'check')],
    ]),
  ).toBe(10);
  expect(next([[bank.units.length, worked(1, 'check')]])).toBe(1);
  // Unit 1 was finished with the clock a year ahead.
  expect(
    next(
      [
        [1, worked(9e12, 'check')],
        [5, worked(2, 'meet')],
      ],
      5,
    ),
  ).toBe(5);
});

test('an assignment keeps to its order, but three losses open the next step, and a Check under way shuts the rest', () => {
  const lesson = { kind: 'assignment', steps: ['meet', 'rain', 'check'] };
  const open = (progress) => lesson.steps.filter((step) => mayOpen(lesson, progress, step)).join();
  expect(open(worked(0))).toBe('meet');
  expect(open({ ...worked(0, 'meet'), losses: { rain: 2 } })).toBe('meet,rain');
  expect(open({ ...worked(0, 'meet'), losses: { rain: 3 } })).toBe('meet,rain,check');
  expect(open({ ...worked(0), steps: { check: { done: 1, total: 4 } } })).toBe('check');
});

test('every unit has words to build, so no step of the course is empty', () => {
  expect(bank.units.filter((unit) => buildCount(partsOf(bank, unit.parts)) === 0)).toEqual([]);
});

test('practice begins with what went badly, and fills up with the first roots', () => {
  const parts = partsToPractice(bank, standingsOn(5, level(0, 'port'), level(0, 'man', { wrong: 9 })));
  expect(parts.slice(0, 2).map(({ id }) => id)).toEqual(['man', 'port']);
  expect(parts[2].unit).toBe(1);
});

test('a part that is up for its third star gets no level to show its answers', () => {
  const standings = standingsOn(3, check(0, 'port', '11'), check(0, 'man', '10'));
  expect(partsToCatch(bank, standings).map(({ id }) => id)).toEqual(['man']);
});

test.each([
  ['pedals', 'ped'],
  ['to cut', 'sect'],
  ['HAND', 'man'],
  ['manu-', 'man'],
  ['carrying', 'port'],
  ['carries', 'port'],
  ['carried', 'port'],
  ['cutting', 'sect'],
  ['aqua, hydr', 'aqua'],
  ['-ful', 'ful'],
  ['“water”', 'aqua'],
])('a search for %s finds %s near the top', (typed, id) => {
  const found = searchParts(
    [...bank.parts.values()].filter(({ unit }) => unit),
    typed,
  );
  expect(found.slice(0, 4).map((part) => part.id)).toContain(id);
});
