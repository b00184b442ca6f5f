import { expect, test } from 'vitest';
import {
  nextStep,
  nextUnit,
  partsOf,
  partsToCatch,
  partToPractice,
  reviewOpening,
} from '../../../src/learning/next';
import { buildCount } from '../../../src/games/rain/build/rules/words';
import { searchParts } from '../../../src/words/bank/search';
import { newProgress } from '../../../src/learning/progress';
import { bank } from '../../../src/words/bank/bank';
import { check, level, standingsOn } from './support';

const worked = (workedAt, ...steps) => ({
  ...newProgress('run'),
  workedAt,
  progress: Object.fromEntries(steps.map((step) => [step, { done: 7, total: 7 }])),
});

test('the next thing follows where she last worked', () => {
  expect([worked(0), worked(0, 'meet'), worked(0, 'build'), worked(0, 'check')].map(nextStep)).toEqual([
    'meet',
    'rain',
    'check',
    undefined,
  ]);
  const next = (works) => nextUnit(bank.units, new Map(works)).number;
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
});

test('every unit has words to build, so no step of the course is empty', () => {
  expect(bank.units.filter((unit) => buildCount(partsOf(bank, unit.parts)) === 0)).toEqual([]);
});

test('what is due is dealt first, even straight after its own level on an earlier day', () => {
  const history = [level(0, 'man', { wrong: 9 }), level(0, 'port')];
  const next = () => partToPractice(bank, standingsOn(5, ...history), ['man', 'port'], 'seed').id;
  expect(next()).toBe('man');
  history.push(level(5, 'man'));
  expect(next()).toBe('port');
  history.push(level(5, 'port'));
  expect(bank.parts.get(next()).unit).toBe(1);
});

test('a level left unfinished goes on only if its part is due, or none is', () => {
  const [man, port, ped] = partsOf(bank, ['man', 'port', 'ped']);
  const toCatch = standingsOn(5, level(0, 'man', { wrong: 9 }), level(0, 'port'));
  expect(reviewOpening(bank, toCatch, ped)).toBe(man);
  expect(reviewOpening(bank, toCatch, port)).toBe('as-left');
  expect(reviewOpening(bank, standingsOn(1, check(0, 'port', '11')), ped)).toBe('check');
  expect(reviewOpening(bank, standingsOn(0, check(0, 'port', '11')), ped)).toBe('as-left');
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
