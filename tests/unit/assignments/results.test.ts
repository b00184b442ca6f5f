import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { openAssignment } from '../../../src/assignments/open-assignment';
import { classRows } from '../../../src/teacher/gradebook/results/class-csv';
import { csvOf } from '../../../src/teacher/kit/csv';
import { learningOf, weakestOf } from '../../../src/teacher/gradebook/parts';
import { resultsOf } from '../classes/results-of';
import { bank } from '../../../src/words/bank/bank';
import { answersOf, codeOf, fixture, LINK_1, LINK_2, tally } from './samples';

const classCsv = (...given) => csvOf(classRows(...given));
const rainAlone = openAssignment(bank, LINK_1.code);
const allSteps = openAssignment(bank, LINK_2.code);
const tableOf = (opened, ...lines) => resultsOf(opened.code, lines.join('\n'));
const rowsOf = (opened, ...lines) =>
  Papa.parse(classCsv(opened, tableOf(opened, ...lines).rows).trim(), { header: true }).data;
const levels = (done) => ({ rain: { done, total: 3 } });

const triesOf = ({ rows }) =>
  rows.map(({ label, cell }) => `${label} ${cell.counted.turnIn.progress.rain.done} of ${cell.tries.length}`);

describe('who is who, with no roster', () => {
  test('every code is counted or listed', () => {
    const results = tableOf(
      rainAlone,
      codeOf({ nickname: 'Sam', playerTag: 1, runTag: 1 }),
      codeOf({ nickname: 'sam', playerTag: 1, runTag: 2, progress: levels(1) }),
      codeOf({ nickname: 'Sam', playerTag: 9, runTag: 3, progress: levels(2) }),
      `From Liam: ${codeOf({ nickname: 'Liam' }).slice(0, -9)}`,
      codeOf({ nickname: 'Kai', tallies: new Map([[3, tally(1, 1, 1)]]) }),
    );
    expect(triesOf(results)).toEqual(['Sam 3 of 2', 'Sam (2) 2 of 1']);
    expect([results.damaged[0].submissions[0].line, results.unreadable[0].line]).toEqual([4, 5]);
  });

  test('a retyped nickname is one student, and two students whose player tags collide are two', () => {
    const results = tableOf(
      rainAlone,
      codeOf({ nickname: 'Adda', playerTag: 1, runTag: 5, progress: levels(2) }),
      codeOf({ nickname: 'Ben', playerTag: 1, runTag: 6 }),
      codeOf({ nickname: 'Ada', playerTag: 1, runTag: 5 }),
    );
    expect(triesOf(results)).toEqual(['Ada 3 of 2', 'Ben 3 of 1']);
  });

  test('version 1 codes count beside later ones, and a nickname retyped in them is one student too', () => {
    const { code, retyped } = fixture('hand-ins-v1-retyped');
    const { rows } = tableOf(rainAlone, code, retyped, codeOf({ nickname: 'Ben' }));
    expect(rows.map(({ label }) => label)).toEqual(['Ben', 'Zoe M']);
  });
});

describe('what to teach again', () => {
  const tallies = new Map([tally(7, 2, 1), tally(15, 0, 5), tally(5, 5, 0)].entries());
  const weakest = ({ rows }) => weakestOf(learningOf(rows.map(({ cell }) => [cell])).partResults);

  test('with no Check it rests on the catching, weakest first', () => {
    const names = Array.from({ length: 300 }, (_, n) => `Student ${n}`);
    const results = tableOf(rainAlone, ...names.map((nickname) => codeOf({ nickname, tallies })));
    expect(results.rows.map(({ label }) => label)).toEqual(names);
    expect(weakest(results).map(({ part }) => rainAlone.parts.findIndex(({ id }) => id === part.id))).toEqual(
      [2, 0],
    );
  });

  test('with a Check it rests on that alone', () => {
    const checked = ['11 10 11', '11 11 11', '11 01 11', '10 00 11'].map((marks, n) =>
      codeOf({ assignmentId: LINK_2.id, nickname: `Student ${n}`, tallies, answers: answersOf(marks) }),
    );
    expect(weakest(tableOf(allSteps, ...checked))).toMatchObject([{ known: { right: 1, of: 4 }, unsure: 2 }]);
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
      '2,194,72,11,1,2,,,,130,12,40,0,Gentle,Rain (2 of 3 done),48,Unfinished, Gentle',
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
