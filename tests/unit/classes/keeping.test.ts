// Classes through rosters, devices, releases and deletions.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { withDatabase } from '../records/device';
import { checkOf, clock, emptyDesk, listed, unmailed } from './desk';

const OTTERS = ['Ann Lee', 'Ben Okafor', 'Cy Diaz'];
const THEIRS = /Otters|Ann Lee|okafor|diaz|lee@|Fox|Eve Kim|Young/i;
const fileOf = (name) => new File([readFileSync(`tests/fixtures/classes/${name}.json`)], 'backup.json');

async function deskWithClasses() {
  const desk = await emptyDesk();
  const id = await desk.set('Week 1', { due: '2027-01-15' });
  const otters = await desk.addClass('Otters', listed(...OTTERS));
  await desk.addClass('Wrens', listed('Di Novak'));
  const row = (beside, nickname, right = 8) => `${beside}\t${checkOf(id, nickname, right)}`;
  const sheet = [row('lee@x.example', 'Fox'), row('Ben Okafor', 'Owl', 4), row('Di Novak', 'Emu')];
  await desk.paste(sheet);
  return { ...desk, id, otters, row, sheet };
}

describe('what a released build stored', () => {
  const grades = ['Ann Lee 79 = 79', 'Ben Okafor 79 = 79', 'Cy Diaz - = -'];

  test('opens whole from a backup, as often as it is imported', async () => {
    const desk = await emptyDesk();
    await desk.take(fileOf('classes-v2'));
    expect(await desk.grades('Otters')).toEqual(grades);
    expect((await desk.book('Otters')).rows[2].cells[0].state).toBe('excused');
    expect((await desk.take(fileOf('classes-v2'))).changed).toBe(0);
  });

  test('keeps a term’s answers, moves, renamings, excuses and deletions', async () => {
    const desk = await emptyDesk();
    await desk.take(fileOf('term-v2'));
    expect(await desk.grades('Otters')).toEqual([
      'Ann Lee 90 100 = 95',
      'Maya Chen 70 - = 70',
      'Maya Patel 0 30 = 15',
      'Junior Ruiz 60 0 = 30',
    ]);
    // That build gave Di a 0, though only half of her class had turned the second week in.
    expect(await desk.grades('Wrens')).toEqual([
      'Di Novak 50 - = -',
      'Eve Kim - 40 = 40',
      'Ben Okafor 80 20 = 50',
    ]);
    expect(await desk.readBook({})).toMatchObject({
      questions: [],
      damaged: [{ likely: [{ name: 'Di Novak' }] }],
    });
    await desk.paste('Flo Park\tRAIN2-X3G4OLYBXXRLXVAMYIAQGRLMNMAQCAIDAMAQGBYA-263C6B');
    expect(desk.filingNote.value.text).toBe('Left out 1 code that you had removed.');
  });

  test('opens whole in place, and is in no backup that leaves classes out, even before that', async () => {
    const desk = await emptyDesk();
    const { entries } = JSON.parse(await fileOf('classes-v2').text());
    await withDatabase((database) => Promise.all(entries.map((row) => database.put('entries', row))));
    expect(await (await desk.backup(false)).text()).not.toMatch(/RAIN\d|Lee|Benny/i);
    expect(await desk.arcade.upgradeStored(desk.KINDS)).toBe(true);
    expect(await desk.grades('Otters')).toEqual(grades);
    expect(await desk.stored()).not.toMatch(/teacher\/(codes|marks|pupils|senders|matches)/);
  });
});

describe('a newer roster', () => {
  test('doubles nobody for a middle name, a new email or a name that she changed, and drops no twin', async () => {
    const desk = await deskWithClasses();
    const cy = await desk.student('Cy Diaz');
    await desk.changeStudent(cy, { names: [desk.changed('Junior Diaz', cy.record.names[0])] });
    const { alike, fresh } = await desk.update('Otters', [
      { name: 'Anna Lee', email: 'lee@x.example' },
      { name: 'Ann Marie Lee', email: 'lee@x.example' },
      { name: 'Ben Okafor', email: 'ben@new.example' },
      { name: 'Cy Diaz', email: '' },
    ]);
    expect([alike.map(([, { name }]) => name), fresh.map(({ name }) => name)]).toEqual([
      ['Ann Lee', 'Ben Okafor'],
      ['Anna Lee'],
    ]);
    await desk.paste([desk.row('lee@x.example\tAnn Lee', 'Fox'), desk.row('lee@x.example\tAnna', 'Bee', 2)]);
    expect(await desk.grades('Otters')).toEqual([
      'Ann Marie Lee 100 = 100',
      'Ben Okafor 50 = 50',
      'Junior Diaz 0 = 0',
      'Anna Lee 25 = 25',
    ]);
  });

  test('joins two classes’ students by an id, but not by a row’s number', async () => {
    const desk = await emptyDesk();
    const numbered = (name, sisId) => ({ name, email: '', ids: { sisId } });
    await desk.addClass('Otters', [numbered('Maya Chen', '1'), numbered('Bo Wu', '7001')]);
    await desk.addClass('Wrens', [numbered('Maya Patel', '1'), numbered('Bo Jin Wu', '7001')]);
    expect((await desk.readPeople()).students.map(({ name }) => name).sort()).toEqual([
      'Bo Jin Wu',
      'Maya Chen',
      'Maya Patel',
    ]);
  });

  test('says who has left, and he keeps his grades', async () => {
    const desk = await deskWithClasses();
    await desk.update('Otters', listed('Ann Lee', 'Cy Diaz'));
    expect((await desk.book('Otters')).former).toMatchObject([
      { student: { name: 'Ben Okafor' }, average: 50 },
    ]);
  });
});

describe('two devices', () => {
  test.each([[listed], [unmailed]])(
    'one new student added on both is one, and namesakes stay two',
    async (roster) => {
      const [home, school] = [await emptyDesk('home'), await deskWithClasses()];
      await home.take(await school.backup());
      for (const desk of [home, school])
        await desk.update('Otters', [
          ...listed(...OTTERS),
          ...roster('Eve Kim'),
          ...unmailed('Sam Roy', 'Sam Roy'),
        ]);
      await school.take(await home.backup());
      expect((await school.group('Otters')).students.slice(3).map(({ label }) => label)).toEqual([
        'Eve Kim',
        'Sam Roy',
        'Sam Roy (2)',
      ]);
    },
  );

  test.each(['join', 'delete the first', 'delete the second'])(
    'a class added on both, with no emails: %s',
    async (way) => {
      const [home, school] = [await emptyDesk('home'), await emptyDesk()];
      for (const [desk, beside] of [
        [school, 'Ann Lee'],
        [home, 'Benny'],
      ]) {
        await desk.addClass('Otters', unmailed(...OTTERS));
        await desk.paste(`${beside}\t${checkOf(await desk.set('Week 1'), beside, 8)}`);
      }
      await home.answer([
        [(await home.questions())[0].submissions[0], (await home.student('Ben Okafor')).id],
      ]);
      await school.take(await home.backup());
      const { classes } = await school.readPeople();
      await (way === 'join'
        ? school.join(...classes)
        : school.deleteClass(classes[Number(way.endsWith('second'))].id));
      await home.take(await school.backup());
      for (const desk of [school, home]) {
        expect(await desk.grades('Otters')).toEqual([
          'Ann Lee 100 = 100',
          'Ben Okafor 100 = 100',
          'Cy Diaz - = -',
        ]);
        expect((await desk.readPeople()).classes).toHaveLength(1);
      }
    },
  );
});

describe('a sheet that is pasted every week', () => {
  test('has each row once, with or without its headings, a code that was cut at its start too', async () => {
    const desk = await deskWithClasses();
    const rows = [
      `1/14/2027 9:14:03\tdiaz@x.example\tCy\tPeriod 2\t${checkOf(desk.id, 'Cy', 8).slice(9)}`,
      `1/14/2027 9:15:00\t\tEve Kim\t3\t${checkOf(desk.id, 'Eve', 8)}`,
    ];
    await desk.paste(['Timestamp\tEmail Address\tYour name\tClass\tCode', ...rows], desk.id);
    const next = await desk.set('Week 2');
    await desk.paste(rows, next);
    expect([
      (await desk.results(desk.id)).submissions.length,
      (await desk.results(next)).submissions,
    ]).toEqual([5, []]);
    expect((await desk.readBook({})).damaged).toMatchObject([{ likely: [{ name: 'Cy Diaz' }] }]);
    await desk.paste(desk.row('Cy Diaz', 'Cy'));
    expect((await desk.readBook({})).damaged).toEqual([]);
  });

  test('leaves a deleted class out, until she asks for its codes back', async () => {
    const desk = await deskWithClasses();
    await desk.deleteClass((await desk.group('Wrens')).id);
    await desk.paste([...desk.sheet, desk.row('Cy Diaz', 'Bee')], desk.id);
    expect(desk.filingNote.value.text).toBe(
      'Added 1 code, and left out 2 repeats.\nLeft out 1 code that you had removed.',
    );
    expect(await desk.stored()).not.toMatch(/Novak|Emu/);
    await desk.filingNote.value.bringBack();
    await desk.take(await desk.backup());
    expect((await desk.results(desk.id)).submissions).toHaveLength(4);
  });

  test.each([['RAIN2-'.repeat(700_000)], ['RAIN2-\t'.repeat(20_000)]])(
    'is refused past the limit, and nothing is filed',
    async (text) => {
      const desk = await deskWithClasses();
      expect((await desk.paste(text)).problem).toContain('10,000 codes');
      expect((await desk.results(desk.id)).submissions).toHaveLength(3);
    },
  );
});

describe('what should be gone', () => {
  const everywhere = async (desk) =>
    [await desk.stored(), await (await desk.backup()).text(), await (await desk.backup(false)).text()].join();

  test('a backup that leaves classes out has no name, email or code', async () => {
    const desk = await deskWithClasses();
    await desk.paste([desk.row('Kit Young', 'Yak'), 'Cy Diaz\tRAIN2-CUT']);
    await desk.answer([[(await desk.questions())[0].submissions[0], '']]);
    expect(await (await desk.backup(false)).text()).not.toMatch(new RegExp(`${THEIRS.source}|RAIN\\d`, 'i'));
  });

  test('a deleted class goes with its open questions, and another class’s stay', async () => {
    const desk = await deskWithClasses();
    const open = [
      desk.row('Cyrus Diaz', 'Cat'),
      desk.row('Kit Young\tkit@x.example', 'Yak'),
      'Cy Diaz\tRAIN2-CUT',
    ];
    await desk.paste([...open, `Cy Diaz\t${checkOf('0000abc', 'Bee', 8)}`, desk.row('Di N', 'Wren')]);
    const before = await desk.grades('Otters');
    const undo = await desk.deleteClass(desk.otters);
    const left = await everywhere(desk);
    expect(left).not.toMatch(THEIRS);
    expect(new Set(left.match(/RAIN\d[\w-]+/g))).toEqual(
      new Set([checkOf(desk.id, 'Emu', 8), checkOf(desk.id, 'Wren', 8)]),
    );
    await undo();
    expect([await desk.grades('Otters'), (await desk.questions()).length]).toEqual([before, 3]);
  });

  test('her last class leaves none at all', async () => {
    const desk = await deskWithClasses();
    await desk.paste(desk.row('Kit Young', 'Yak'));
    await desk.answer([[(await desk.questions())[0].submissions[0], '']]);
    for (const { id } of (await desk.readPeople()).classes) await desk.deleteClass(id);
    expect(await everywhere(desk)).not.toMatch(new RegExp(`${THEIRS.source}|Novak|RAIN\\d`, 'i'));
  });

  test('any backup carries a deletion, names it, and takes what the other device added meanwhile', async () => {
    const [home, school] = [await emptyDesk('home'), await deskWithClasses()];
    const start = await school.backup();
    expect((await home.take(start)).entries).toBe('1 assignment, 2 classes, 3 turn-in codes, 4 students');
    await school.deleteClass(school.otters);
    clock.set('2027-02-01');
    await home.update('Otters', listed('Eve Kim'));
    await home.paste([school.row('Eve Kim', 'Elk'), school.row('Ann Lee', 'Fox', 1)]);
    const fromHome = await home.backup();
    expect((await home.take(await school.backup(false))).removals).toBe(
      '1 class (“Otters”), 4 students, 4 turn-in codes',
    );
    for (const file of [fromHome, start]) await school.take(file);
    for (const desk of [home, school]) {
      expect(await everywhere(desk)).not.toMatch(THEIRS);
      expect(await desk.grades('Wrens')).toEqual(['Di Novak 100 = 100']);
    }
  });

  test('two deleted assignments each come back with their results', async () => {
    const desk = await deskWithClasses();
    const next = await desk.set('Week 2');
    await desk.paste(`Ben Okafor\t${checkOf(next, 'Owl', 6)}`);
    const before = await desk.grades('Otters');
    const undos = [await desk.deleteAssignment(desk.id), await desk.deleteAssignment(next)];
    expect(await desk.stored()).not.toMatch(/RAIN\d|Owl/);
    for (const undo of undos.reverse()) await undo();
    expect(await desk.grades('Otters')).toEqual(before);
  });
});
