import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findTurnIns } from '../../../src/assignments/find-turn-ins';
import { codeField, filledForm, formAddress } from '../../../src/assignments/form-address';
import { turnInOf } from '../../../src/assignments/turn-in';
import { checkLetters, readTurnIn, writeTurnIn } from '../../../src/assignments/turn-in-code';
import { newProgress } from '../../../src/learning/progress';
import { QUESTION_KINDS } from '../../../src/words/questions/types';
import { codeOf, expected, fixture, tally } from './samples';

const { code, turnIn: plain } = expected('hand-in-v2');
const turnIn = {
  ...plain,
  version: 2,
  tallies: new Map(plain.tallies),
  hints: new Map(plain.hints),
  answers: new Map(plain.answers),
};

describe('turn-in codes', () => {
  test('a version 1 code opens', () => {
    const first = expected('hand-in-v1');
    const { levelsCleared, tallies, ...rest } = first.turnIn;
    expect(findTurnIns(first.code).map((found) => found.turnIn)).toMatchObject([
      { ...rest, progress: { rain: { done: levelsCleared } }, tallies: new Map(tallies) },
    ]);
  });

  test('a version 2 code opens', () => {
    expect(readTurnIn(code)).toEqual(turnIn);
  });

  test('a version 3 code opens', () => {
    const third = fixture('hand-in-v3');
    const maps = ['tallies', 'hints', 'answers'].map((key) => [key, new Map(third.turnIn[key])]);
    expect(readTurnIn(third.code)).toEqual({ ...third.turnIn, ...Object.fromEntries(maps) });
  });

  test('a code names its player alike in every assignment, unless another name was given', () => {
    const tagOf = (id, name, player) =>
      turnInOf({ lesson: { id }, parts: [] }, newProgress('run'), name, player).playerTag;
    expect(tagOf('week1', 'Ana Lee', 'a')).toBe(tagOf('week2', ' ana  lee', 'a'));
    expect(tagOf('week1', 'Ana Lee', 'a')).not.toBe(tagOf('week1', 'Ben Wu', 'a'));
    expect(tagOf('week1', 'Ana Lee', 'a')).not.toBe(tagOf('week1', 'Ana Lee', 'b'));
  });

  test('any report and nickname survive', () => {
    const count = fc.nat(100_000);
    const parts = [{ id: 'aud' }, { id: 'bio' }];
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary', maxLength: 40 }),
        count,
        count,
        count,
        fc.array(fc.record({ kind: fc.constantFrom(...QUESTION_KINDS), isRight: fc.boolean() }), {
          maxLength: 4,
        }),
        (nickname, right, wrong, seconds, answers) => {
          const progress = {
            runId: 'run',
            paces: ['gentle'],
            // A step that no list knows, as a code names each by its id.
            steps: {
              rain: { done: right, total: wrong },
              skate: { done: 1, total: 2 },
              check: { done: 1, total: 1 },
            },
            seconds: { rain: seconds / 7 },
            tallies: { bio: tally(right, wrong, 0) },
            hints: { aud: wrong },
            sitting: {
              answers: answers.map((answer) => ({ ...answer, part: 'aud' })),
              finishedAt: 1_800_000_000_000,
            },
          };
          const sent = turnInOf({ lesson: { id: '1z141z3' }, parts }, progress, nickname, 'player');
          expect(sent.tallies).toEqual(new Map([[1, tally(right, wrong, 0)]]));
          expect(findTurnIns(writeTurnIn(sent))[0].turnIn).toEqual(sent);
        },
      ),
      { seed: 6 },
    );
  });

  test.each([
    ['a row of a form', `3/9/2026 9:14\tzoe@example.org\t"${code}"\tit was fun`],
    ['a message', `here u go:${code}thanks`],
    ['lower case', code.toLowerCase()],
    [
      'a quoted, wrapped mail',
      `> ${code.slice(0, 30)}\r\n> ${code.slice(30, -3)}\r\n> ${code.slice(-3)}\r\n> Bye`,
    ],
    ['a word processor’s dashes', code.replaceAll('-', '–')],
    ['invisible breaks', code.replace(/.{9}/g, '$&\u200b')],
  ])('a code is read from %s', (_name, text) => {
    expect(findTurnIns(text).map((found) => found.turnIn)).toEqual([turnIn]);
  });

  test('a code with any one slip is listed as damaged, and spoils no other', () => {
    const slips = [...code].flatMap((letter, at) => [
      code.slice(0, at) + (letter === 'B' ? 'C' : 'B') + code.slice(at + 1),
      code.slice(0, at) + code.slice(at + 1),
      ...(at > 5 ? [code.slice(0, at)] : []),
    ]);
    for (const slip of slips) {
      const found = findTurnIns(`${slip}\n${codeOf({ nickname: 'Next' })}`);
      expect(
        found.map((one) => one.turnIn?.nickname),
        slip,
      ).toEqual([undefined, 'Next']);
    }
  });

  test('nonsense with a right check is damaged or has whole numbers', () => {
    fc.assert(
      fc.property(
        fc.stringMatching(/^[A-Z2-7]{1,60}$/, { size: 'max' }),
        fc.constantFrom(1, 2),
        (body, version) => {
          const [{ turnIn: read }] = findTurnIns(`RAIN${version}-${body}-${checkLetters(body)}`);
          const numbers = read
            ? [read.seconds, read.runTag, ...[...read.tallies.values()].flatMap(Object.values)]
            : [];
          expect(numbers.every(Number.isSafeInteger)).toBe(true);
        },
      ),
      { seed: 6, numRuns: 1000 },
    );
  });

  test('talk of rain is no code', () => {
    expect(
      findTurnIns('I liked Rain 1 - it was great. Brain1-food, terrain, internationalization-please'),
    ).toEqual([]);
  });
});

describe('the teacher’s form', () => {
  test('only a plain https address is taken', () => {
    expect(formAddress(' forms.gle/abc ')).toBe('https://forms.gle/abc');
    for (const typed of [
      '',
      'my form',
      'form',
      'http://forms.gle/a',
      'javascript:1',
      'https://a.example@b.example',
    ])
      expect(formAddress(typed), typed).toBeUndefined();
  });

  test('the code fills the question that she marked, or the only one, and no other', () => {
    const form = 'https://forms.example/f?usp=pp_url&entry.1=Period+3';
    expect(filledForm(`${form}&entry.2=code`, code)).toBe(`${form}&entry.2=${code}`);
    expect(codeField('https://forms.example/f?usp=pp_url&entry.7=x')).toBe('entry.7');
    for (const plainForm of [`${form}&entry.2=x`, 'https://forms.example/f?id=abc'])
      expect(filledForm(plainForm, code)).toBe(plainForm);
  });
});
