import { pathToFileURL } from 'node:url';
import { readCode, writeCode } from '../../src/assignments/link';
import { MAX_TITLE_LETTERS } from '../../src/assignments/types';
import { LINK_2 } from '../unit/assignments/samples';
import { takeOverRain, winLevel } from './support/rain';
import { QUICK_TO_DRAW } from './support/records';
import { giveName, UNITS } from './support/steps';
import { button, chooseWay, downloadOf, makeLink, openDesk, paste, shelve } from './support/teacher';
import { expect, expectAccessible, peek, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], ...QUICK_TO_DRAW });

async function makeClass(page, name, roster) {
  await page.goto('#/teacher/classes');
  await page.getByLabel('Paste your roster').click();
  await paste(page, roster);
  await page.getByLabel('Class name').fill(name);
  await button(page, 'Make the class').click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
}

test('just the game plays by link, from its file, and from embed code with no host', async ({
  page,
  context,
}, testInfo) => {
  await takeOverRain(context);
  await openDesk(page);
  await paste(page, 'aud = hear');
  await page.getByLabel('Just the game').check();
  await page.getByLabel('Untimed').check();
  const link = await makeLink(page);
  const file = testInfo.outputPath('game.html');
  await (await downloadOf(page, 'Download the HTML file')).saveAs(file);
  await button(page, 'Copy embed code').click();
  const embed = await page.evaluate(() => navigator.clipboard.readText());
  expect(embed.includes('127.0.0.1')).toBe(false);
  await expectAccessible(page);

  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'root meaning “hear”' })).toBeVisible();
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('heading', { name: 'root meaning “hear”' })).toBeVisible();

  await page.goto('about:blank');
  await page.setContent(embed);
  const frame = page.frames()[1];
  await winLevel(frame);
  await button(frame, 'Next level').click();
  await expect.poll(() => peek(frame)).toMatchObject({ level: 2, part: { meaning: 'hear' } });
});

test('a term of units is made in one step, and the picker marks them', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-01-04T10:00'));
  await makeClass(page, 'Otters', 'Ana Diaz\nBen Okafor');
  await openDesk(page);
  await button(page, 'Set a term').click();
  await page.getByLabel('From unit').selectOption('3');
  await page.getByLabel('To unit').selectOption('8');
  await page.getByRole('checkbox', { name: 'Otters' }).check();
  await expectAccessible(page);
  await button(page, 'Make 6 assignments').click();
  const weeks = page.getByRole('dialog').getByRole('link');
  await expect(weeks).toHaveText(
    ['Jan 8', 'Jan 15', 'Jan 22', 'Jan 29', 'Feb 5', 'Feb 12'].map(
      (day, week) => `Word parts, unit ${week + 3}, due Fri, ${day}`,
    ),
  );
  await weeks.last().click();
  const { assignment } = readCode((await page.getByLabel('Assignment link').inputValue()).split('/').at(-1));
  expect(assignment.parts.slice(0, -2).map(({ bankId }) => bankId)).toEqual(UNITS[7].parts);
  await expect(page.getByText('Otters').first()).toBeAttached();

  await openDesk(page);
  await button(page, 'Pick from the bank').click();
  await expect(page.getByRole('button', { name: 'already set' })).toContainText(
    [3, 4, 5, 6, 7, 8].map((unit) => `Unit ${unit}`),
  );
  await page.keyboard.press('Escape');
  await button(page, 'Set a term').click();
  await expect(page.getByLabel('From unit')).toHaveValue('9');
});

test('so is a list with a section for each week', async ({ page }) => {
  await openDesk(page);
  await paste(page, 'Week 1\naud = hear\nport = carry\ndict = say\n\nWeek 2\nbio = life\ngeo = earth');
  await button(page, 'Set a term: one section a week').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    'Week 1 3 parts',
    'Week 2 4 parts',
  ]);
  await button(page, 'Make 2 assignments').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Week 2' }).click();
  await expect(page.getByText('4 parts · Meet, Rain (4 levels), Check')).toBeVisible();
});

test('her way is remembered, and a title with no space in it overflows no page @long', async ({ page }) => {
  const title = 'W'.repeat(MAX_TITLE_LETTERS);
  const code = writeCode({ ...LINK_2.assignment, title, follows: '', steps: ['meet', 'rain', 'check'] });
  const expectToFit = async () => {
    await page.getByText(title).first().waitFor();
    const spills = await page.evaluate(
      (text) =>
        [...document.querySelectorAll('main *')]
          .filter(
            (element) =>
              element.textContent.includes(text) && element.getBoundingClientRect().right > innerWidth + 1,
          )
          .map((element) => element.className || element.tagName),
      title,
    );
    expect(
      [spills, await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)],
      page.url(),
    ).toEqual([[], 0]);
  };
  await page.setViewportSize({ width: 360, height: 640 });
  await shelve(page, code);
  await chooseWay(page, 'Paper');
  await page.getByRole('link', { name: 'Print the quiz' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Hand out' }).click();
  await expect(page.getByRole('link', { name: 'Print the study sheet' })).toBeVisible();
  const pages = ['', 'results', 'sheet', 'quiz', 'edit', 'present'].map(
    (name) => `teacher/${code.slice(-7)}/${name}`,
  );
  for (const route of [...pages, 'teacher', `game/${code}`, `meanings/${code}`, `play/${code}`]) {
    await page.goto('about:blank');
    await page.goto(`#/${route}`);
    await expectToFit();
  }
  await giveName(page);
  await page.getByRole('button', { name: /^Meet/ }).click();
  await button(page, 'Skip Meet').click();
  await button(page, 'Make It Rain').waitFor();
  await expectToFit();
  await page.goto('#/');
  await expectToFit();
});
