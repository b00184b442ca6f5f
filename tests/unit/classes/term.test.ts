// A term's events, on two devices and in any order, give the book that a slow and obvious model gives.
import { expect, test } from 'vitest';
import { nextInt, seedRandom, shuffled } from '../../../src/core/random';
import { checkOf, clock, emailOf, emptyDesk, listed } from './desk';

const SEEDS = 12;
const TODAY = '2027-02-24';
const ROSTERS = {
  Otters: ['Ann Lee', 'Ben Okafor', 'Cy Diaz', 'Di Novak', 'Eve Kim'],
  Wrens: ['Flo Park', 'Gus Roy', 'Hal Wu', 'Ivy Ng', 'Eve Kim'],
  Yaks: ['Jo Bell', 'Kit Young'],
};
const dayOf = (date) => `2027-02-${String(date).padStart(2, '0')}`;

function termOf(seed) {
  const random = seedRandom(`term ${seed}`);
  const number = (low, high) => nextInt(random, low, high);
  const oneOf = (items) => items[number(0, items.length - 1)];
  const names = [...new Set(Object.values(ROSTERS).flat()), 'Lou Vance'];
  const weeks = [0, 1, 2, 3, 4].map((week) => ({
    title: `Week ${week}`,
    due: dayOf(5 + 5 * week),
    ...oneOf([
      {},
      {},
      { classes: ['Otters'] },
      { classes: ['Otters', 'Wrens'] },
      { chosen: ['Ben Okafor', 'Hal Wu'] },
    ]),
    isBefore: number(0, 5) === 0,
    isClosed: number(0, 1) === 0,
    isDeleted: number(0, 7) === 0,
  }));
  const tries = weeks.flatMap((week) =>
    names.flatMap((name) =>
      Array.from({ length: oneOf([0, 0, 1, 1, 2]) }, (_, place) => ({
        week,
        name,
        right: number(0, 8),
        playerTag: place,
        sent: `${dayOf(number(1, 23))}T0${place + 1}:00`,
        beside: oneOf([name, emailOf(name), name.split(' ').reverse().join(', ')]),
      })),
    ),
  );
  const decision = () => ({ week: oneOf(weeks), name: oneOf(ROSTERS[oneOf(['Otters', 'Wrens'])]) });
  return {
    weeks,
    tries,
    move: { name: oneOf(['Ann Lee', 'Ben Okafor']), day: dayOf(number(2, 23)) },
    newcomer: { name: 'Lou Vance', day: dayOf(number(2, 23)) },
    typed: { ...decision(), grade: number(0, 100) },
    excused: { ...decision(), name: oneOf(['Ann Lee', 'Ben Okafor']) },
    leftOut: oneOf(weeks),
  };
}

function modelOf({ weeks, tries, move, newcomer, typed, excused, leftOut }) {
  function classesOn(name, day) {
    if (name === move.name) return day > move.day ? ['Wrens'] : ['Otters'];
    if (name === newcomer.name) return day > newcomer.day ? ['Otters'] : [];
    return ['Otters', 'Wrens'].filter((group) => ROSTERS[group].includes(name));
  }
  const names = [...new Set([...ROSTERS.Otters, ...ROSTERS.Wrens, newcomer.name])];
  const firstTry = (name, week) =>
    tries
      .filter((one) => one.name === name && one.week === week)
      .sort((a, b) => a.sent.localeCompare(b.sent))[0];
  const scoreOf = (name, week) =>
    typed.name === name && typed.week === week
      ? typed.grade
      : firstTry(name, week) && firstTry(name, week).right * 12.5;
  const dayFor = (week) => (week.isClosed && TODAY < week.due ? TODAY : week.due);
  function isFor(group, week) {
    if (week.classes || week.chosen) return !!week.classes?.includes(group);
    const enrolled = names.filter((name) => classesOn(name, dayFor(week)).includes(group));
    return enrolled.filter((name) => scoreOf(name, week) !== undefined).length > enrolled.length / 2;
  }
  function rowOf(name, group) {
    const cells = weeks
      .filter(({ isDeleted }) => !isDeleted)
      .flatMap((week) => {
        // Eve is in both classes, and has a row in each. Anyone else has one row, wherever he has been.
        const then = name === 'Eve Kim' ? [group] : classesOn(name, dayFor(week));
        const owes = then.some((own) => isFor(own, week) || week.chosen?.includes(name));
        const isOnlyElsewhere =
          name === 'Eve Kim' && !owes && ['Otters', 'Wrens'].some((own) => isFor(own, week));
        const isLeftOut = week === leftOut && (then.length > 0 ? then : [group]).includes('Otters');
        const isZero = owes && (week.isClosed || week.due < TODAY) && !isLeftOut && !week.isBefore;
        const grade = scoreOf(name, week) ?? (isZero ? 0 : undefined);
        if (grade === undefined || isOnlyElsewhere || (excused.name === name && excused.week === week))
          return [];
        const isLate = (firstTry(name, week)?.sent.slice(0, 10) ?? '') > week.due;
        return { title: week.title, grade, isLate, isInAverage: !week.isBefore && !isLeftOut };
      });
    const counted = cells.filter(({ isInAverage }) => isInAverage);
    return {
      cells,
      average:
        counted.length > 0 ? counted.reduce((sum, { grade }) => sum + grade, 0) / counted.length : undefined,
    };
  }
  const bookOf = (group) =>
    Object.fromEntries(
      names
        .filter((name) => classesOn(name, TODAY).includes(group))
        .map((name) => [name, rowOf(name, group)]),
    );
  return { Otters: bookOf('Otters'), Wrens: bookOf('Wrens') };
}

async function booksAt(desk) {
  const books = {};
  for (const { name } of (await desk.readPeople()).classes) {
    const rows = (await desk.book(name)).rows.map(({ student, cells, average }) => {
      const graded = cells.filter(({ grade }) => grade !== undefined);
      return [
        student.name,
        {
          cells: graded.map(({ assigned, grade, isLate, isInAverage }) => ({
            title: assigned.title,
            grade,
            isLate,
            isInAverage,
          })),
          average,
        },
      ];
    });
    books[name] = Object.fromEntries(rows);
  }
  return books;
}

async function live({ weeks, tries, move, newcomer, typed, excused, leftOut }, random) {
  const desks = [await emptyDesk('home'), await emptyDesk()];
  const [home, school] = desks;
  const [ids, classIds] = [new Map(), {}];
  clock.set('2027-01-20');
  for (const [name, names] of Object.entries(ROSTERS))
    classIds[name] = await school.addClass(name, listed(...names));
  for (const week of weeks) {
    const studentIds = await Promise.all(
      (week.chosen ?? []).map(async (name) => (await school.student(name)).id),
    );
    const audience = { classIds: (week.classes ?? []).map((name) => classIds[name]), studentIds };
    ids.set(week, await school.set(week.title, { due: week.due }, { audience, isBefore: week.isBefore }));
  }
  await home.take(await school.backup());
  const rows = shuffled(random, tries).map(({ week, name, right, playerTag, sent, beside }) =>
    // Deleting a class takes a stranger's open questions too, unless his row names another class.
    [
      sent,
      beside,
      name === newcomer.name ? 'Otters' : '',
      checkOf(ids.get(week), name.split(' ')[0], right, { playerTag, runTag: playerTag }),
    ].join('\t'),
  );
  const isSameCell = typed.name === excused.name && typed.week === excused.week;
  const addNewcomer = [newcomer.day, (desk) => desk.update('Otters', listed(newcomer.name))];
  const events = [
    // The sheets overlap, so that most rows come twice.
    ...[0, 1, 2, 3].map((part) => [
      TODAY,
      (desk) => desk.paste(rows.filter((_, place) => place % 4 === part || place % 3 === part)),
    ]),
    [move.day, (desk) => desk.move(move.name, 'Otters', 'Wrens')],
    addNewcomer,
    addNewcomer,
    [
      TODAY,
      async (desk) =>
        isSameCell || desk.typeGrade(await desk.student(typed.name), ids.get(typed.week), typed.grade),
    ],
    [
      TODAY,
      async (desk) => {
        if (isSameCell)
          await desk.typeGrade(await desk.student(typed.name), ids.get(typed.week), typed.grade);
        await desk.excuse(await desk.student(excused.name), ids.get(excused.week), true);
      },
    ],
    [TODAY, async (desk) => desk.excuse(await desk.group('Otters'), ids.get(leftOut), true)],
    [TODAY, (desk) => desk.deleteClass(classIds.Yaks)],
    ...weeks.map((week) => [
      TODAY,
      async (desk) => {
        if (week.isClosed) await desk.decide(await desk.saved(ids.get(week)), { closed: TODAY });
        if (week.isDeleted) await desk.deleteAssignment(ids.get(week));
      },
    ]),
    [TODAY, async () => home.take(await school.backup())],
    [TODAY, async () => school.take(await home.backup())],
  ];
  for (const [place, [day, happen]] of shuffled(random, events).entries()) {
    clock.now = clock.set(day) + place * 60_000;
    await happen(desks[nextInt(random, 0, 1)]);
  }
  clock.now = clock.set(TODAY) + 3_600_000;
  await school.take(await home.backup());
  await home.take(await school.backup());
  return [await booksAt(school), await booksAt(home)];
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))('term %i', async (seed) => {
  const term = termOf(seed);
  const expected = modelOf(term);
  for (const order of ['one', 'another'])
    expect(await live(term, seedRandom(`${seed} ${order}`))).toEqual([expected, expected]);
});
