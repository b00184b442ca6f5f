import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { answerDrops, makeItRain, takeOverRain } from './support/rain';
import { QUICK_TO_DRAW } from './support/records';
import { serveSite } from './support/site';
import { playCheck } from './support/check';
import { giveName, playMeet } from './support/steps';
import { button, chooseWay, downloadOf, MESSY_LIST, paste, scan } from './support/teacher';
import { expect, expectAccessible, peek, pump, test } from './support/test';

const TITLE = '</script><b>Week & 7';

/** A profile of its own that has visited the arcade once. */
async function installed(browser, url, errors, options) {
  const context = await browser.newContext({
    ...options,
    serviceWorkers: 'allow',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.on('weberror', (error) => errors.push(error.error().message));
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto('about:blank');
  return page;
}

const stepButton = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const cellsOf = (page, table) =>
  page.getByRole('region', { name: table }).getByRole('row', { name: '=1+1 Ada d' }).getByRole('cell');
const OWN_PARTS = [
  { kind: 'root', forms: ['aud'], meaning: 'to listen' },
  { kind: 'root', forms: ['zyx'], meaning: 'wood' },
];
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a messy list goes to a student and comes back as results, offline', async ({
  browser,
  pageErrors,
}, testInfo) => {
  const site = await serveSite();
  const teacher = await installed(browser, site.url, pageErrors);
  const student = await installed(browser, site.url, pageErrors, {
    viewport: QUICK_TO_DRAW.viewport,
    ...QUICK_TO_DRAW.contextOptions,
  });
  site.stop();
  async function openFile(name) {
    const path = testInfo.outputPath(name);
    await chooseWay(teacher, 'A file');
    await (await downloadOf(teacher, 'Download the HTML file')).saveAs(path);
    await student.goto(pathToFileURL(path).href);
  }

  await test.step('a paste and two clicks copy a link', async () => {
    await teacher.goto(`${site.url}#/teacher`);
    await expect(teacher.getByLabel('Paste your list')).toBeVisible();
    await paste(teacher, MESSY_LIST);
    await button(teacher, 'Make the link').click();
    await button(teacher, 'Copy link').click();
    await expect(teacher.getByText('Copied.')).toBeVisible();
    expect(await clipboardOf(teacher)).toContain(`${site.url}#/play/3.`);
    await expect(teacher.getByText('left out: ped, zyx.')).toBeVisible();
  });

  const link = await test.step('she mends the flagged parts and projects the code', async () => {
    await teacher.getByRole('link', { name: 'Edit' }).click();
    await button(teacher, 'ped: foot').click();
    await teacher.getByLabel('Add words').fill('zyxitol, half-zyx');
    await teacher.keyboard.press('Enter');
    await button(teacher, 'Remove the part bio').click();
    await button(teacher, 'Remove the part ped').click();
    await teacher.getByLabel('Title').fill(TITLE);
    await expect(teacher.getByText('About 4 minutes.')).toBeVisible();
    await teacher.getByLabel('Let students choose a slower pace').check();
    await button(teacher, 'Make the link').click();
    await expect(teacher.getByRole('heading', { name: TITLE })).toBeVisible();
    await chooseWay(teacher, 'A link');
    await button(teacher, 'Fill the screen').click();
    const scanned = await scan(teacher.getByRole('dialog').getByRole('img'));
    await button(teacher, 'Close').click();
    await expect(teacher.getByLabel('Assignment link')).toHaveValue(scanned);
    return scanned;
  });

  const code =
    await test.step('the student takes each step, at a slower pace, and stumbles on one root', async () => {
      await takeOverRain(student);
      await student.goto(link);
      await giveName(student, '=1+1 Ada d');
      await stepButton(student, 'Meet').click();
      await playMeet(student);
      await student.getByLabel('Untimed').check();
      await makeItRain(student);
      for (let level = 0; level < 2; level++) {
        await button(student, 'Pause').waitFor();
        await expect(student.getByRole('link')).toHaveCount(0);
        const isHers = (await peek(student)).part.meaning === 'wood';
        let passed = 0;
        await answerDrops(student, (drop) => drop.isRight && !(isHers && passed++ < 10));
        await pump(student, 3, 4);
        if (isHers) await expect(student.getByText('zyxém', { exact: true }).first()).toBeVisible();
        await student.getByRole('button', { name: /^(Next level|Continue)$/ }).click();
      }
      await playCheck(student, { how: 'keys', slips: 1, ownParts: OWN_PARTS });
      await button(student, 'Continue').click();
      await expect(student.locator('.turn-in-figures > div')).toHaveText([
        'Check75%',
        'Parts known1 of 2',
        'Catching67%',
      ]);
      await button(student, 'Copy code').click();
      await expect(student.getByText('Copied.')).toBeVisible();
      await expectAccessible(student);
      return clipboardOf(student);
    });

  await test.step('the file holds the same assignment', async () => {
    await openFile('game.html');
    await giveName(student, '=1+1 Ada d');
    await stepButton(student, 'Meet').click();
    await playMeet(student);
    await expect(student.getByRole('heading', { name: /root meaning “(wood|to listen)”/ })).toBeVisible();
    await expect(student).toHaveTitle(TITLE);
  });

  await test.step('she reads the table and the CSV', async () => {
    await teacher.goto(`${site.url}#/teacher`);
    await expect(teacher.getByLabel('Paste your list')).toBeVisible();
    await paste(teacher, `Timestamp\tCode\n9:14\t${code}\n9:15\t${code}\n9:20\t${code.slice(0, -12)}`);
    await expect(cellsOf(teacher, 'Grades')).toHaveText(['75Untimed', /Known|Unsure/, /Known|Unsure/]);
    await teacher.getByText('How the practice went').click();
    await expect(cellsOf(teacher, 'Practice')).toHaveText([
      /^\d+:\d\d$/,
      '▼67%20 · 0 · 10',
      '0',
      '100%10 · 0 · 0',
      '▼50%10 · 0 · 10',
    ]);
    await expect(teacher.getByRole('listitem')).toContainText([
      'was cut short or changed',
      'known by 0 of 1',
    ]);
    await expect(teacher.getByText('Added 2 codes, and left out 1 repeat.')).toBeVisible();
    const csv = readFileSync(await (await downloadOf(teacher, 'Download CSV')).path(), 'utf8');
    expect(csv[0]).toBe('\ufeff');
    expect(Papa.parse(csv.trim(), { header: true }).data).toMatchObject([
      {
        Nickname: "'=1+1 Ada d",
        Assignment: TITLE,
        'Check %': '75',
        'Catching %': '67',
        'zyx (wood) catches missed': '10',
      },
    ]);
    await teacher.reload();
    await button(teacher, 'Make a review of these').click();
    await expect(teacher.getByText('1 part · Meet, Rain (1 level), Check')).toBeVisible();
  });

  await test.step('an after check, taken from its file, shows the gain', async () => {
    await teacher.goto(`${site.url}#/teacher/${link.slice(-7)}`);
    await teacher.getByText('More with this list').click();
    await button(teacher, 'Make the after check').click();
    await expect(teacher.getByRole('heading', { name: 'After:' })).toBeVisible();
    await openFile('after.html');
    await giveName(student, '=1+1 Ada d');
    await playCheck(student, { how: 'keys', ownParts: OWN_PARTS });
    await button(student, 'Continue').click();
    await teacher.getByRole('link', { name: 'Results' }).click();
    await teacher
      .getByLabel('Turn-in codes')
      .fill(await student.getByLabel('Turn-in code', { exact: true }).inputValue());
    await expect(teacher.getByText('+25 points')).toBeVisible();
    await expectAccessible(teacher);
  });
  await Promise.all([teacher, student].map((page) => page.context().close()));
});
