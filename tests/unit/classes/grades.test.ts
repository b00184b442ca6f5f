// The rules of grading, each through the events that once broke it.
import { describe, expect, test, vi } from 'vitest';
import { codeOf, tally } from '../assignments/samples';
import { assignmentOf, checkOf, clock, emptyDesk, listed, unmailed } from './desk';

const OTTERS = ['Ann Lee', 'Ben Okafor', 'Cy Diaz'];
const PAST = { due: '2027-01-15' };
const row = (name, id, right, change) => `${name}\t${checkOf(id, name.split(' ')[0], right, change)}`;

async function deskWithClasses() {
  const desk = await emptyDesk();
  const otters = await desk.addClass('Otters', listed(...OTTERS));
  const wrens = await desk.addClass('Wrens', listed('Di Novak'));
  const both = { audience: { classIds: [otters, wrens], studentIds: [] } };
  return { ...desk, otters, wrens, both, forOtters: { audience: { classIds: [otters], studentIds: [] } } };
}

describe('which try counts', () => {
  test.each([
    ['the time in the code', { checkedAt: 1_800_000_000_000 }, '', { checkedAt: 1_800_000_900_000 }, ''],
    ['the form’s timestamp', {}, '1/14/2027 9:14:03\t', {}, '2/14/2027 9:02:00\t'],
  ])(
    'the first finished Check, by %s, though the sheet is newest first',
    async (_by, first, sent, second, resent) => {
      const desk = await deskWithClasses();
      const id = await desk.set('Week 1', PAST);
      clock.set('2027-03-01');
      await desk.paste([
        resent + row('Ann Lee', id, 8, { ...second, playerTag: 7 }),
        sent + row('Ann Lee', id, 2, first),
      ]);
      const cellOf = async () => (await desk.book('Otters')).rows[0].cells[0];
      const cell = await cellOf();
      expect([cell.grade, desk.remarksOf(cell)]).toEqual([25, ['Other try: 100']]);
      await desk.chooseTry(await desk.student('Ann Lee'), id, cell.tries[1].id);
      expect((await cellOf()).grade).toBe(100);
    },
  );

  test('unfinished practice costs nothing, and an unfinished Check is 0 only once it is due', async () => {
    const desk = await deskWithClasses();
    const id = await desk.set('Week 1', { steps: ['meet', 'rain', 'check'], due: '2027-01-20' });
    await desk.paste([row('Ann Lee', id, 8), row('Ben Okafor', id, 0, { answers: new Map(), progress: {} })]);
    expect(await desk.grades('Otters')).toEqual(['Ann Lee 100 = 100', 'Ben Okafor - = -', 'Cy Diaz - = -']);
    expect(desk.remarksOf((await desk.book('Otters')).rows[0].cells[0])).toEqual(['Unfinished']);
    clock.set('2027-01-21');
    expect((await desk.grades('Otters'))[1]).toBe('Ben Okafor 0 = 0');
  });

  test('with no Check the furthest try counts, and a typed grade stands over it until it is cleared', async () => {
    const desk = await deskWithClasses();
    const assignmentId = await desk.set('Rain', { steps: ['rain'], levels: 4 });
    const rain = (done, right) =>
      codeOf({
        assignmentId,
        nickname: 'Ann',
        runTag: done,
        progress: { rain: { done, total: 4 } },
        tallies: new Map([[0, tally(right, 10 - right, 0)]]),
      });
    await desk.paste([`Ann Lee: ${rain(2, 8)}`, `Ann Lee: ${rain(1, 10)}`]);
    for (const [typed, shown] of [
      [90, 90],
      [null, 40],
    ]) {
      await desk.typeGrade(await desk.student('Ann Lee'), assignmentId, typed);
      expect((await desk.grades('Otters'))[0]).toBe(`Ann Lee ${shown} = ${shown}`);
    }
  });
});

describe('who owes it', () => {
  test('with no due date, missing work is blank until she closes it', async () => {
    const desk = await deskWithClasses();
    const id = await desk.set('Week 1', {}, desk.forOtters);
    await desk.paste(row('Ann Lee', id, 8));
    clock.set('2027-06-01');
    expect((await desk.grades('Otters'))[1]).toBe('Ben Okafor - = -');
    await desk.decide(await desk.saved(id), { closed: '2027-06-01' });
    expect((await desk.grades('Otters'))[1]).toBe('Ben Okafor 0 = 0');
  });

  test('a review is owed by those whom it is for, or by a class once most of it has turned it in', async () => {
    const desk = await deskWithClasses();
    const studentIds = await Promise.all(
      ['Ann Lee', 'Ben Okafor'].map(async (name) => (await desk.student(name)).id),
    );
    await desk.set('Chosen', PAST, { audience: { classIds: [], studentIds } });
    const id = await desk.set('Unnamed', PAST);
    await desk.paste(row('Ann Lee', id, 8));
    expect(await desk.grades('Otters')).toEqual([
      'Ann Lee 0 100 = 50',
      'Ben Okafor 0 - = 0',
      'Cy Diaz - - = -',
    ]);
    await desk.paste(row('Ben Okafor', id, 8));
    expect((await desk.grades('Otters'))[2]).toBe('Cy Diaz - 0 = 0');
  });

  test('a move changes no grade, excuse or zero, his own or a classmate’s', async () => {
    const desk = await deskWithClasses();
    const [done, , excused] = [
      await desk.set('Done', PAST),
      await desk.set('Missed', PAST, desk.forOtters),
      await desk.set('Excused', PAST),
    ];
    await desk.paste([row('Ann Lee', done, 8), row('Ben Okafor', excused, 2)]);
    await desk.excuse(await desk.group('Otters'), excused, true);
    await desk.move('Ben Okafor', 'Otters', 'Wrens');
    await desk.paste(row('Ben Okafor', done, 6));
    expect(await desk.grades('Wrens')).toEqual(['Di Novak - - - = -', 'Ben Okafor 75 0 25 = 38']);
    expect(await desk.grades('Otters')).toEqual(['Ann Lee 100 0 - = 50', 'Cy Diaz 0 0 - = 0']);
    expect((await desk.book('Otters')).former.map(({ average }) => average)).toEqual([37.5]);
  });

  test('one student in two classes has her grade in both, and no question', async () => {
    const desk = await deskWithClasses();
    await desk.addClass('Club', listed('Ann Lee', 'Eve Kim'));
    const id = await desk.set('Week 1', PAST);
    await desk.paste(['Ann Lee', 'Ben Okafor', 'Eve Kim'].map((name) => row(name, id, 8)));
    expect([
      (await desk.grades('Otters'))[0],
      (await desk.grades('Club'))[0],
      await desk.questions(),
    ]).toEqual(['Ann Lee 100 = 100', 'Ann Lee 100 = 100', []]);
    expect((await desk.results(id)).rows.filter(({ label }) => label === 'Ann Lee')).toHaveLength(1);
  });

  test('a newcomer owes no earlier work, but a roster that is typed in late or in pieces counts everyone', async () => {
    const desk = await deskWithClasses();
    await desk.set('Week 1', PAST, desk.both);
    clock.set('2027-02-01');
    await desk.update('Otters', listed('Eve Kim'));
    await desk.update('Wrens', listed('Di Novak', 'Jo Bell', 'Kit Young'));
    expect([(await desk.grades('Otters'))[3], (await desk.grades('Wrens'))[2]]).toEqual([
      'Eve Kim - = -',
      'Kit Young 0 = 0',
    ]);
  });
});

describe('whose it is', () => {
  test('“Maya” is asked about, is no zero meanwhile, and one answer holds for that player alone', async () => {
    const desk = await emptyDesk();
    const audience = {
      classIds: [await desk.addClass('Otters', unmailed('Maya Chen', 'Maya Patel'))],
      studentIds: [],
    };
    const [one, two] = [await desk.set('One', PAST, { audience }), await desk.set('Two', PAST, { audience })];
    await desk.paste(row('Maya', one, 8, { playerTag: 1 }));
    await desk.answer([[(await desk.questions())[0].submissions[0], (await desk.student('Maya Chen')).id]]);
    await desk.paste(row('Maya', two, 2, { playerTag: 2 }));
    expect(await desk.grades('Otters')).toEqual(['Maya Chen 100 - = 100', 'Maya Patel 0 - = 0']);
    const undo = await desk.answer([
      [(await desk.questions())[0].submissions[0], (await desk.student('Maya Patel')).id],
    ]);
    const filed = await desk.fileScan(checkOf(one, 'Maya', 4, { playerTag: 2 }));
    expect(filed).toMatchObject({ outcome: 'added', title: 'One', student: { name: 'Maya Patel' } });
    expect(await desk.grades('Otters')).toEqual(['Maya Chen 100 0 = 50', 'Maya Patel 50 25 = 38']);
    await undo();
    expect(await desk.questions()).toHaveLength(2);
  });

  test('one code from two students is asked about', async () => {
    const desk = await deskWithClasses();
    const code = checkOf(await desk.set('Week 1'), 'Fox', 8);
    await desk.paste([`Ann Lee\t${code}`, `Di Novak\t${code}`]);
    expect([await desk.grades('Wrens'), (await desk.questions()).length]).toEqual([['Di Novak = -'], 2]);
  });

  test('a class that comes after its codes finds them, even those put down to nobody', async () => {
    const desk = await deskWithClasses();
    const id = await desk.set('Week 1');
    await desk.paste([row('Eve Kim', id, 8), row('Flo Park', id, 4)]);
    await desk.answer([[(await desk.questions())[0].submissions[0], '']]);
    await desk.addClass('Yaks', listed('Eve Kim', 'Flo Park'));
    expect(await desk.grades('Yaks')).toEqual(['Eve Kim 100 = 100', 'Flo Park 50 = 50']);
  });
});

describe('averages and gains', () => {
  test('7 of 8 and 5 of 8 is 75', async () => {
    const desk = await deskWithClasses();
    await desk.paste([row('Di Novak', await desk.set('One'), 7), row('Di Novak', await desk.set('Two'), 5)]);
    expect(await desk.grades('Wrens')).toEqual(['Di Novak 88 63 = 75']);
  });

  test('a before never counts, and Results and the book compare the same students', async () => {
    const desk = await deskWithClasses();
    const before = await desk.set('Check', PAST, { ...desk.forOtters, isBefore: true });
    await desk.paste([row('Ann Lee', before, 2), row('Ben Okafor', before, 8)]);
    expect(await desk.grades('Otters')).toEqual(['Ann Lee 25 = -', 'Ben Okafor 100 = -', 'Cy Diaz - = -']);
    const after = await desk.set('After', { follows: before });
    await desk.paste([row('Ann Lee', after, 6), row('Cy Diaz', after, 1)]);
    const inBook = (await desk.book('Otters')).rows.map(({ cells }) => desk.gainOf(cells[1]));
    const inResults = (await desk.results(after)).rows.map(({ cell }) => desk.gainOf(cell));
    expect([inBook, inResults]).toEqual([
      [50, undefined, undefined],
      [50, undefined, undefined],
    ]);
    expect(desk.gainOf({ before: 50, score: 62.5 })).toBeUndefined();
  });
});

test.each([
  ['8:30 pm in New York, stamped in UTC', 'Timestamp\tName\tCode', '2027-03-13T01:30:00Z', false],
  ['Google’s own stamp', 'Timestamp\tName\tCode', '2027/03/12 10:30:00 PM PST', true],
  [
    'a Microsoft form begun on time',
    'ID\tStart time\tCompletion time\tName\tCode',
    '1\t3/12/27 9:00:00\t3/15/27 9:00:00',
    true,
  ],
  ['the same with no headings', '', '1\t3/12/27 9:00:00\t3/15/27 9:00:00', true],
  ['a date with dots and spaces', '', '14. 3. 2027 9:14:03', true],
  ['a date that could be December', '', '3/12/2027 23:59:00', false],
])('late goes by when it was sent: %s', async (_case, headings, stamp, isLate) => {
  vi.stubEnv('TZ', 'America/New_York');
  const desk = await deskWithClasses();
  const id = await desk.set('Week 1', { due: '2027-03-12' });
  clock.set('2028-01-01');
  await desk.paste([headings, `${stamp}\t${row('Di Novak', id, 8)}`]);
  const [cell] = (await desk.book('Wrens')).rows[0].cells;
  vi.unstubAllEnvs();
  expect(cell).toMatchObject({ grade: 100, isLate });
});

describe('assignments', () => {
  test('an older link, or the same review made again, leaves the due date alone', async () => {
    const desk = await emptyDesk();
    const id = await desk.set('Week 1', { due: '2027-02-03' });
    await desk.saveIfNew(assignmentOf('Week 1', PAST));
    expect((await desk.results(id)).assigned.opened.assignment.due).toBe('2027-02-03');
  });

  test('an edit starts from the assignment, and what she left unfinished is only offered', async () => {
    const desk = await emptyDesk();
    const { draft } = await desk.openNewList();
    await desk
      .unfinishedList('a')
      .write(desk.withChange({ draft, stamps: {} }, { ...draft, title: 'Left' }, Date.now()));
    const { fresh, left } = await desk.openEdit('a', draft);
    expect([
      (await desk.unfinishedList('a').write(fresh)).kept.draft.title,
      (await desk.unfinishedList('a').write(left)).kept.draft.title,
    ]).toEqual(['', 'Left']);
  });
});

describe('grades out', () => {
  test('the CSV has a column a week, by due dates or else timestamps', async () => {
    const desk = await deskWithClasses();
    const work = [
      ['Undated', '', '', 4],
      ['Sent', '', '2/17/2027 9:14\t', 5],
      ['Next', '2027-02-08', '', 6],
      ['Monday', '2027-02-01', '', 7],
      ['Sunday', '2027-02-07', '', 5],
    ];
    const rows = [];
    for (const [title, due, sent, right] of work)
      rows.push(sent + row('Di Novak', await desk.set(title, { due }), right));
    clock.set('2027-03-01');
    await desk.paste(rows);
    const book = await desk.book('Wrens');
    expect(desk.bookRows(book, desk.eachWeek(book)).map((cells) => cells.slice(2, -1))).toEqual([
      [
        'Undated (Jan 20)',
        'Week of Feb 1: Monday + Sunday (averaged)',
        'Week of Feb 8: Next',
        'Week of Feb 15: Sent',
        'Average',
      ],
      [50, 75, 75, 63, 68],
    ]);
  });

  test('Canvas gets its own ids, EX for an excuse, and no before', async () => {
    const desk = await emptyDesk();
    const ids = { id: '41', sisId: '007', login: 'alee' };
    const audience = {
      classIds: [await desk.addClass('Otters', [{ name: 'Ann Lee', email: '', ids }, ...listed('Bo Wu')])],
      studentIds: [],
    };
    await desk.set('Before', PAST, { audience });
    const [one, two] = [
      await desk.set('Quiz', PAST, { audience }),
      await desk.set('Quiz', { levels: 2 }, { audience }),
    ];
    await desk.paste(['Student ID\tCode', `007\t${checkOf(one, 'Fox', 7)}`]);
    await desk.excuse(await desk.student('Ann Lee'), two, true);
    expect(desk.canvasRows(await desk.book('Otters')).map(String)).toEqual([
      'Student,ID,SIS User ID,SIS Login ID,Section,Quiz,Quiz #2',
      'Points Possible,,,,,100,100',
      'Ann Lee,41,007,alee,Otters,88,EX',
      'Bo Wu,,,wu@x.example,Otters,0,',
    ]);
  });

  test('a column is in order of first or last names', async () => {
    const desk = await emptyDesk();
    await desk.addClass('Otters', [
      ...unmailed('Zoë Adams Jr.', 'Ana de la Rosa', 'Bo Wu'),
      { name: 'Cy Garcia Zane', email: '', lastName: 'Garcia Zane' },
    ]);
    const { rows } = await desk.book('Otters');
    const initials = (order) =>
      desk
        .inOrder(rows, order)
        .map(({ student }) => student.name[0])
        .join('');
    expect(['first', 'last', 'roster'].map(initials)).toEqual(['ABCZ', 'ZACB', 'ZABC']);
  });
});
