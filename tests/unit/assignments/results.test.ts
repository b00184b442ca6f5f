import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { classCsv } from '../../../src/teacher/results/class-csv';
import { classTable } from '../../../src/teacher/results/class-table';
import { findHandIns } from '../../../src/assignments/find-hand-ins';
import { checkLetters, handInOf, writeHandIn } from '../../../src/assignments/hand-in';

const fixture = JSON.parse(readFileSync('tests/fixtures/assignments/hand-in-v1.json', 'utf8'));
const handIn = { ...fixture.handIn, tallies: new Map(fixture.handIn.tallies) };
const { code } = fixture;
const tally = (right, wrong, missed) => ({ right, wrong, missed });
const codeOf = (change) => writeHandIn({ ...handIn, ...change });
const tableOf = (...lines) => classTable(findHandIns(lines.join('\n')), handIn.assignmentId, 3);

describe('hand-in codes', () => {
  test('a version 1 code opens, and is written the same', () => {
    expect(findHandIns(code).map((found) => found.handIn)).toEqual([handIn]);
    expect(writeHandIn(handIn)).toBe(code);
  });

  test('any report and nickname survive', () => {
    const count = fc.nat(100_000);
    const roots = [{ id: 'aud' }, { id: 'bio' }];
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary', maxLength: 40 }),
        count,
        count,
        count,
        (nickname, right, wrong, seconds) => {
          const report = { roundsCleared: 2, seconds: seconds / 7, tallies: { bio: tally(right, wrong, 0) } };
          const sent = handInOf('1z141z3', roots, report, nickname, 'player');
          expect(sent.tallies).toEqual(new Map([[1, tally(right, wrong, 0)]]));
          expect(findHandIns(writeHandIn(sent))[0].handIn).toEqual(sent);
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
    expect(findHandIns(text).map((found) => found.handIn)).toEqual([handIn]);
  });

  test('a code with any one slip is listed as damaged, and spoils no other', () => {
    const slips = [...code].flatMap((letter, at) => [
      code.slice(0, at) + (letter === 'B' ? 'C' : 'B') + code.slice(at + 1),
      code.slice(0, at) + code.slice(at + 1),
      ...(at > 5 ? [code.slice(0, at)] : []),
    ]);
    for (const slip of slips) {
      const { pupils, setAside } = tableOf(slip, codeOf({ nickname: 'Next' }));
      expect([pupils.length, setAside.map(({ kind }) => kind)], slip).toEqual([1, ['Damaged']]);
    }
  });

  test('nonsense with a right check is damaged or has whole numbers', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[A-Z2-7]{1,60}$/, { size: 'max' }), (body) => {
        const [{ handIn: read }] = findHandIns(`RAIN1-${body}-${checkLetters(body)}`);
        const numbers = read
          ? [read.seconds, read.roundsCleared, ...[...read.tallies.values()].flatMap(Object.values)]
          : [];
        expect(numbers.every(Number.isSafeInteger)).toBe(true);
      }),
      { seed: 6, numRuns: 1000 },
    );
  });

  test('talk of rain is no code', () => {
    expect(
      findHandIns('I liked Rain 1 - it was great. Brain1-food, terrain, internationalization-please'),
    ).toEqual([]);
  });
});

describe('the class table', () => {
  test('every code is counted or listed', () => {
    const { pupils, setAside } = tableOf(
      codeOf({ nickname: 'Sam', roundsCleared: 3 }),
      codeOf({ nickname: 'sam', roundsCleared: 1 }),
      codeOf({ nickname: 'Sam', playerTag: 9 }),
      codeOf({ nickname: 'Ava' }) + codeOf({ nickname: 'Ava' }),
      `From Liam: ${code.slice(0, -9)}`,
      codeOf({ nickname: 'Noah', assignmentId: '0000001' }),
      codeOf({ nickname: 'Kai', tallies: new Map([[3, tally(1, 1, 1)]]) }),
    );
    expect(pupils.map(({ nickname, roundsCleared }) => [nickname, roundsCleared])).toEqual([
      ['Ava', 2],
      ['Sam', 3],
      ['Sam (2)', 2],
    ]);
    expect(setAside.map(({ found, kind }) => [found.line, kind])).toEqual([
      [2, 'Repeat'],
      [4, 'Repeat'],
      [5, 'Damaged'],
      [6, 'Another assignment'],
      [7, 'Damaged'],
    ]);
    expect(setAside[2].found.context).toBe('From Liam:');
  });

  test('300 codes give the roots to teach again, weakest first', () => {
    const tallies = new Map([
      [0, tally(7, 2, 1)],
      [1, tally(15, 0, 5)],
      [2, tally(5, 5, 0)],
    ]);
    const table = tableOf(
      ...Array.from({ length: 300 }, (_, n) => codeOf({ nickname: `Pupil ${n}`, tallies })),
    );
    expect(table.pupils.map(({ nickname }) => nickname)).toEqual(
      Array.from({ length: 300 }, (_, n) => `Pupil ${n}`),
    );
    expect(table.totals[0]).toEqual(tally(2100, 600, 300));
    expect(table.teachAgain).toEqual([2, 0]);
    expect(tableOf().teachAgain).toEqual([]);
  });

  test('the CSV starts no formula in an Excel that splits on semicolons', () => {
    const csv = classCsv('Week;=1+1', [{ forms: ['aud'], meaning: 'hear;@x; listen' }], tableOf(code));
    expect(csv).toContain(`"Week;'=1+1"`);
    expect(csv).toContain("hear;'@x; listen");
  });

  test('the CSV keeps text as text', () => {
    const roots = ['-struct', 'aud', 'bio'].map((form) => ({ forms: [form], meaning: 'a, "b"' }));
    const names = ['@Zoë', '=1+1', '007', 'May 5', 'Zoë "Z", Jr'];
    const csv = classCsv('+Week 1', roots, tableOf(...names.map((nickname) => codeOf({ nickname }))));
    expect(csv).toMatch(/^\ufeff"Nickname",.*\r\n/);
    const [headings, ...rows] = Papa.parse(csv.trim()).data;
    expect(headings[5]).toBe(`'-struct (a, "b") right`);
    expect(rows.map(([name]) => name)).toEqual(["'@Zoë", "'=1+1", "'007", "'May 5", 'Zoë "Z", Jr']);
    expect(rows[0].slice(1)).toEqual([
      "'+Week 1",
      '2',
      '194',
      '72',
      '11',
      '1',
      '2',
      '',
      '',
      '',
      '130',
      '12',
      '40',
    ]);
  });
});
