import { expect, test } from 'vitest';
import { unitLesson } from '../../../src/course/journey/lessons';
import { offerOf, reviewOf } from '../../../src/course/journey/plan';
import { DAY } from '../../../src/learning/stars/history';
import { partsOf, partsToCatch, partsToPractice } from '../../../src/learning/next';
import { mayOpen } from '../../../src/learning/order';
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

/** From midnight in Greenwich to noon here. */
const NOON = DAY / 2 + new Date(9 * DAY).getTimezoneOffset() * 60_000;
const journalOf = ({ units = {}, reviews = {}, typed = {}, entries = [], lastUnit = 0, today = 9 } = {}) => ({
  standings: standingsOn(today, ...entries),
  progresses: new Map([
    ...Object.entries(units).map(([number, progress]) => [`unit-${number}`, progress]),
    ...Object.entries(reviews).map(([id, sitting]) => [
      id,
      { ...worked(0), sitting: { answers: [], ...sitting } },
    ]),
  ]),
  typed: new Map(Object.entries(typed)),
  lastUnit,
  today,
});
const placeOf = (facts) => offerOf(journalOf(facts)).place;
const lessonOf = (number, facts) => unitLesson(bank.units[number - 1], journalOf(facts), 'standard');
const idsOf = (parts) => parts.map(({ id }) => id);
const failedUnits = (count) =>
  bank.units.slice(0, count).flatMap(({ parts }) => parts.map((id) => check(0, id, '00')));

test('units take Build and Tunnel by turns, each in its own district, with the earlier parts that she has met', () => {
  expect(lessonOf(1).steps).toEqual(['meet', 'rain', 'cards', 'build', 'storm', 'check']);
  const twelfth = lessonOf(12, {
    entries: [level(0, 'port'), level(0, 'ism')],
    typed: { re: true, un: false },
  });
  expect(twelfth.steps).toEqual(['meet', 'rain', 'cards', 'tunnel', 'storm', 'check']);
  expect(twelfth.district).toBe(11);
  expect(idsOf(twelfth.earlier)).toEqual(['re', 'port']);
});

test('a unit of four steps stays finished, and one half done goes on with what she began', () => {
  const half = { done: 3, total: 8 };
  const goesOn = (done, begun) =>
    placeOf({ units: { 2: { ...worked(1), steps: { ...worked(1, ...done).steps, ...begun } } } });
  expect(goesOn(['meet', 'rain', 'build', 'check'])).toBe('journey/3/meet');
  expect(goesOn(['meet', 'rain', 'build'], { check: half })).toBe('journey/2/check');
  expect(goesOn(['meet', 'rain', 'cards'], { build: half })).toBe('journey/2/build');
  expect(goesOn(['meet'], { rain: half })).toBe('journey/2/rain');
});

test('the next thing follows where she last worked', () => {
  expect(placeOf()).toBe('journey/start');
  expect(placeOf({ lastUnit: 12 })).toBe('journey/12/meet');
  expect(placeOf({ units: { 1: worked(1, 'meet'), 9: worked(2, 'meet') } })).toBe('journey/9/rain');
  expect(placeOf({ units: { 1: worked(1, 'meet'), 9: worked(2, 'check') } })).toBe('journey/10/meet');
  expect(placeOf({ units: { [bank.units.length]: worked(1, 'check') } })).toBe('journey/1/meet');
  // Unit 1 was finished with the clock a year ahead.
  expect(placeOf({ units: { 1: worked(9e12, 'check'), 5: worked(2, 'meet') }, lastUnit: 5 })).toBe(
    'journey/5/rain',
  );
});

test('the parts that she typed skip Meet and Rain, and no other step', () => {
  const [first, second, ...rest] = bank.units[0].parts;
  const lesson = lessonOf(1, { typed: { [first]: true, [second]: false } });
  expect(idsOf(lesson.parts)).toEqual([second, ...rest]);
  expect(lesson.levels).toBe(rest.length + 1);
  expect(idsOf(lesson.studied)).toEqual(bank.units[0].parts);
  const typed = Object.fromEntries(bank.units[0].parts.map((id) => [id, true]));
  expect(placeOf({ typed, lastUnit: 1 })).toBe('journey/1/cards');
});

test('a day has one review of eight, however many parts wait, and then new work', () => {
  const facts = { entries: failedUnits(10), lastUnit: 11 };
  const { id, parts } = reviewOf(journalOf(facts));
  expect(parts).toHaveLength(8);
  expect(partsToCatch(partsOf(bank, parts), journalOf(facts).standings)).toHaveLength(2);
  expect(Object.values(offerOf(journalOf(facts))).join()).not.toMatch(/due|\d/);
  const after = (reviews) => placeOf({ ...facts, reviews });
  expect(after({ [id]: { parts } })).toBe('review');
  expect(after({ [id]: { parts, finishedAt: 9 * DAY + NOON } })).toBe('journey/11/meet');
  expect(after({ 'review-8': { parts, finishedAt: 9 * DAY + NOON } })).toBe('journey/11/meet');
  expect(after({ 'review-8': { parts, finishedAt: 8 * DAY + NOON } })).toBe('review');
});

test('a review left in mid-Check goes on, and one with no parts is never offered', () => {
  const left = { parts: ['port', 'man'], answers: [{ part: 'port' }] };
  expect(reviewOf(journalOf({ reviews: { 'review-2': left } }))).toMatchObject({
    id: 'review-2',
    isWaiting: true,
  });
  expect(placeOf({ lastUnit: 1, reviews: { review: { parts: [] }, 'review-9': { parts: [] } } })).toBe(
    'journey/1/meet',
  );
});

test('skipped units come by review from her second day, three parts at a time, those that she missed first', () => {
  const facts = {
    lastUnit: 12,
    typed: { port: false },
    entries: bank.units[11].parts.map((id) => check(9, id, '11')),
  };
  expect(reviewOf(journalOf(facts)).parts).toEqual([]);
  const { parts } = reviewOf(journalOf({ ...facts, today: 12 }));
  expect(parts).toHaveLength(8);
  expect(parts.filter((id) => bank.parts.get(id).unit < 12)).toEqual([
    'port',
    ...bank.units[10].parts.slice(0, 2),
  ]);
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
  const standings = standingsOn(3, check(0, 'port', '11'), check(1, 'port', '10'), check(0, 'man', '10'));
  expect(idsOf(partsToCatch(partsOf(bank, ['port', 'man']), standings))).toEqual(['man']);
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
