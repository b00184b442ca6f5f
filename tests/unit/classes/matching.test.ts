import { expect, test } from 'vitest';
import { findTurnIns } from '../../../src/assignments/find-turn-ins';
import { createMatcher, matchOf } from '../../../src/teacher/inbox/matcher';
import { textOfSheets } from '../../../src/teacher/inbox/sheet-text';
import { daysOf } from '../../../src/teacher/inbox/timestamps';
import { readPastedBlocks } from '../../../src/files/read-blocks';
import { codeOf } from '../assignments/samples';

const STUDENTS = [
  ['Maya Patel', 'mp@x.example'],
  ['Maya Chen', ''],
  ['Zoë O’Neil', 'zo@x.example'],
  ['Ann Lee', ''],
  ['Mary Ann Lee', ''],
  ['Robert Hall', ''],
].map(([name, email]) => ({ id: name, name, email }));

const sent = (line, nickname = 'Fox') => ({ senders: line ? [line].flat() : [], turnIn: { nickname } });

/** `said` are her earlier answers: a line, a nickname and whose they were. */
function whose(code, said = [], isShared = false) {
  const rows = said.map(([line, nickname, id], at) => ({
    id: `m${at}`,
    data: matchOf(sent(line, nickname), id, 1),
  }));
  return createMatcher(STUDENTS, rows).verdict(code, isShared)?.pupilId;
}

test.each([
  ['1/8/2027 9:14:03\tMP@x.example\tMaya', 'Maya Patel'],
  ['2027/01/08 9:14:03 AM EST\tchen, maya\tPeriod 3', 'Maya Chen'],
  ['Zoe\tONeil', 'Zoë O’Neil'],
  ['Ann Lee:', 'Ann Lee'],
  ['Mary\tAnn Lee', 'Mary Ann Lee'],
  ['Robert Hall <rob@home.example>', 'Robert Hall'],
])('%s is %s', (line, name) => expect(whose(sent(line))).toBe(name));

test.each([
  ['a first name of two students', 'Maya', ['Maya Patel', 'Maya Chen']],
  ['a first name of one', 'Zoe', ['Zoë O’Neil']],
  ['a misspelling', 'Rob Hal', ['Robert Hall']],
  ['a longer name', 'Jo Ann Lee', ['Ann Lee', 'Mary Ann Lee']],
  ['one student’s email and another’s name', 'mp@x.example\tMaya Chen', ['Maya Patel', 'Maya Chen']],
  ['her name with an email that is not hers', 'other@x.example\tMaya Patel', ['Maya Patel']],
  ['one code from two students', ['Ann Lee', 'Robert Hall'], ['Ann Lee', 'Robert Hall']],
  ['a stranger', 'Kit Young', []],
])('%s is asked, never guessed', (_case, line, likely) => {
  expect(whose(sent(line))).toBeUndefined();
  expect(
    createMatcher(STUDENTS, [])
      .likely(sent(line))
      .map(({ id }) => id),
  ).toEqual(likely);
});

test('an answer is remembered by email, name and nickname, and stretches no further', () => {
  const said = [['bob@home.example\tBobby Hall\tPeriod Three', 'Tiger', 'Robert Hall']];
  for (const code of [sent('bob@home.example'), sent('Bobby Hall'), sent('', 'TIGER')])
    expect(whose(code, said)).toBe('Robert Hall');
  for (const code of [
    sent('Period Three'),
    sent('Kit Young', 'Tiger'),
    sent('kit@x.example', 'Tiger'),
    sent('Zoe', 'Tiger'),
  ])
    expect(whose(code, said)).toBeUndefined();
  expect(whose(sent('', 'Tiger'), said, true)).toBeUndefined();
  expect(whose(sent('Ann Lee', 'Tiger'), said)).toBe('Ann Lee');
  expect(whose(sent('kit@x.example'), [['kit@x.example', 'Kit', '']])).toBe('');
});

test('one student’s email with another’s first name is asked once', () => {
  const line = 'mp@x.example\tRobert';
  expect(whose(sent(line))).toBeUndefined();
  for (const name of ['Robert Hall', 'Maya Patel'])
    expect(whose(sent(line), [[line, 'Fox', name]])).toBe(name);
});

test('a first name that two share holds only once the other is known by another nickname', () => {
  const [chen, patel] = [
    ['Maya', 'Maya', 'Maya Chen'],
    ['Maya', 'Pip', 'Maya Patel'],
  ];
  expect(whose(sent('Maya', 'Maya'), [chen])).toBeUndefined();
  expect(whose(sent('Maya', 'Maya'), [chen, patel])).toBe('Maya Chen');
  expect(whose(sent('Maya', 'Pip'), [chen, patel])).toBe('Maya Patel');
  expect(whose(sent('', 'Maya'), [chen, ['', 'Maya', 'Maya Patel']])).toBeUndefined();
});

test('every code of a row has the row’s name, and a spoiled one is listed', () => {
  const [one, two] = ['A', 'B'].map((nickname) => codeOf({ nickname }));
  const body = one.split('-')[1];
  const rows = [
    `Ann Lee\t"Here it is:\n${one}"\t${two}`,
    `Bo\t${body}\t`,
    `Cy\tRAIN2${body}\t`,
    `Di\t${one.slice(7).toLowerCase()}\t`,
  ];
  const found = findTurnIns(textOfSheets(readPastedBlocks(`Name\tWeek 1\tWeek 2\n${rows.join('\n')}`)));
  expect(found.map(({ line, context, turnIn }) => [line, context.split('\t')[0], turnIn?.nickname])).toEqual([
    [2, 'Ann Lee', 'A'],
    [2, 'Ann Lee', 'B'],
    [4, 'Bo', undefined],
    [5, 'Cy', undefined],
    [6, 'Di', undefined],
  ]);
});

test('a timestamp keeps both of its readings unless the sheet or the calendar settles it', () => {
  const days = (...lines) => daysOf(lines, new Date(2027, 5, 1).getTime())[0];
  expect(days('3/4/2027 9:14')).toEqual(['2027-03-04', '2027-04-03']);
  expect(days('3/4/27', '3/14/27')).toEqual(['2027-03-04']);
  expect(days('03/04/2027', '14/03/2027')).toEqual(['2027-04-03']);
  expect(days('3/9/2027')).toEqual(['2027-03-09']);
  expect([days('2027/03/04 9:14:03 AM EST'), days('03.04.2027'), days('Ann Lee')]).toEqual([
    ['2027-03-04'],
    ['2027-04-03'],
    [],
  ]);
});

test.each(['4 Mar 2027 9:14:03', '04-Mar-27 9:14', 'March 4, 2027 at 9:14 AM', '46450.3847222222'])(
  '%s is a timestamp, and no clue to a name',
  (stamp) => {
    expect(daysOf([`${stamp}\tAnn Lee`], new Date(2027, 5, 1).getTime())).toEqual([['2027-03-04']]);
    expect(whose(sent(`${stamp}\tAnn Lee`))).toBe('Ann Lee');
  },
);
