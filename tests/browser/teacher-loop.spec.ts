import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { answerDrops, makeItRain } from './support/rain';
import { serveSite } from './support/site';
import { button, downloadOf, MESSY_LIST, paste, scan } from './support/teacher';
import { expect, expectAccessible, peek, pump, takeOverFrames, test } from './support/test';

const TITLE = '</script><b>Week & 7';

/** A profile of its own that has visited the arcade once. */
async function installed(browser, url, errors) {
  const context = await browser.newContext({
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

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test('a messy list goes to a pupil and comes back as results, offline', async ({
  browser,
  pageErrors,
}, testInfo) => {
  const site = await serveSite();
  const teacher = await installed(browser, site.url, pageErrors);
  const pupil = await installed(browser, site.url, pageErrors);
  site.stop();

  await test.step('a paste and two clicks copy a link', async () => {
    await teacher.goto(`${site.url}#/teacher`);
    await expect(teacher.getByLabel('Paste your list')).toBeVisible();
    await paste(teacher, MESSY_LIST);
    await button(teacher, 'Make the link').click();
    await button(teacher, 'Copy link').click();
    await expect(teacher.getByText('Copied.')).toBeVisible();
    expect(await clipboardOf(teacher)).toContain(`${site.url}#/play/1.`);
    await expect(teacher.getByText('left out: ped, zyx.')).toBeVisible();
  });

  const link = await test.step('she mends the flagged roots and projects the code', async () => {
    await teacher.getByRole('link', { name: 'Edit' }).click();
    await button(teacher, 'ped: foot').click();
    await teacher.getByLabel('Add words').fill('zyxitol, half-zyx');
    await teacher.keyboard.press('Enter');
    await button(teacher, 'Remove the root bio').click();
    await button(teacher, 'Remove the root ped').click();
    await teacher.getByLabel('Title').fill(TITLE);
    await teacher.getByLabel('Untimed').check();
    await button(teacher, 'Make the link').click();
    await expect(teacher.getByRole('heading', { name: TITLE })).toBeVisible();
    await button(teacher, 'Fill the screen').click();
    const scanned = await scan(teacher.getByRole('dialog').getByRole('img'));
    await button(teacher, 'Close').click();
    await expect(teacher.getByLabel('Assignment link')).toHaveValue(scanned);
    return scanned;
  });

  const code = await test.step('the pupil plays, and stumbles on one root', async () => {
    await takeOverFrames(pupil);
    await pupil.goto(link);
    for (let round = 0; round < 2; round++) {
      await makeItRain(pupil);
      await expect(pupil.getByRole('link')).toHaveCount(0);
      const isHers = (await peek(pupil)).root.meaning === 'wood';
      let passed = 0;
      await answerDrops(pupil, (drop) => drop.isRight && !(isHers && passed++ < 10));
      await pump(pupil, 3, 4);
      if (isHers) await expect(pupil.getByText('zyxém', { exact: true }).first()).toBeVisible();
      await pupil.locator('.button.primary').click();
    }
    await pupil.getByLabel('Your nickname').pressSequentially('=1+1 Ada d');
    await button(pupil, 'Copy code').click();
    await expect(pupil.getByText('Copied.')).toBeVisible();
    await expectAccessible(pupil);
    return clipboardOf(pupil);
  });

  await test.step('the file holds the same assignment', async () => {
    const path = testInfo.outputPath('game.html');
    await (await downloadOf(teacher, 'Download the HTML file')).saveAs(path);
    await pupil.goto(pathToFileURL(path).href);
    await expect(pupil.getByRole('heading', { name: /root meaning “(wood|to listen)”/ })).toBeVisible();
    await expect(pupil).toHaveTitle(TITLE);
  });

  await test.step('she reads the table and the CSV', async () => {
    await teacher.goto(`${site.url}#/teacher`);
    await expect(teacher.getByLabel('Paste your list')).toBeVisible();
    await paste(teacher, `Timestamp\tCode\n9:14\t${code}\n9:15\t${code}\n9:20\t${code.slice(0, -12)}`);
    await expect(teacher.getByRole('row', { name: '=1+1 Ada d' }).getByRole('cell')).toHaveText([
      'Done',
      '▼ 67%20 · 0 · 10',
      /^\d+:\d\d$/,
      'Untimed',
      '0',
      '100%10 · 0 · 0',
      '▼ 50%10 · 0 · 10',
    ]);
    await expect(teacher.getByRole('listitem')).toContainText(['zyx wood', 'Damaged.']);
    await expect(teacher.getByText('Added 2 codes, and left out 1 repeat.')).toBeVisible();
    const csv = readFileSync(await (await downloadOf(teacher, 'Download CSV')).path(), 'utf8');
    expect(csv[0]).toBe('\ufeff');
    expect(Papa.parse(csv.trim(), { header: true }).data).toMatchObject([
      { Nickname: "'=1+1 Ada d", Assignment: TITLE, 'Rounds cleared': '2', 'zyx (wood) missed': '10' },
    ]);
    await teacher.reload();
    await button(teacher, 'Make an assignment of these').click();
    await pupil.goto(await teacher.getByLabel('Assignment link').inputValue());
    await expect(pupil.getByRole('heading', { name: /root meaning “wood”/ })).toBeVisible();
  });
  await Promise.all([teacher, pupil].map((page) => page.context().close()));
});
