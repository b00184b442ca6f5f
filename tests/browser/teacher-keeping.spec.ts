// What a teacher or a student has done is kept, whatever the tabs and whoever comes next.
import { writeCode } from '../../src/assignments/link';
import { codeOf, LINK_1 } from '../unit/assignments/samples';
import { takeOverRain, winLevel } from './support/rain';
import { QUICK_TO_DRAW } from './support/records';
import { button, makeLink, openDesk, paste, shelve } from './support/teacher';
import { giveName } from './support/steps';
import { expect, test } from './support/test';

test.use({ permissions: ['clipboard-read', 'clipboard-write'], ...QUICK_TO_DRAW });

const codesBox = (page) => page.getByLabel('Turn-in codes');
const students = (page) => page.locator('tbody').getByRole('rowheader');

test('two tabs add to one unfinished list and to one set of results', async ({ page: a, context }) => {
  // Tabs that hear nothing of each other, so that the merge alone keeps the work.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const b = await context.newPage();
  for (const tab of [a, b]) await openDesk(tab);
  await paste(b, 'aud = hear\nbio = life\nport = carry');
  await b.getByLabel('Title').fill('Week 2');
  await paste(a, 'dict = say');
  await expect(a.getByText('4 parts ready')).toBeVisible();
  await button(b, 'Remove the part bio').click();
  await expect(b.getByText('3 parts ready')).toBeVisible();
  await a.reload();
  await expect(a.getByText('3 parts ready')).toBeVisible();
  await expect(a.getByLabel('Title')).toHaveValue('Week 2');

  await shelve(a, LINK_1.code);
  for (const tab of [a, b]) await tab.goto(`#/teacher/${LINK_1.id}/results`);
  await expect(codesBox(a)).toBeVisible();
  await codesBox(b).fill(
    Array.from({ length: 28 }, (_, n) => codeOf({ nickname: `Student ${n}` })).join('\n'),
  );
  await expect(students(b)).toHaveCount(28);
  await codesBox(a).fill(codeOf({ nickname: 'Late' }));
  await expect(students(a)).toHaveCount(29);
  await b.reload();
  await expect(students(b)).toHaveCount(29);
});

test('codes of three assignments are each filed under their own, and each deletion can be undone', async ({
  page,
}) => {
  const [one, two, three] = ['One', 'Two', 'Three'].map((title) =>
    writeCode({ ...LINK_1.assignment, title }),
  );
  const from = (code, nickname) => codeOf({ nickname, assignmentId: code.slice(-7) });
  for (const code of [one, two]) await shelve(page, code);
  await openDesk(page);
  await paste(page, [from(one, 'Ada'), from(two, 'Ben'), from(three, 'Cy'), from(one, 'Dee')].join('\n'));
  await expect(students(page)).toHaveText(['Ada', 'Dee']);
  await expect(
    page.getByText(/Filed 1 code under “Two”.\sKept 1 code for an assignment that is not on/),
  ).toBeVisible();

  await openDesk(page);
  await button(page, 'Delete One').click();
  await expect(page.getByRole('dialog')).toContainText('with 2 results');
  await button(page, 'Delete').click();
  await button(page, 'Delete Two').click();
  await button(page, 'Delete').click();
  for (const title of ['Two', 'One']) {
    await expect(button(page, 'Undo')).toHaveAccessibleDescription(`Deleted “${title}”.`);
    await expect(button(page, 'Undo')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await page.getByRole('link', { name: 'Results of One' }).click();
  await expect(students(page)).toHaveText(['Ada', 'Dee']);

  await shelve(page, three);
  await page.getByRole('link', { name: 'Results' }).click();
  await expect(students(page)).toHaveText(['Cy']);
  await page.getByText('All that you pasted').click();
  await button(page, 'Remove the code of Cy').click();
  await expect(students(page)).toHaveCount(0);
  await codesBox(page).fill(from(three, 'Cy'));
  await expect(page.getByText('Left out 1 code that you had removed.')).toBeVisible();
  await expect(students(page)).toHaveCount(0);
  await button(page, 'Bring back removed codes').click();
  await expect(students(page)).toHaveText(['Cy']);
});

test('an edit changes nothing of an assignment until a link is made, and new terms keep its results', async ({
  page,
}) => {
  await openDesk(page);
  await paste(page, 'aud = hear\nbio = life\nped');
  const link = await makeLink(page);
  const address = page.url();
  await page.getByRole('link', { name: 'Edit' }).click();
  await button(page, 'Remove the part ped').click();
  await page.getByLabel('Title').fill('Changed');
  await page.getByRole('link', { name: 'Hand out' }).click();
  await page.reload();
  await expect(page.getByLabel('Assignment link')).toHaveValue(link);
  await expect(page.getByText('left out: ped.')).toBeVisible();

  await page.getByRole('link', { name: 'Edit' }).click();
  await button(page, 'Go on with the changes that you left unfinished').click();
  await expect(page.getByLabel('Title')).toHaveValue('Changed');
  await page.reload();
  await page.getByLabel('Due date').fill('2099-01-15');
  await button(page, 'Make the link').click();
  await expect(page.getByText('due Thu, Jan 15')).toBeVisible();
  const reissued = await page.getByLabel('Assignment link').inputValue();
  expect([reissued === link, reissued.slice(-7), page.url()]).toEqual([false, link.slice(-7), address]);
  await shelve(page, link);
  await expect(page.getByLabel('Assignment link')).toHaveValue(reissued);
});

test('a name belongs to its go: a second child starts afresh, and the first keeps her game', async ({
  page,
}) => {
  const code = writeCode({ ...LINK_1.assignment, pace: 'untimed' });
  async function playOneLevel(name) {
    await giveName(page, name);
    await expect(page.getByText('Level 1').first()).toBeVisible();
    await winLevel(page);
    await button(page, 'Next level').click();
    await button(page, 'Back').click();
    await button(page, 'Finish now').click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expect(page.locator('input:not([readonly])')).toHaveCount(0);
    return page.getByLabel('Turn-in code', { exact: true }).inputValue();
  }
  await takeOverRain(page);
  await page.goto(`#/play/${code}`);
  const codes = [await playOneLevel('Ada')];

  await page.reload();
  await expect(page.getByText(/Playing as.*Ada/)).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Level\s*2/);
  await button(page, 'Not me').click();
  codes.push(await playOneLevel('Ben'));
  await button(page, 'Not me').click();
  await page.getByRole('dialog').getByRole('button', { name: /Ada/ }).click();
  await expect(page.getByRole('main')).toContainText(/Level\s*2/);

  await shelve(page, code);
  await page.getByRole('link', { name: 'Results' }).click();
  await codesBox(page).fill(codes.join('\n'));
  await expect(students(page)).toHaveText(['Ada', 'Ben']);
});
