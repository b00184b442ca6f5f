// Three weeks of one class, with every figure worked out by hand.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readCode, writeCode } from '../../src/assignments/link';
import { NO_TERMS } from '../../src/assignments/types';
import { answersOf, codeOf, tally } from '../unit/assignments/samples';
import { playedBackup } from './support/first-release';
import { importBackup, storedRows } from './support/records';
import { button, chooseWay, downloadOf, paste, scan, shelve } from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], contextOptions: { reducedMotion: 'reduce' } });

const NAMES =
  `Noor Abbasi, Priya Bhatt, Maya Chen, Lucas Duarte, Elif Erdem, Finn Fraser, Grace Gomez, Robert Hallam,
Isla Ibsen, Jonah Jarvis, Kenji Kato, Liam Lindqvist, Ava Moreau, José Núñez, Ben Okafor, Zoë O’Neil, Maya Patel,
Quinn Quigley, Omar Rahman, Sofia Santos, Theo Tran, Uma Underhill, Leo Varga, Wren Whitlock, Ximena Xiong,
Yusuf Yilmaz, Zara Zielinski, Ezra Zimmer`.split(/,\s/);
const lastName = (name) => name.split(' ')[1];
const emailOf = (name) => `s${100 + NAMES.indexOf(name)}@hillside.example`;
const CLASS = 'Rivera’s Otters';
const PRIVATE = new RegExp(
  [...NAMES.map(lastName).filter(({ length }) => length > 4), 'hillside', 'Otters', 'bobby@'].join('|'),
  'i',
);

const ROSTER = [
  'Last Name,First Name,Email Address,Spelling',
  'Points,,,100',
  ...NAMES.map((name) => `${lastName(name)},${name.split(' ')[0]},${emailOf(name)},80`),
].join('\r\n');

function assign(title, due, steps, ids, more = {}) {
  const parts = ids.split(' ').map((bankId) => ({ bankId, forms: [], meaning: '', words: [], struck: [] }));
  return writeCode({
    ...NO_TERMS,
    title,
    due,
    steps,
    parts,
    levels: 8,
    pace: 'standard',
    follows: '',
    ...more,
  });
}
const BEFORE = assign('Before', '2027-01-11', ['check'], 'port dict aud bio');
const WEEK_1 = assign('Week 1', '2027-01-15', ['rain'], 'port dict aud bio');
const WEEK_2 = assign('Week 2', '2027-01-22', ['rain', 'check'], 'graph tele un ful', { allowsSlower: true });
const WEEK_3 = assign('Week 3', '2027-01-29', ['check'], 'port dict aud bio', { follows: BEFORE.slice(-7) });

/** Written by the first release, for Week 1: Omar, one round of eight, 10 caught of 10. */
const FIRST_RELEASE_CODE = 'RAIN1-X2MJ76QCSIQQCPIEJ5WWC4QABIAAA-PM7P6G';

const NICKNAMES = { 'Leo Varga': 'Tiger', 'Robert Hallam': 'Bobby' };
const catches = (right) => new Map([[0, tally(right, 0, 100 - right)]]);
const [RAIN, CHECK] = [{ rain: { done: 8, total: 8 } }, { check: { done: 8, total: 8 } }];

/** A row of the form for each student. `odd` gives some other cells, other work, or null for no row. */
function rowsOf(link, day, usual, odd = {}) {
  return NAMES.flatMap((name, place) => {
    if (odd[name] === null) return [];
    const home = name === 'Robert Hallam' && { email: 'bobby@home.example', typed: 'Bobby H' };
    const {
      email = emailOf(name),
      typed = name,
      sent = day,
      spoil = (code) => code,
      ...work
    } = { ...home, ...odd[name] };
    const nickname = NICKNAMES[name] ?? name.split(' ')[0];
    const tags = { assignmentId: link.slice(-7), playerTag: place, runTag: place };
    const code = codeOf({ nickname, ...tags, pace: 'standard', tallies: new Map(), ...usual, ...work });
    return [[`${sent} 15:04:05`, email, typed, spoil(code)].join('\t')];
  });
}

const ROWS = [
  // 3 of 8 right is 38.
  rowsOf(BEFORE, '1/11/2027', { progress: CHECK, answers: answersOf('11 10 00 00') }),
  // 90 caught of 100 is 90.
  rowsOf(
    WEEK_1,
    '1/15/2027',
    { progress: RAIN, tallies: catches(90) },
    {
      'Maya Chen': { email: '', typed: 'Maya', tallies: catches(80) },
      'Omar Rahman': { spoil: () => FIRST_RELEASE_CODE },
    },
  ),
  // 6 of 8 right is 75, however the catching went.
  rowsOf(
    WEEK_2,
    '1/21/2027',
    { progress: { ...RAIN, ...CHECK }, tallies: catches(99), answers: answersOf('11 11 11 00') },
    {
      'Ava Moreau': null,
      'Ben Okafor': { sent: '1/23/2027' },
      'Zoë O’Neil': { pace: 'gentle', answers: answersOf('11 11 11 11') },
      'Leo Varga': { email: '', typed: '' },
    },
  ),
  // 7 of 8 right is 88, a gain of 50.
  rowsOf(
    WEEK_3,
    '1/28/2027',
    { progress: CHECK, answers: answersOf('11 11 11 10') },
    {
      'Liam Lindqvist': { spoil: (code) => code.slice(0, -9) },
    },
  ),
];
/** The form's whole sheet, as it stands after so many assignments. */
const sheetOf = (count) =>
  ['Timestamp\tEmail Address\tYour name\tTurn-in code', ...ROWS.slice(0, count).flat()].join('\n');

/** The average, which leaves Before out; Weeks 1 to 3; the CSV's notes. */
const USUAL = [84, 90, 75, 88, '']; // 252.5 / 3
const EXPECTED = {
  'Maya Chen': [81, 80, 75, 88, ''], // 242.5 / 3
  'Liam Lindqvist': [55, 90, 75, 0, 'Week 3: Missing.'], // 165 / 3
  'Ava Moreau': [59, 90, 0, 88, 'Week 2: Missing.'], // 177.5 / 3
  'Ben Okafor': [84, 90, 75, 88, 'Week 2: Late.'],
  'Zoë O’Neil': [93, 90, 100, 88, 'Week 2: Gentle.'], // 277.5 / 3
  'Omar Rahman': [58, 13, 75, 88, 'Week 1: Unfinished.'], // 100% of an eighth is 12.5, and 175 / 3
};

const link = (page, name) => page.getByRole('link', { name, exact: true });
const listed = (page, name) => page.getByRole('list', { name, exact: true }).getByRole('listitem');
const cellsOf = (page, name) => page.getByRole('row', { name }).getByRole('cell');

test('three weeks of a class of 28 make a book, and its names stay at the desk', async ({ page }) => {
  test.slow();
  await page.clock.setFixedTime('2027-02-01T12:00');
  for (const code of [BEFORE, WEEK_1, WEEK_2, WEEK_3]) await shelve(page, code);

  const book = await test.step('a Classroom export becomes a class', async () => {
    await page.goto('#/teacher');
    await link(page, 'Classes').click();
    await expect(page.getByLabel('Paste your roster')).toBeVisible();
    await expectAccessible(page);
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
    await expect(page.getByText('Found 28 students')).toBeVisible();
    await page.getByLabel('Class name').fill(CLASS);
    await expectAccessible(page);
    await button(page, 'Make the class').click();
    await expect(page.getByText('The book fills itself')).toBeVisible();
    return page.url();
  });

  await test.step('in the first week she is asked once', async () => {
    await paste(page, sheetOf(2));
    // “Maya” is from a player whom the roster named the week before.
    await expect(page.locator('.desk-asking')).toContainText('Whose is this code?');
    await expectAccessible(page);
    await page.getByLabel('Whose is the code of Bobby?').selectOption('Robert Hallam');
    await expect(page.getByText('All 28 have turned in.')).toBeVisible();
  });

  await test.step('in the second, pasted on a page with no box, she is not asked again', async () => {
    await page.goto(`#/teacher/${WEEK_1.slice(-7)}`);
    await expect(page.getByLabel('Assignment link')).toBeVisible();
    await paste(page, sheetOf(3));
    await expect(page.getByText('Added 27 codes.')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Grades' }).locator('tbody th')).toHaveText(NAMES);
    await expect(cellsOf(page, 'Ava Moreau').first()).toHaveText('0Missing');
    await button(page, 'Copy names').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Ava Moreau');
    await expectAccessible(page);
  });

  await test.step('in the third she opens the sheet as a file, and the book adds up', async () => {
    await page.goto('#/teacher');
    await expect(page.getByLabel('Paste your list')).toBeVisible();
    const buffer = Buffer.from(
      Papa.unparse(
        sheetOf(4)
          .split('\n')
          .map((row) => row.split('\t')),
      ),
    );
    await page.locator('[type=file]').setInputFiles({ name: 'form.csv', mimeType: 'text/csv', buffer });
    await link(page, 'Open the grade book').click();
    await expect(page.getByText('Ask Liam Lindqvist for it again.')).toBeVisible();
    await expect(listed(page, 'Not turned in')).toHaveText(['Liam Lindqvist']);
    await expect(page.locator('tbody th')).toHaveText(NAMES);
    await expect(page.locator('tbody td b, tbody .book-average')).toHaveText(
      NAMES.flatMap((name) => {
        const [average, ...weeks] = (EXPECTED[name] ?? USUAL).slice(0, 4);
        return [average, 38, ...weeks].map((figure) => String(figure));
      }),
    );
    await expect(cellsOf(page, 'Ben Okafor')).toHaveText(['84', '38', '90', '75Late', '88Gain +50']);
    await expect(cellsOf(page, 'Zoë O’Neil').nth(3)).toHaveText('100Gentle');
    await expect(cellsOf(page, 'Omar Rahman').nth(2)).toHaveText('13Unfinished');
    // 2,273, 1,050, 2,432.5, 2,050 and 2,362.5, each over 28.
    await expect(cellsOf(page, 'Whole class')).toHaveText(['81', '38', '87', '73', '84']);
    await expectAccessible(page);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('heading')).toHaveText([CLASS, 'Grade book', 'How a grade is worked out']);
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('so does the CSV, in which a name stays text', async () => {
    await link(page, 'Students').click();
    await button(page, 'Change Ezra Zimmer').click();
    await page.getByLabel('Name', { exact: true }).fill('=1+1 <b>Zimmer</b>');
    await expectAccessible(page);
    await button(page, 'Save').click();
    await expect(listed(page, 'Students').last()).toContainText('=1+1 <b>Zimmer</b>');
    await expectAccessible(page);
    await link(page, 'Book').click();
    await expect(page.locator('tbody th').last()).toHaveText('=1+1 <b>Zimmer</b>');
    const csv = readFileSync(await (await downloadOf(page, 'Download CSV')).path(), 'utf8');
    expect(csv[0]).toBe('\ufeff');
    const weeks = ['Week of Jan 11: Week 1', 'Week of Jan 18: Week 2', 'Week of Jan 25: Week 3'];
    expect(Papa.parse(csv.trim(), { dynamicTyping: true }).data).toEqual([
      ['Student', 'Email', ...weeks, 'Average', 'Gain: Week 3', 'Notes'],
      ...NAMES.map((name) => {
        const [average, one, two, three, notes] = EXPECTED[name] ?? USUAL;
        const shown = name === 'Ezra Zimmer' ? "'=1+1 <b>Zimmer</b>" : name;
        return [shown, emailOf(name), one, two, three, average, three ? 50 : null, notes || null];
      }),
    ]);
    const each = readFileSync(await (await downloadOf(page, 'CSV by assignment')).path(), 'utf8');
    expect(each).toContain('"Email","Before (Jan 11, not in the average)","Week 1 (Jan 15)",');
    expect(each).toContain('"s100@hillside.example",38,90,75,88,84,50,');
  });

  await test.step('the absent student is excused, and her page prints with no other name', async () => {
    await link(page, 'Ava Moreau').click();
    await button(page, 'Excuse Week 2').click();
    // (90 + 88) / 2.
    await expect(page.getByRole('definition')).toHaveText(['89', '3 of 4', '3 of 3']);
    await expect(listed(page, 'Unsure')).toHaveText(['bio life']);
    await expectAccessible(page);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('button')).toHaveCount(0);
    expect((await page.locator('body').innerText()).replace(/Moreau|Otters/g, '')).not.toMatch(PRIVATE);
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('the class’s page shows its growth, and makes a review', async () => {
    await link(page, 'Progress').click();
    // In all, students know 28, 28, 110 and 164 parts.
    await expect(page.getByRole('img', { name: 'Parts known' })).toHaveAccessibleName(
      'Parts known. Before: 1 of 4. Week 1: 1 of 4. Week 2: 4 of 8. Week 3: 6 of 8.',
    );
    await expect(page.getByText('From 38% before to 88% after, for the 27 students')).toBeVisible();
    await expect(listed(page, 'Weakest parts')).toHaveText([/^bio.*0 of 28$/, /^-ful.*1 of 27$/]);
    await expectAccessible(page);
    await button(page, 'Make a review of these').click();
  });

  await test.step('no name is in its link, QR code, file or game, or in a backup that did not ask', async () => {
    const address = await page.getByLabel('Assignment link').inputValue();
    const { assignment } = readCode(address.split('/').at(-1));
    expect(assignment.parts.map(({ bankId }) => bankId)).toEqual(['bio', 'ful']);
    expect(address + JSON.stringify(assignment)).not.toMatch(PRIVATE);
    await chooseWay(page, 'A link');
    await button(page, 'Fill the screen').click();
    expect(await scan(page.getByRole('dialog').getByRole('img'))).toBe(address);
    await button(page, 'Close').click();
    await chooseWay(page, 'A file');
    const file = readFileSync(await (await downloadOf(page, 'Download the HTML file')).path(), 'utf8');
    expect(file).toContain(address.split('/').at(-1));
    // The bank's own words include "otters" and "hillside".
    expect(file).not.toMatch(new RegExp([...NAMES, CLASS, '@hillside'].join('|')));
    await page.goto(address);
    await expect(page.getByText('Playing as')).toBeVisible();
    expect(await page.content()).not.toMatch(PRIVATE);

    await page.goto('#/settings');
    const backups = [];
    for (const choice of ['Leave classes out', 'Include classes']) {
      await button(page, 'Export a backup').click();
      backups.push(readFileSync(await (await downloadOf(page, choice)).path(), 'utf8'));
    }
    expect(backups.map((text) => [PRIVATE.test(text), text.includes(FIRST_RELEASE_CODE)])).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  await test.step('deleting the class leaves no name and no code, and can be undone', async () => {
    await page.goto(`${book}/pupils`);
    await button(page, 'Delete this class').click();
    await button(page, 'Delete').click();
    await expect(page.getByText('Add your first class')).toBeVisible();
    const rows = JSON.stringify([await storedRows(page, 'entries'), await storedRows(page, 'saves')]);
    expect(rows).not.toMatch(PRIVATE);
    expect(rows).not.toMatch(/RAIN\d|tiger/i);
    await button(page, 'Undo').click();
    await expect(page.getByText('1 damaged code')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: CLASS }).click();
    await expect(cellsOf(page, 'Ava Moreau')).toHaveText([
      '89',
      '38',
      '90',
      '–Excused',
      '88Gain +50',
      '–To come',
    ]);
  });
});

test('each class’s pages ask only for its own students’ codes, and for none from before they joined', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-04T12:00');
  await shelve(page, WEEK_1);
  await page.goto('#/teacher/classes');
  await page
    .getByLabel('Paste your roster')
    .fill('Name\tPeriod\nAnn Lee\tOtters\nBo Wu\tOtters\nCy Diaz\tWrens');
  await button(page, 'Make 2 classes').click();
  await page.getByRole('link', { name: 'Otters' }).click();
  await page.clock.setFixedTime('2027-02-01T12:00');
  const code = codeOf({ nickname: 'Fox', assignmentId: WEEK_1.slice(-7) });
  await page.getByLabel('Turn-in codes').fill(`Ann Lee: ${code}\nCy Diaz: ${code.slice(0, -9)}`);
  await expect(link(page, 'See 1 doubtful or damaged code from your other classes')).toBeVisible();
  await expect(page.getByText('Cy Diaz')).toHaveCount(0);

  await link(page, 'Students').click();
  await page.getByLabel('Paste your roster').fill('Period 1\nAnn Lee\nBo Wu\nDi Novak\nPeriod 2\nCy Diaz');
  await button(page, 'Add to this class').click();
  await expect(listed(page, 'Students')).toHaveText(['Ann Lee', 'Bo Wu', 'Di Novak']);
  await button(page, 'Change Di Novak').click();
  await expect(page.getByLabel('Joined on')).toHaveValue('2027-02-01');
  await button(page, 'Cancel').click();
  await link(page, 'Book').click();
  await expect(cellsOf(page, 'Di Novak')).toHaveText(['–', '–']);
  await link(page, 'Week 1').click();
  await page.getByRole('checkbox', { name: 'Otters' }).check();
  await expect(listed(page, 'Not turned in')).toHaveText(['Bo Wu']);
  await page.goto('#/teacher/classes');
  await expect(page.getByText('A code for “Week 1” was cut short or changed. Ask Cy Diaz')).toBeVisible();
});

test('names pasted under the first release are asked about, though the desk was never opened', async ({
  page,
}) => {
  const backup = playedBackup(({ saves }) => {
    const { data } = saves.find(({ key }) => key.startsWith('teacher/results/'));
    data.text = `From Noor Abbasi\n${data.text.replace('9:14', 'Priya Bhatt')}`;
  });
  await importBackup(page, backup);
  const exported = async (choice) => {
    await button(page, 'Export a backup').click();
    const text = readFileSync(await (await downloadOf(page, choice)).path(), 'utf8');
    return [...new Set(text.match(/Abbasi|Bhatt|RAIN1/g))].sort();
  };
  expect(await exported('Leave classes out')).toEqual([]);
  expect(await exported('Include classes')).toEqual(['Abbasi', 'Bhatt', 'RAIN1']);
});

test('a paper quiz is typed down a column, and goes to Canvas, the clipboard, practice and a backup', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.hasAsked = true)));
  await page.clock.setFixedTime('2027-02-01T12:00');
  await page.goto('#/teacher/classes');
  await page
    .getByLabel('Paste your roster')
    .fill(
      'Student,ID,SIS User ID,SIS Login ID,Section\n"Wu, Ann",41,007,awu,Otters\n"Lee, Bo",42,008,blee,Otters\n"Diaz, Cy",43,009,cdiaz,Otters',
    );
  await button(page, 'Make the class').click();
  await expect(page.getByText('The book fills itself')).toBeVisible();
  await expect(page.getByText('You have no backup yet.')).toBeVisible();
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
  const book = page.url();
  await shelve(page, WEEK_2);
  await page.getByRole('checkbox', { name: 'Otters' }).check();
  await expectAccessible(page);
  await page.goto(book);
  await cellsOf(page, 'Ann Wu').nth(1).click();
  await expect(page.getByLabel('Ann Wu: Week 2')).toBeFocused();
  await page.keyboard.type('7/8\nten\n');
  await expect(page.getByLabel('Bo Lee: Week 2')).toBeFocused();
  await page.keyboard.type('ex\n');
  await expectAccessible(page);
  await button(page, 'Done typing').click();
  await expect(page.locator('tbody td')).toHaveText(['88', '88Typed', '–', '–Excused', '0', '0Missing']);

  const retakes = ['11 10 00 11', '11 11 11 11'].map((marks, runTag) =>
    codeOf({
      nickname: 'Cy',
      assignmentId: WEEK_2.slice(-7),
      runTag,
      checkedAt: 1e12 + runTag * 1e6,
      answers: answersOf(marks),
    }),
  );
  await paste(
    page,
    retakes
      .map((code) => `Cy Diaz: ${code}`)
      .reverse()
      .join('\n'),
  );
  await expect(cellsOf(page, 'Cy Diaz').nth(1)).toHaveText(/^63.*Other try: 100/);
  expect(
    readFileSync(await (await downloadOf(page, 'Download for Canvas')).path(), 'utf8')
      .replaceAll('"', '')
      .split('\r\n'),
  ).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 2',
    'Points Possible,,,,,100',
    'Ann Wu,41,007,awu,Otters,88',
    'Bo Lee,42,008,blee,Otters,EX',
    'Cy Diaz,43,009,cdiaz,Otters,63',
    '',
  ]);
  await button(page, 'Copy this column').click();
  await button(page, 'Copy the grades').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('63\n\n88');
  await expectAccessible(page);
  await button(page, 'Close').click();
  expect(readFileSync(await (await downloadOf(page, 'Back up now')).path(), 'utf8')).toContain('Cy Diaz');
  await expect(page.getByText('Last backup: today.')).toBeVisible();

  await link(page, 'Cy Diaz').click();
  await button(page, 'Give practice on un-, tele').click();
  await expect(page.getByText('1 chosen student: Cy Diaz')).toBeVisible();
  await page.goto(book);
  await expect(page.locator('tbody td:last-child')).toHaveText(['–', '–', '–To come']);
});
