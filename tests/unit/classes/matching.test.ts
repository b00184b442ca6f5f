import { expect, test } from 'vitest';
import { dayTextOf } from '../../../src/platform/days';
import { readCodes } from '../../../src/teacher/inbox/jobs';
import { arrivalsOfLines } from '../../../src/teacher/inbox/read-codes';
import { timesOf } from '../../../src/teacher/inbox/timestamps';
import { keyOf, sendersOf } from '../../../src/teacher/store/book/facts';
import { sendersIn } from '../../../src/teacher/store/book/owners';
import { matchOf } from '../../../src/teacher/store/decisions';
import { submissionOf } from '../../../src/teacher/store/submissions';
import { codeOf } from '../assignments/samples';

const NOW = new Date(2027, 5, 1).getTime();
const dated = (value) => ({ value, date: 1 });
const classes = ['Period 1', 'Period 3'].map((id) => ({
  id,
  added: 1,
  name: dated(id),
  sameAs: dated(''),
  excuses: {},
}));
const students = [
  ['Maya Patel', 'mp@x.example'],
  ['Maya Chen', '', 'Period 3'],
  ['Zoë O’Neil', 'zo@x.example'],
  ['Ann Lee', ''],
  ['Mary Ann Lee', ''],
  ['Robert Hall', ''],
  ['Daniel Roy', 'roy@x.example'],
  ['Daniela Roy', 'roy@x.example'],
].map(([id, email, classId = 'Period 1'], order) => ({
  id,
  added: order,
  origin: { classId, name: id, namesake: 1 },
  names: [dated(id)],
  emails: [dated(email)],
  details: { sisId: dated(`100${order}`) },
  sameAs: dated(''),
  enrollments: { own: dated({ classId, from: '', until: '', order }) },
}));

let players = 0;
/** From a new player, unless one is given. A `player` with a "/" is an old code's. */
function sent(context, nickname = 'Fox', player = String(++players)) {
  const [arrival] = arrivalsOfLines(
    [{ context, code: codeOf({ nickname, seconds: ++players }), line: 1 }],
    NOW,
  );
  return { ...submissionOf(arrival, 1, ''), player };
}

/** `said` are earlier codes, each with her answer if she gave one. */
function known(code, said = []) {
  const senders = sendersOf([code, ...said.map(([one]) => one)]);
  const matches = said
    .filter(({ length }) => length > 1)
    .map(([one, id]) => ({ ...matchOf(one, id, 99), id: keyOf(one) }));
  const { ownerOf, roll } = sendersIn({ classes, students, senders, matches });
  const owner = ownerOf(senders[0], code.player);
  return {
    owner: owner?.id ?? owner,
    likely: roll
      .likely(code)
      .map(({ id }) => id)
      .sort(),
  };
}
const whose = (...given) => known(...given).owner;

test.each([
  ['1/8/2027 9:14:03\tMP@x.example\tMaya', 'Maya Patel'],
  ['2027/01/08 9:14:03 AM EST\tchen, maya\tPeriod 3', 'Maya Chen'],
  ['Zoe\tONeil', 'Zoë O’Neil'],
  ['Ann Lee:', 'Ann Lee'],
  ['Mary\tAnn Lee', 'Mary Ann Lee'],
  ['Robert Hall <rob@home.example>', 'Robert Hall'],
  ['1005', 'Robert Hall'],
  ['1005\tAnn Lee', 'Ann Lee'],
  ['roy@x.example\tDaniela', 'Daniela Roy'],
])('%s is %s', (line, name) => expect(whose(sent(line))).toBe(name));

test.each([
  ['a first name of two students', 'Maya', ['Maya Chen', 'Maya Patel']],
  ['a first name, with the class', 'Maya\t3rd period', ['Maya Chen']],
  ['a first name of one', 'Zoe', ['Zoë O’Neil']],
  ['a misspelling', 'Rob Hal', ['Robert Hall']],
  ['a longer name', 'Jo Ann Lee', ['Ann Lee', 'Mary Ann Lee']],
  ['one student’s email and another’s name', 'mp@x.example\tMaya Chen', ['Maya Chen', 'Maya Patel']],
  ['one student’s email and another’s first name', 'mp@x.example\tRobert', ['Maya Patel', 'Robert Hall']],
  ['the email of twins', 'roy@x.example', ['Daniel Roy', 'Daniela Roy']],
  ['a stranger with a student’s number', '1005\tKit Young', []],
])('%s is asked, never guessed', (_case, line, likely) =>
  expect(known(sent(line))).toEqual({ owner: undefined, likely }),
);

test('an answer is remembered by player, email and name, and stretches no further', () => {
  const said = [[sent('bob@home.example\tBobby Hall\tPeriod 1', 'Tiger', '7'), 'Robert Hall']];
  for (const code of [sent('bob@home.example'), sent('Bobby Hall'), sent('', 'Tiger', '7')])
    expect(whose(code, said)).toBe('Robert Hall');
  const others = [
    sent('Period 1'),
    sent('', 'Tiger'),
    sent('Kit Young', 'Tiger', '7'),
    sent('Zoe', 'Tiger', '7'),
    sent('Period 3', 'Tiger', '7'),
    sent('bob@home.example\tZoe'),
  ];
  for (const code of others) expect(whose(code, said)).toBeUndefined();
  expect(whose(sent('Ann Lee', 'Tiger', '7'), said)).toBe('Ann Lee');
  expect(whose(sent('kit@x.example'), [[sent('kit@x.example', 'Kit'), '']])).toBe('');
});

test('a player whom the roster has named needs no name again', () => {
  expect(whose(sent('', 'Maya', '7'), [[sent('mp@x.example', 'Maya', '7')]])).toBe('Maya Patel');
  expect(whose(sent('', 'Maya', '8'), [[sent('mp@x.example', 'Maya', '7')]])).toBeUndefined();
  expect(whose(sent('', 'Zoe', '8'), [[sent('zo@x.example', 'Zoe', '7')]])).toBe('Zoë O’Neil');
});

test('a whole name inside a code is enough, unless what is beside it or her answer says otherwise', () => {
  for (const beside of ['', 'Maya']) expect(whose(sent(beside, 'maya chen'))).toBe('Maya Chen');
  expect(whose(sent('Robert', 'Maya Chen'))).toBeUndefined();
  expect(whose(sent('', 'Maya Chen', '7'), [[sent('Pip', 'Maya Chen', '7'), 'Ann Lee']])).toBe('Ann Lee');
});

test('a code with one student’s whole name in it, sent from another’s account, is asked about once', () => {
  const borrowed = () => sent('mp@x.example', 'Robert Hall', '7');
  expect(known(borrowed())).toEqual({ owner: undefined, likely: ['Maya Patel', 'Robert Hall'] });
  expect(whose(borrowed(), [[borrowed(), 'Robert Hall']])).toBe('Robert Hall');
  expect(whose(sent('mp@x.example', 'Maya'), [[borrowed(), 'Robert Hall']])).toBe('Maya Patel');
  expect(whose(sent('Mary Ann Lee', 'Ann Lee'))).toBe('Mary Ann Lee');
});

test('an old code goes by its nickname, unless another could own it or has used it too', () => {
  const [tiger, maya] = ['Tiger', 'Maya'].map((nickname) => [sent('', nickname, 'a/1'), 'Maya Chen']);
  expect(whose(sent('', 'TIGER', 'b/2'), [tiger])).toBe('Maya Chen');
  expect(whose(sent('', 'Tiger', 'b/2'), [tiger, [sent('', 'Tiger', 'b/3')]])).toBeUndefined();
  expect(whose(sent('', 'Maya', 'b/2'), [maya, [sent('Maya Patel', 'Pip', 'a/4')]])).toBeUndefined();
});

test('every code of a row has the row’s name, and a spoiled one is listed', async () => {
  const [one, two] = ['A', 'B'].map((nickname) => codeOf({ nickname }));
  const body = one.split('-')[1];
  const rows = [
    `Ann Lee\t"Here it is:\n${one}"\t${two}`,
    `Bo\t${body}\t`,
    `Cy\tRAIN2${body}\t`,
    `Di\t${one.slice(7).toLowerCase()}\t`,
  ];
  const found = await readCodes({ text: `Name\tWeek 1\tWeek 2\n${rows.join('\n')}` }, NOW);
  expect(found.map(({ line, name }) => `${line} ${name}`)).toEqual([
    '2 Ann Lee',
    '2 Ann Lee',
    '4 Bo',
    '5 Cy',
    '6 Di',
  ]);
});

test('an anonymous Microsoft form gives its own question’s name, and no row number as an id', async () => {
  const text = `ID\tStart time\tCompletion time\tEmail\tName\tName2\tHow was it?\tCode\n7\t3/14/27 9:00\t3/15/27 9:30\tanonymous\t\tAnn Lee\tFun\t${codeOf({ nickname: 'A' })}`;
  expect(await readCodes({ text }, NOW)).toMatchObject([
    { name: 'Ann Lee', email: undefined, id: undefined, time: [new Date(2027, 2, 15, 9, 30).getTime()] },
  ]);
});

test('a timestamp keeps both of its readings unless the sheet or the calendar settles it', () => {
  const days = (...stamps) => timesOf(stamps, NOW)[0].map(dayTextOf);
  expect(days('3/4/2027 9:14')).toEqual(['2027-03-04', '2027-04-03']);
  expect(days('3/4/27', '3/14/27')).toEqual(['2027-03-04']);
  expect(days('03/04/2027', '14/03/2027')).toEqual(['2027-04-03']);
  expect([days('3/9/2027'), days('03.04.2027'), days('')]).toEqual([['2027-03-09'], ['2027-04-03'], []]);
});

test.each([
  '4 Mar 2027 9:14:00',
  '04-Mar-27 9:14',
  'March 4, 2027 at 9:14 AM',
  '46450.3847222222',
  '2027-03-04\t9:14',
])('%s is a timestamp, and no clue to a name', (stamp) =>
  expect(sent(`${stamp}\tAnn Lee`)).toMatchObject({
    name: 'Ann Lee',
    times: [new Date(2027, 2, 4, 9, 14).getTime()],
  }),
);
