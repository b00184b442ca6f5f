import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { findTurnIns } from '../../../src/assignments/find-turn-ins';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { classRows } from '../../../src/teacher/gradebook/results/class-csv';
import { csvOf } from '../../../src/teacher/kit/csv';
import { classTable } from '../../../src/teacher/gradebook/results/class-table';
import { bank } from '../../../src/words/bank/bank';
import { answersOf, codeOf, fixture, LINK_1, LINK_2, tally } from './samples';

const classCsv = (...given) => csvOf(classRows(...given));
const rainAlone = openAssignment(bank, LINK_1.code);
const allSteps = openAssignment(bank, LINK_2.code);
const tableOf = (opened, ...lines) => classTable(opened, findTurnIns(lines.join('\n')));
const rowsOf = (opened, ...lines) =>
  Papa.parse(classCsv(opened, tableOf(opened, ...lines).students).trim(), { header: true }).data;
const levels = (done) => ({ rain: { done, total: 3 } });

describe('who is who', () => {
  test('every code is counted or listed', () => {
    const { students, setAside } = tableOf(
      rainAlone,
      codeOf({ nickname: 'Sam', playerTag: 1, runTag: 1 }),
      codeOf({ nickname: 'sam', playerTag: 1, runTag: 2, progress: levels(1) }),
      codeOf({ nickname: 'Sam', playerTag: 9, runTag: 3, progress: levels(2) }),
      `From Liam: ${codeOf({ nickname: 'Liam' }).slice(0, -9)}`,
      codeOf({ nickname: 'Kai', tallies: new Map([[3, tally(1, 1, 1)]]) }),
    );
    expect(students.map(({ nickname, progress }) => [nickname, progress.rain.done])).toEqual([
      ['Sam', 3],
      ['Sam (2)', 2],
    ]);
    expect(setAside.map(({ found, kind }) => `${found.line} ${kind}`).sort()).toEqual([
      '2 Repeat',
      '4 Damaged',
      '5 Damaged',
    ]);
  });

  test('a retyped nickname is one student, and two students whose player tags collide are two', () => {
    const { students, setAside } = tableOf(
      rainAlone,
      codeOf({ nickname: 'Adda', playerTag: 1, runTag: 5, progress: levels(2) }),
      codeOf({ nickname: 'Ben', playerTag: 1, runTag: 6 }),
      codeOf({ nickname: 'Ada', playerTag: 1, runTag: 5 }),
    );
    expect(students.map(({ nickname }) => nickname)).toEqual(['Ada', 'Ben']);
    expect(setAside[0].reason).toMatch(/^Ada also turned in as Adda, with Rain \(2 of 3 done\) still to do/);
  });

  test('version 1 codes count beside version 2, and a nickname retyped in them is one student too', () => {
    const { code, retyped } = fixture('hand-ins-v1-retyped');
    const { students } = tableOf(rainAlone, code, retyped, codeOf({ nickname: 'Ben' }));
    expect(students.map(({ nickname }) => nickname)).toEqual(['Ben', 'Zoe M']);
  });
});

describe('what to teach again', () => {
  const tallies = new Map([
    [0, tally(7, 2, 1)],
    [1, tally(15, 0, 5)],
    [2, tally(5, 5, 0)],
  ]);

  test('with no check it rests on the catching, weakest first', () => {
    const names = Array.from({ length: 300 }, (_, n) => `Student ${n}`);
    const table = tableOf(rainAlone, ...names.map((nickname) => codeOf({ nickname, tallies })));
    expect(table.students.map(({ nickname }) => nickname)).toEqual(names);
    expect(table.totals[0].tally).toEqual(tally(2100, 600, 300));
    expect(table.teachAgain.map(({ place }) => place)).toEqual([2, 0]);
  });

  test('with a check it rests on that alone', () => {
    const unchecked = codeOf({ nickname: 'Dee', tallies });
    const checked = ['11 10 11', '11 11 11', '11 01 11', '10 00 11'].map((marks, n) =>
      codeOf({ nickname: `Student ${n}`, tallies, answers: answersOf(marks) }),
    );
    expect(tableOf(allSteps, ...checked, unchecked).teachAgain).toEqual([
      { place: 1, share: { right: 1, of: 4 } },
    ]);
    expect(tableOf(allSteps, unchecked).teachAgain).toEqual([]);
  });
});

describe('the CSV', () => {
  test('a code of the first release has the same columns as any other', () => {
    const [row] = rowsOf(rainAlone, fixture('hand-in-v1').code);
    expect(Object.keys(row).slice(0, 6)).toEqual([
      'Nickname',
      'Assignment',
      'Levels cleared',
      'Seconds',
      'Catching %',
      'aud (hear) catches right',
    ]);
    expect(Object.values(row).slice(2).join()).toBe(
      '2,194,72,11,1,2,,,,130,12,40,0,Gentle,Rain (2 of 3 done)',
    );
  });

  test('the check comes first, and catching is named for what it is', () => {
    const [row] = rowsOf(allSteps, fixture('hand-in-v2').code);
    expect(Object.entries(row).slice(2, 5)).toEqual([
      ['Check %', '50'],
      ['Parts known', '1'],
      ['Parts asked', '3'],
    ]);
    expect(row).toMatchObject({
      'port (carry) answers right': '1',
      'Catching %': '72',
      'aud (hear) catches missed': '2',
      Hints: '3',
      Pace: 'Untimed',
    });
  });

  test('text stays text, also in an Excel that splits on semicolons', () => {
    const csv = csvOf([['@Zoë', '=1+1', '007', 'May 5', 'Zoë "Z", Jr', '-struct', 'Week;=1+1', 7]]);
    expect(csv).toBe(`\ufeff"'@Zoë","'=1+1","'007","'May 5","Zoë ""Z"", Jr","'-struct","Week;'=1+1",7\r\n`);
    expect(rowsOf(rainAlone, codeOf({ nickname: '=1+1' }))[0].Nickname).toBe("'=1+1");
  });
});
