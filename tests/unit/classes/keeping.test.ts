// Classes through tabs, devices and deletions.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { codeOf, LINK_1, tally } from '../assignments/samples';
import { exportFile, importFile, openArcade, withDatabase } from '../records/device';

const { id } = LINK_1;
const listed = (...names) =>
  names.map((name) => ({ name, email: `${name.split(' ')[1].toLowerCase()}@x.example` }));
const row = (beside, nickname, change = {}) => `${beside}\t${codeOf({ nickname, ...change })}`;

// Each reading of the clock is later than the last, as it is between a person's clicks.
let clock = 0;
beforeEach(() => {
  clock = new Date(2027, 0, 20).getTime();
  vi.spyOn(Date, 'now').mockImplementation(() => ++clock);
});
afterEach(() => vi.restoreAllMocks());

async function openDesk(storage) {
  const arcade = await openArcade(storage);
  const desk = {
    ...(await import('../../../src/teacher/store/shelf')),
    ...(await import('../../../src/teacher/store/kinds')),
    ...(await import('../../../src/teacher/roster/roster')),
    ...(await import('../../../src/teacher/roster/erase')),
    ...(await import('../../../src/teacher/inbox/collect')),
    ...(await import('../../../src/teacher/inbox/sort-codes')),
    ...(await import('../../../src/teacher/store/collected')),
    ...(await import('../../../src/teacher/gradebook/book')),
    ...(await import('../../../src/teacher/gradebook/book-csv')),
  };
  return {
    ...desk,
    arcade,
    backup: () => exportFile(arcade, true),
    take: async (file) => (await importFile(arcade, file, desk.KINDS), desk.sweepDeleted()),
    student: async (name) => desk.studentsOf(await desk.readClasses()).find((one) => one.name === name),
    /** Each class's students, with their grades. */
    async books() {
      await desk.sortShelf();
      const books = await Promise.all((await desk.readClasses()).map((group) => desk.readBook(group)));
      return books.map(({ rows }) =>
        rows.map(({ student, cells }) =>
          [student.label, ...cells.map(({ grade }) => grade ?? '-')].join(' '),
        ),
      );
    },
  };
}

async function deskWithClasses() {
  const desk = await openDesk();
  await desk.saveAssignment(LINK_1.assignment);
  const first = await desk.addClass('Otters', listed('Ann Lee', 'Ben Okafor', 'Cy Diaz'));
  const second = await desk.addClass('Wrens', listed('Di Novak'));
  await desk.collectText(row('lee@x.example', 'Fox'));
  return { ...desk, first, second };
}

const stored = async () => JSON.stringify(await withDatabase((database) => database.getAll('entries')));

// `codeOf` catches 11 of 14 in every round, which is 79.
test('version 2 opens', async () => {
  const desk = await openDesk();
  await desk.take(new File([readFileSync('tests/fixtures/classes/classes-v2.json')], 'backup.json'));
  expect(await desk.books()).toEqual([['Ann Lee 79', 'Ben Okafor 79', 'Cy Diaz -']]);
});

test('two devices agree, whichever takes the other’s backup', async () => {
  const school = await deskWithClasses();
  const home = await openDesk();
  school.arcade.focus();
  const start = await school.backup();
  await school.changeStudent((await school.student('Cy Diaz')).id, { name: 'Cyrus Diaz' });
  await school.collectText(row('Ben Okafor', 'Owl'));
  await school.books();
  const fromSchool = await school.backup();
  home.arcade.focus();
  await home.take(start);
  await home.collectText(row('Cy Diaz', 'Bee'));
  await home.books();
  await home.changeStudent((await home.student('Cy Diaz')).id, { classId: school.second, order: 9 });
  await home.addStudents((await home.readClasses())[0], listed('Ann Lee', 'Eve Kim'));
  const fromHome = await home.backup();

  const expected = [
    ['Ann Lee 79', 'Ben Okafor 79', 'Eve Kim 0'],
    ['Di Novak -', 'Cyrus Diaz 79'],
  ];
  await home.take(fromSchool);
  expect(await home.books()).toEqual(expected);
  school.arcade.focus();
  await school.take(fromHome);
  await school.take(start);
  expect(await school.books()).toEqual(expected);
});

test('of two tabs’ answers the later holds, and codes that followed an answer follow its correction', async () => {
  const a = await deskWithClasses();
  const b = await openDesk(a.arcade.storage);
  const next = (await a.saveAssignment({ ...LINK_1.assignment, title: 'Next' })).slice(-7);
  await a.collectText([row('', 'Tiger'), row('', 'Tiger', { assignmentId: next })].join('\n'));
  const [{ code }] = (await b.sortCodes(id)).doubtful;
  await a.answer([[code, (await a.student('Ben Okafor')).id]]);
  expect((await a.books())[0]).toEqual(['Ann Lee 79 0', 'Ben Okafor 79 79', 'Cy Diaz 0 0']);
  const undo = await b.answer([[code, (await b.student('Cy Diaz')).id]]);
  expect((await b.books())[0]).toEqual(['Ann Lee 79 0', 'Ben Okafor 0 0', 'Cy Diaz 79 79']);
  await undo();
  expect((await b.books())[0]).toEqual(['Ann Lee 79', 'Ben Okafor 0', 'Cy Diaz 0']);
});

test('a class that comes after its codes finds them, even those put down to nobody', async () => {
  const desk = await deskWithClasses();
  await desk.collectText([row('kim@x.example', 'Elk'), row('Flo Park', 'Emu')].join('\n'));
  await desk.answer([[(await desk.sortShelf()).doubtful[0].code, '']]);
  await desk.addClass('Yaks', listed('Eve Kim', 'Flo Park'));
  expect((await desk.books())[2]).toEqual(['Eve Kim 79', 'Flo Park 79']);
  await desk.deleteClass((await desk.readClasses())[2].id);
  expect(await stored()).not.toContain('kim@');
});

test('a code and its assignment take their marks with them, and bring them back', async () => {
  const desk = await deskWithClasses();
  const before = await desk.books();
  const [code] = await desk.readCodes(id);
  for (const remove of [() => desk.removeCodes(id, [code.id]), () => desk.deleteAssignment(id)]) {
    const undo = await remove();
    expect(await stored()).not.toContain('RAIN2');
    await undo();
    expect(await desk.books()).toEqual(before);
  }
});

test('deleting a class removes all of it, also what another device added meanwhile', async () => {
  const school = await deskWithClasses();
  await school.collectText(
    [
      row('Benny Okafor', 'Owl'),
      'Cy Diaz\tRAIN2-CUT',
      row('Cy Diaz', 'Bee', { assignmentId: '0000abc' }),
      row('Di Novak', 'Emu'),
    ].join('\n'),
  );
  const before = await school.books();
  const start = await school.backup();
  const theirs = /Otters|Ann Lee|okafor|diaz|lee@|fox|Eve Kim/i;
  const undo = await school.deleteClass(school.first);
  expect(await stored()).not.toMatch(theirs);
  await undo();
  await school.sweepDeleted();
  expect([await school.books(), (await school.readCodes(id)).length]).toEqual([before, 4]);

  await school.deleteClass(school.first);
  const deletion = await exportFile(school.arcade);
  const home = await openDesk();
  await home.take(start);
  await home.addStudents((await home.readClasses())[0], listed('Eve Kim'));
  await home.collectText([row('Eve Kim', 'Elk'), row('Ann Lee', 'Fox', { seconds: 9 })].join('\n'));
  await home.books();
  const fromHome = await home.backup();
  await home.take(deletion);
  expect([await home.books(), theirs.exec(await stored())?.[0]]).toEqual([[['Di Novak 79']], undefined]);
  school.arcade.focus();
  await school.take(fromHome);
  expect([await school.books(), theirs.exec(await stored())?.[0]]).toEqual([[['Di Novak 79']], undefined]);
});

test('a class that comes back while codes are being sorted loses none to a namesake', async () => {
  const desk = await deskWithClasses();
  await desk.collectText(row('Ben Okafor', 'Owl'));
  await desk.books();
  await desk.addClass('Yaks', listed('Ben Okafor'));
  const before = await desk.books();
  const undo = await desk.deleteClass(desk.first);
  await Promise.all([desk.sortShelf(), undo()]);
  desk.settled.clear();
  expect(await desk.books()).toEqual(before);
});

test('a deletion that comes by backup takes the names at once, with the desk closed', async () => {
  const school = await deskWithClasses();
  await school.books();
  const start = await school.backup();
  await school.deleteClass(school.first);
  const deletion = await exportFile(school.arcade);
  const home = await openDesk();
  await home.take(start);
  await importFile(home.arcade, deletion, home.KINDS);
  await expect.poll(stored, { timeout: 30_000 }).not.toMatch(/Otters|Ann Lee|lee@|Okafor/);
  expect(await stored()).toContain('Di Novak');
});

test('an import says what it brings and takes in a teacher’s words', async () => {
  const school = await deskWithClasses();
  await school.books();
  const start = await school.backup();
  await school.deleteClass(school.first);
  const deletion = await school.backup();
  const home = await openDesk();
  expect((await importFile(home.arcade, start, home.KINDS)).entries).toMatch(
    /^1 assignment, 1 turn-in code, 2 classes, 4 students, \d other records$/,
  );
  expect((await importFile(home.arcade, deletion, home.KINDS)).removals).toMatch(
    /^1 turn-in code, 1 class, 3 students, \d other records$/,
  );
});

test('a device that never had the class keeps no name beside its deleted codes', async () => {
  const school = await deskWithClasses();
  await school.collectText(row('Ben Okafor', 'Owl'));
  await school.books();
  await school.deleteClass(school.first);
  const deletion = await exportFile(school.arcade);
  const home = await openDesk();
  await home.saveAssignment(LINK_1.assignment);
  await home.collectText(row('lee@x.example', 'Fox'));
  await home.take(deletion);
  expect(await stored()).not.toContain('lee@');
  await home.collectText([row('Ben Okafor', 'Owl'), row('Di Novak', 'Emu')].join('\n'));
  expect((await stored()).match(/Okafor|Novak/g)).toEqual(['Novak']);
});

test('work is late only if its timestamp must be, and missing only once it is due', async () => {
  const desk = await deskWithClasses();
  await desk.saveAssignment({ ...LINK_1.assignment, due: '2027-02-03' });
  const states = async (now) => {
    await desk.sortShelf();
    const { rows } = await desk.readBook((await desk.readClasses())[0], now);
    return rows.map(({ cells: [{ state, isLate }], average }) => `${isLate ? 'late' : state} ${average}`);
  };
  expect(await states(new Date(2027, 1, 3, 23).getTime())).toEqual([
    'done 79',
    'awaited undefined',
    'awaited undefined',
  ]);
  clock = new Date(2027, 5, 1).getTime();
  await desk.collectText(
    [row('2/3/2027 9:14\tBen Okafor', 'Owl'), row('2/4/2027 9:14\tlee@x.example', 'Fox')].join('\n'),
  );
  expect(await states(clock)).toEqual(['late 79', 'done 79', 'missing 0']);
  await desk.collectText(row('2/14/2027 9:14\tBen Okafor', 'Owl again'));
  expect((await states(clock))[1]).toBe('done 79');
});

test('the CSV has a column a week, by due dates or else timestamps, though all was made on one day', async () => {
  const desk = await openDesk();
  await desk.addClass('Otters', listed('Ann Lee', 'Ben Okafor'));
  // Each has its title, due date, timestamp, and Ann's catches of 10.
  const work = [
    ['Undated', '', '', 5],
    ['Sent', '', '2/17/2027 9:14', 6],
    ['Next Monday', '2027-02-08', '', 7],
    ['Monday', '2027-02-01', '', 8],
    ['Sunday', '2027-02-07', '', 9],
  ];
  const rows = [];
  for (const [title, due, sent, right] of work) {
    const assignmentId = (await desk.saveAssignment({ ...LINK_1.assignment, title, due })).slice(-7);
    const tallies = new Map([[0, tally(right, 10 - right, 0)]]);
    rows.push(row(`${sent}\tAnn Lee`, 'Fox', { assignmentId, tallies }));
    if (title === 'Monday') rows.push(row('Ben Okafor', 'Owl', { assignmentId, tallies }));
  }
  clock = new Date(2027, 2, 1).getTime();
  await desk.collectText(rows.join('\n'));
  await desk.sortShelf();
  const book = await desk.readBook((await desk.readClasses())[0]);
  expect(desk.bookRows(book, desk.eachWeek(book)).map((cells) => cells.slice(2, -1))).toEqual([
    [
      'Undated (Jan 20)',
      'Week of Feb 1: Monday + Sunday (averaged)',
      'Week of Feb 8: Next Monday',
      'Week of Feb 15: Sent',
      'Average',
    ],
    [50, 85, 70, 60, 70],
    [0, 40, 0, 0, 16],
  ]);
});

test('deleting a class spares the codes of other children with names like theirs', async () => {
  const desk = await deskWithClasses();
  const others = [row('Ben Marsh', 'Elk'), row('', 'Annie'), row('Cy Diaz\tcy@other.example', 'Emu')];
  await desk.collectText(
    [
      ...others,
      row('ben.okafor@home.example', 'Owl'),
      row('Ben O', 'Yak'),
      row('Junior\tOtters', 'Ben'),
    ].join('\n'),
  );
  await desk.answer([[(await desk.sortShelf()).doubtful[2].code, '']]);
  await desk.deleteClass(desk.first);
  expect((await desk.readCodes(id)).map(({ turnIn }) => turnIn.nickname)).toEqual(['Elk', 'Annie', 'Emu']);
});

test('of two goes the book counts the later, even if she was asked about the earlier', async () => {
  const desk = await deskWithClasses();
  const again = { tallies: new Map([[0, tally(9, 1, 0)]]) };
  await desk.collectText([row('Benny', 'Elk'), row('Ben Okafor', 'Owl', again)].join('\n'));
  await desk.answer([[(await desk.sortShelf()).doubtful[0].code, (await desk.student('Ben Okafor')).id]]);
  expect((await desk.books())[0][1]).toBe('Ben Okafor 90');
});

test('the table that an after check is compared with can be one class’s', async () => {
  const desk = await deskWithClasses();
  await desk.collectText([row('Di Novak', 'Emu'), row('Di Novak', 'Emu at home')].join('\n'));
  const { readTable } = await import('../../../src/teacher/inbox/named-table');
  const names = async (group) => (await readTable(id, group)).students.map(({ nickname }) => nickname);
  expect(await names()).toEqual(['Ann Lee', 'Di Novak']);
  expect(await names((await desk.readClasses())[1])).toEqual(['Di Novak']);
});

test('next week’s whole sheet leaves a deleted class out, until she asks for its codes back', async () => {
  const desk = await deskWithClasses();
  const sheet = [row('lee@x.example', 'Fox'), row('Di Novak', 'Wren')].join('\n');
  await desk.collectText(sheet);
  await desk.books();
  await desk.deleteClass(desk.second);

  await desk.collectText(`${sheet}\n${row('Ben Okafor', 'Owl')}`, id);
  expect(desk.filingNote.value.text).toBe(
    'Added 1 code, and left out 1 repeat.\nLeft out 1 code that you had removed.',
  );
  expect(await stored()).not.toContain('Novak');

  await desk.filingNote.value.bringBack();
  expect(await desk.readCodes(id)).toHaveLength(3);
  expect(desk.filingNote.value.bringBack).toBeUndefined();
});

const DAY = 24 * 60 * 60 * 1000;

test('a newcomer owes no earlier work, until she says that he was there', async () => {
  const desk = await deskWithClasses();
  clock += 7 * DAY;
  await desk.addStudents((await desk.readClasses())[0], listed('Ann Lee', 'Eve Kim'));
  await desk.changeStudent((await desk.student('Di Novak')).id, { classId: desk.first, order: 9 });
  const next = (await desk.saveAssignment({ ...LINK_1.assignment, title: 'Next' })).slice(-7);
  await desk.collectText(row('Ann Lee', 'Fox', { assignmentId: next }));
  expect((await desk.books())[0].slice(2)).toEqual(['Cy Diaz 0 0', 'Eve Kim - 0', 'Di Novak - 0']);

  for (const name of ['Eve Kim', 'Di Novak'])
    await desk.changeStudent((await desk.student(name)).id, { joined: '' });
  await desk.changeStudent((await desk.student('Cy Diaz')).id, { joined: '2099-01-01' });
  expect((await desk.books())[0].slice(2)).toEqual(['Cy Diaz - -', 'Eve Kim 0 0', 'Di Novak 0 0']);
  await desk.changeStudent((await desk.student('Ann Lee')).id, { joined: '2099-01-01' });
  expect((await desk.books())[0][0]).toBe('Ann Lee 79 79');
});

test('a roster that is typed in late, or in pieces, counts everyone', async () => {
  const desk = await deskWithClasses();
  await desk.collectText([row('Di Novak', 'Emu'), row('Flo Park', 'Yak')].join('\n'));
  clock += 7 * DAY;
  await desk.addClass('Yaks', listed('Flo Park', 'Gus Roy', 'Hal Wu'));
  const [, wrens, yaks] = await desk.readClasses();
  await desk.addStudents(yaks, listed('Ivy Ng'));
  await desk.addStudents(wrens, listed('Jo Bell', 'Kit Young'));
  expect((await desk.books()).slice(1)).toEqual([
    ['Di Novak 79', 'Jo Bell 0', 'Kit Young 0'],
    ['Flo Park 79', 'Gus Roy 0', 'Hal Wu 0', 'Ivy Ng 0'],
  ]);
});

test('of many Mayas she is offered those of the class on the form, or first those who have not turned in', async () => {
  const desk = await deskWithClasses();
  await desk.addClass('Period 1', listed('Maya A', 'Maya B', 'Maya C', 'Maya D'));
  await desk.addClass('Period 4', listed('Maya E'));
  const rows = [
    row('Maya\t4th period', 'Elk'),
    row('Maya', 'Emu'),
    row('Maya A', 'Owl'),
    row('Maya B', 'Yak'),
  ];
  await desk.collectText(rows.join('\n'));
  const { doubtful } = await desk.sortShelf();
  expect(doubtful.map(({ likely }) => likely.map(({ name }) => name.at(-1)).join(''))).toEqual(['E', 'CDEA']);
});

test('a nickname that is a first name neither hides its namesakes nor crosses to another class', async () => {
  const desk = await deskWithClasses();
  await desk.addClass('Period 1', listed('Finn Fraser', 'Sam Smith'));
  await desk.addClass('Period 2', listed('Finn Kato'));
  await desk.collectText([row('Finn Fraser', 'Finn'), row('Sam Smith', 'Tiger')].join('\n'));
  await desk.books();
  const assignmentId = (await desk.saveAssignment({ ...LINK_1.assignment, title: 'Next' })).slice(-7);
  const rows = [
    row('finn@home.example\tfinn', 'Finn', { assignmentId }),
    row('Period 2', 'Tiger', { assignmentId }),
    row('Sam Jones', 'Elk'),
  ];
  await desk.collectText(rows.join('\n'));
  const { doubtful } = await desk.sortShelf();
  expect(doubtful.map(({ likely, isTaken }) => [likely.map(({ name }) => name).join(), isTaken])).toEqual([
    ['Sam Smith', true],
    ['Finn Fraser,Finn Kato', false],
    ['Sam Smith', false],
  ]);
});

test('making an after check or a review again keeps the due date that she gave it', async () => {
  const desk = await openDesk();
  const address = await desk.saveIfNew(LINK_1.assignment);
  await desk.saveAssignment({ ...LINK_1.assignment, due: '2027-02-03' });
  const dated = await desk.readShelf();
  expect([await desk.saveIfNew(LINK_1.assignment), await desk.readShelf()]).toEqual([address, dated]);
});

test('two assignments of one title are told apart in the book and in what a paste says', async () => {
  const desk = await deskWithClasses();
  const copy = (await desk.saveAssignment({ ...LINK_1.assignment, levels: 9 })).slice(-7);
  await desk.collectText(
    [row('Ann Lee', 'Fox', { assignmentId: copy }), row('Cy Diaz', 'Bee')].join('\n'),
    id,
  );
  await desk.sortShelf();
  const { title } = LINK_1.assignment;
  const { columns } = await desk.readBook((await desk.readClasses())[0]);
  expect(columns.map((column) => column.title)).toEqual([title, `${title} (2)`]);
  expect(desk.filingNote.value.text).toBe(`Added 1 code.\nFiled 1 code under “${title} (2)”.`);
});
