import { readFileSync } from 'node:fs';
import { codeOf } from '../unit/assignments/samples';
import {
  button,
  chooseWay,
  downloadOf,
  makeLink,
  MESSY_LIST,
  openDesk,
  paste,
  scan,
} from './support/teacher';
import { expect, expectAccessible, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const sample = (name) => `tests/fixtures/lists/${name}`;
const { code } = JSON.parse(readFileSync('tests/fixtures/assignments/link-v1.json', 'utf8'));
const partNames = (page) => page.getByRole('heading', { level: 3 });
const invented = (n) =>
  `q${[...(n * 7919).toString(20)].map((digit) => 'bcdfghjklmnpqrstvwxz'[parseInt(digit, 20)]).join('')}`;
const inventedList = (count) =>
  Array.from({ length: count }, (_, n) => invented(n + 1))
    .map((part, n) => `${part}\twood\t${[1, 2, 3, 4].map((k) => part + invented(n * 4 + k + 99))}`)
    .join('\n');

test('files are opened or dropped, and a refusal loses nothing', async ({ page }) => {
  await openDesk(page);
  await page.locator('[type=file]').setInputFiles([sample('15-spreadsheet.xlsx'), sample('17-printout.pdf')]);
  await expect(page.getByRole('alert').first()).toHaveText(/^17-printout\.pdf: This is a PDF/);
  await expect(partNames(page)).toHaveCount(7);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'handout.docx'));
      return transfer;
    },
    [...readFileSync(sample('16-handout.docx'))],
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(partNames(page)).toHaveCount(14);
  await button(page, 'Undo').click();
  await paste(page, 'Dear families, we are going to the zoo on Friday.');
  await expect(page.getByRole('alert').first()).toHaveText(/^No list of roots/);
  await expect(page.getByLabel('Paste your list')).toHaveValue(/^Dear families/);
  await page.reload();
  await expect(partNames(page)).toHaveCount(7);
});

test('a typed list is edited, and what is struck stays off the printed pages', async ({ page }) => {
  await openDesk(page);
  await page.getByLabel('Paste your list').pressSequentially('Week 2\naud');
  await button(page, 'Read this list').click();
  await expect(page.getByText('Line 1: “Week 2” (a heading')).toBeVisible();
  await button(page, 'Edit aud').click();
  await page.getByRole('textbox', { name: 'Meaning' }).fill('to listen');
  await button(page, 'Strike audible').click();
  await makeLink(page);
  await page.getByRole('link', { name: 'Study sheet' }).click();
  const row = page.getByRole('row', { name: 'to listen' });
  await expect(row).toContainText(/audience \w/);
  await expect(row).not.toContainText(/\baudible/);
  await page.getByRole('link', { name: 'Quiz' }).click();
  await page.getByLabel('Both').check();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    /^Quiz A:/,
    /^Quiz B:/,
    /^Answer key A:/,
    /^Answer key B:/,
  ]);
  const [a, b] = await page.locator('.desk-questions').allInnerTexts();
  expect(a).not.toBe(b);
  // Each lettered line of a key is an option of its own question.
  const keys = await page.locator('.desk-key li').allTextContents();
  await expect(page.locator('.desk-questions li')).toContainText(keys.filter((key) => /^[A-D] /.test(key)));
  expect(keys).toHaveLength(4);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test('the study sheet of a unit of eight parts prints on one side', async ({ page }) => {
  await openDesk(page);
  await button(page, 'Pick from the bank').click();
  await page.getByRole('button', { name: /^Unit 4 / }).click();
  await makeLink(page);
  await page.getByRole('link', { name: 'Study sheet' }).click();
  await expect(page.locator('.word-sum')).toHaveCount(24);
  const margin = { top: '0.5in', right: '0.5in', bottom: '0.5in', left: '0.5in' };
  expect((await page.pdf({ margin })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('30 ticked parts give a QR code that scans, and a long list says that it gives none @long', async ({
  page,
}) => {
  await openDesk(page);
  await button(page, 'Pick from the bank').click();
  await page.getByRole('radio', { name: 'Roots' }).check();
  await page.getByRole('checkbox').first().focus();
  for (let ticked = 0; ticked < 30; ticked++) {
    await page.keyboard.press('Space');
    await page.keyboard.press('Tab');
  }
  await button(page, 'Done (30 parts)').click();
  const link = await makeLink(page);
  await chooseWay(page, 'A link');
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(link);

  await openDesk(page);
  await paste(page, inventedList(2000));
  await expect(page.getByText('2,000 parts ready')).toBeVisible();
  await makeLink(page);
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(page.getByText('The file is safer.')).toBeVisible();
});

test('a file of 5 MB is read in a worker, and a larger one is refused @long', async ({ page }) => {
  await openDesk(page);
  const open = (size) => {
    const buffer = Buffer.from('aud = hear\n'.padEnd(size, `${'words '.repeat(3000)}\n`));
    return page.locator('[type=file]').setInputFiles({ name: 'big.txt', mimeType: 'text/plain', buffer });
  };
  await open(5 * 1024 * 1024);
  await expect(partNames(page)).toHaveText(['aud']);
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('desk-worker')]);
  await open(5 * 1024 * 1024 + 1);
  await expect(page.getByRole('alert').first()).toHaveText(/over the limit of 5 MB/);
});

test('where the worker cannot be fetched, the desk says so and tries again at the next press', async ({
  page,
  site,
}) => {
  await page.route('**/desk-worker*', (route) => route.abort());
  await openDesk(page);
  await paste(page, 'aud = hear');
  await expect(page.getByRole('alert').first()).toHaveText(/could not be loaded/);
  await page.getByLabel('Paste your list').clear();
  await paste(page, `${site.url}#/play/${code}`);
  await page.getByRole('link', { name: 'Results' }).click();
  await page.getByLabel('Turn-in codes').fill(codeOf({ nickname: 'Ada' }));
  await expect(page.getByText('could not be loaded')).toBeVisible();

  await page.unrouteAll();
  await button(page, 'Read these codes').click();
  expect(readFileSync(await (await downloadOf(page, 'Download CSV')).path(), 'utf8')).toContain('"Ada"');
  await expect(page.getByText('could not be loaded')).toBeHidden();
});

test('a link is pasted into the app, plays as a deck, or says that it was cut short', async ({
  page,
  site,
}) => {
  await page.goto('#/play/');
  await page.getByLabel('Paste your teacher’s link').fill('hello');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toHaveText(/not an assignment link/);
  await page.getByLabel('Paste your teacher’s link').fill(`See ${site.url}#/play/${code.slice(0, 60)}`);
  await page.keyboard.press('Enter');
  await expect(page.getByText('This link was cut short')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Paste your teacher’s link').fill(`https://example.org/#/deck/${code}`);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByText('Week 3: Zoë’s roots').first()).toBeVisible();
  await expect(page.locator('a[href="#/"]')).toHaveCount(0);
});

test('every page is accessible and fits a small phone @long', async ({ page, site }) => {
  async function check() {
    await expectAccessible(page);
    const faults = await page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - innerWidth,
      small: [...document.querySelectorAll('a, button, summary, select, input:not([type=checkbox])')]
        .filter((target) => target.offsetWidth > 0 && Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML),
    }));
    expect(faults).toEqual({ overflow: 0, small: [] });
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await openDesk(page);
  await paste(page, MESSY_LIST);
  await expect(page.getByRole('heading', { name: 'Check the 4 parts' })).toBeFocused();
  await button(page, 'Edit aud').click();
  await check();
  await button(page, 'Pick from the bank').click();
  await page.getByLabel('Search the bank').fill('water');
  await check();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Pick from the bank')).toBeFocused();
  await button(page, 'Start over').click();

  await paste(page, `${site.url}#/play/${code}`);
  await expect(page.getByRole('heading', { name: 'Week 3: Zoë’s roots' })).toBeFocused();
  await check();
  await chooseWay(page, 'A link');
  await button(page, 'Fill the screen').click();
  await check();
  await page.keyboard.press('Escape');
  for (const name of ['Study sheet', 'Quiz', 'Results']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('link', { name })).toHaveAttribute('aria-current', 'page');
    await check();
  }
  const tallies = new Map([[0, { right: 10, wrong: 9, missed: 2 }]]);
  const codes = Array.from({ length: 300 }, (_, n) => codeOf({ nickname: `<i>Student ${n}`, tallies }));
  await page.getByLabel('Turn-in codes').fill(`${codes[0]}\n${codes[1]}\nRAIN1-CUT`);
  await expect(page.getByRole('rowheader', { name: '<i>Student 1' })).toBeVisible();
  await check();
  await page.getByLabel('Turn-in codes').click();
  await paste(page, codes.slice(2).join('\n'));
  await expect(page.getByText('300 students turned in.')).toBeVisible();

  await page.getByRole('link', { name: 'Back' }).click();
  await button(page, 'Delete Week 3: Zoë’s roots').click();
  await check();
  await button(page, 'Delete').click();
  await expect(button(page, 'Undo').last()).toBeFocused();
  await check();
});
