import { Scorm12API } from 'scorm-again/scorm12';
import { expect, test } from 'vitest';
import { writeCode } from '../../../src/assignments/link';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { findApi, Lms } from '../../../src/assignments/scorm/lms';
import { readSuspendData, writeSuspendData } from '../../../src/assignments/scorm/suspend-data';
import { MAX_LEVELS, MAX_MEANING_LETTERS } from '../../../src/assignments/types';
import { seedRandom, shuffled } from '../../../src/core/random';
import { STEPS } from '../../../src/course/steps';
import { newProgress } from '../../../src/learning/progress';
import { bank } from '../../../src/words/bank/bank';
import { QUESTION_KINDS } from '../../../src/words/questions/types';
import { fixture, LINK_1 } from './samples';

const FINAL = { points: 75, isFinal: true };

function apiWith(core = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi: { core: { student_id: 's1', student_name: 'Díaz, Ana M.', ...core } } });
  return api;
}

test('the API is found past a window of another site, and through an opener', () => {
  const API = apiWith();
  const foreign = Object.defineProperty({ opener: { parent: { API } } }, 'API', {
    get() {
      throw new DOMException('Blocked', 'SecurityError');
    },
  });
  expect(findApi({ parent: Object.assign(foreign, { parent: foreign }) })).toBe(API);
  expect(findApi({ parent: { opener: null } })).toBeUndefined();
});

test('a visit needs a student, and survives one that was left open', () => {
  expect(Lms.open(apiWith({ student_id: '' }))).toBeUndefined();
  const api = apiWith();
  Lms.open(api);
  expect(Lms.open(api).studentName).toBe('Ana M. Díaz');
});

test.each([0, 50, 100])('a final grade of 50 stands against a later %i', (points) => {
  const api = apiWith({ lesson_status: 'completed', score: { raw: '50' } });
  const lms = Lms.open(api);
  lms.keep('place', { points, isFinal: true });
  expect([api.cmi.core.score.raw, api.cmi.core.lesson_status, lms.grade.points]).toEqual([
    '50',
    'completed',
    50,
  ]);
});

test('a grade so far can only rise', () => {
  const api = apiWith({ lesson_status: 'incomplete', score: { raw: '40' } });
  const lms = Lms.open(api);
  const after = (earned) => (lms.keep('place', earned), [api.cmi.core.score.raw, api.cmi.core.lesson_status]);
  expect(after({ points: 30, isFinal: false })).toEqual(['40', 'incomplete']);
  expect(after(FINAL)).toEqual(['75', 'completed']);
});

test('a visit for no credit is not said to be graded', () => {
  const lms = Lms.open(apiWith({ credit: 'no-credit' }));
  expect([lms.keep('place', FINAL), lms.grade]).toEqual([false, undefined]);
});

test.each([
  ['LMSGetValue', 'cmi.core.score.raw'],
  ['LMSSetValue', 'cmi.core.score.raw'],
  ['LMSSetValue', 'cmi.core.lesson_status'],
  ['LMSCommit', ''],
])('while %s(%s) fails no grade is claimed, and afterwards it goes', (call, element) => {
  for (const throws of [false, true]) {
    const api = apiWith();
    const lms = Lms.open(api);
    const sound = api[call];
    api[call] = (name, value) => {
      if (name !== element) return sound(name, value);
      if (throws) throw new Error('Down');
      api.lastErrorCode = '101';
      return call === 'LMSGetValue' ? '' : 'false';
    };
    expect([lms.keep('place', FINAL), lms.grade]).toEqual([false, undefined]);
    api[call] = sound;
    expect([lms.keep('place', FINAL), lms.grade, api.cmi.core.score.raw]).toEqual([true, FINAL, '75']);
  }
});

const steps = STEPS.map(({ id }) => id);
const sets = [...bank.parts.values()]
  .slice(0, 80)
  .map(({ id }) => ({ bankId: id, forms: [], meaning: '', words: [], struck: [] }));
const opened = openAssignment(
  bank,
  writeCode({ ...LINK_1.assignment, steps, levels: MAX_LEVELS, parts: sets }),
);

/** Every step and level played, on 30 studied parts, with figures that do not repeat. */
function fullProgress(chosenFor) {
  const random = seedRandom('full');
  const numbers = shuffled(random, [...Array(500).keys()]);
  const each = (keys, make) => Object.fromEntries(keys.map((key) => [key, make()]));
  const caught = opened.parts.slice(0, MAX_LEVELS).map(({ id }) => id);
  const answers = [...opened.lesson.studied, ...opened.lesson.studied].map((part) => {
    const number = numbers.pop();
    const kind = QUESTION_KINDS[number % QUESTION_KINDS.length];
    return {
      part: part.id,
      kind,
      isRight: number % 2 === 0,
      chosen: chosenFor(part, random),
      day: 20_800 + (number % 3),
    };
  });
  return {
    ...newProgress('run'),
    steps: each(steps, () => ({ done: numbers.pop(), total: 600 })),
    seconds: each(steps, () => numbers.pop() / 0.7),
    losses: each(steps, () => numbers.pop()),
    tallies: each(caught, () => ({ right: numbers.pop(), wrong: numbers.pop(), missed: numbers.pop() })),
    hints: each(caught, () => numbers.pop()),
    sitting: { attempt: 0, parts: [], answers, finishedAt: 1_800_000_000_000 },
  };
}

test('30 parts and every step fit suspend_data whole', () => {
  const progress = fullProgress(({ meaning }) => meaning);
  const text = writeSuspendData(opened, progress);
  expect(text).toMatch(/^[\w.-]{1,4096}$/);
  expect(readSuspendData(opened, text)).toEqual(progress);
});

test('the longest answers are cut to fit, and still count', () => {
  const letters = Array.from({ length: 500 }, (_, at) => String.fromCodePoint(0x4e00 + at * 37));
  const progress = fullProgress((_part, random) =>
    shuffled(random, letters).slice(0, MAX_MEANING_LETTERS).join(''),
  );
  const text = writeSuspendData(opened, progress);
  expect(text.length).toBeLessThanOrEqual(4096);
  const marks = ({ sitting }) => sitting.answers.map(({ part, kind, isRight }) => [part, kind, isRight]);
  expect(marks(readSuspendData(opened, text))).toEqual(marks(progress));
});

test('version 1 of suspend_data opens', () => {
  const { text, progress } = fixture('suspend-data-v1');
  expect(readSuspendData(openAssignment(bank, fixture('link-v3').code), text)).toMatchObject(progress);
});

test('damaged data, or another assignment’s, is no place', () => {
  const text = writeSuspendData(opened, newProgress('run'));
  for (const other of ['', text.slice(0, -9), text.replace(opened.lesson.id, LINK_1.id)])
    expect(readSuspendData(opened, other)).toBeUndefined();
});
