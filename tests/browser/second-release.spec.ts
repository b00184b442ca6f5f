import { playCheck } from './support/check';
import { openPlayedDatabase } from './support/first-release';
import { button, importBackup, QUICK_TO_DRAW, storageNotice, storedRows } from './support/records';
import { expect, takeOverFrames, test } from './support/test';

const WEEK_1 =
  '#/play/2.MzAzLM0uMi7OyS9PLeIKT03NVjDkMuYqLknMS0ksSuHMTU0t0SlKzMzTSc5ITc7mKsgvKuFKyUwu4QQTxYmVXImlKQA.0p21coo';
const WEEK_2 =
  '#/play/2.MzAzLM0uMi7OyS9PLeIKT03NVjDiMuYqLknMS0ksSuHMTU0t0SlKzMzTSc5ITc7mSsrM50pPzecqSc1JBQA.0ewm448';

test.use(QUICK_TO_DRAW);
test.beforeEach(async ({ context }) => {
  // On a later day than the fixtures' own, a review comes before the unit goes on.
  await context.clock.setFixedTime(1798940456999 + 3_600_000);
  await takeOverFrames(context);
});

async function expectEverythingThere(page) {
  await page.goto('#/');
  await expect(page.getByRole('button', { name: 'Player:' })).toContainText('Wren');
  await expect(page.getByRole('main')).toContainText(/21.*Unit 2 of 40.*Next: Rain/s);
  await page.goto('#/results');
  await expect(page.locator('tbody tr')).toContainText([/WrenFloor 2/, /Wren200 points/]);
  await page.goto('#/cards');
  await expect(page.getByRole('dialog')).toContainText('200 points');
  await page.goto('#/dig');
  await expect(page.getByRole('link', { name: /^Descent/ })).toContainText('Go on from floor');

  await page.goto(WEEK_1);
  await expect(page.getByRole('main')).toContainText(/Check\s*83%\s*Parts known\s*2 of 3/);
  await page.goto('#/teacher/classes/14ou0z91ourkxf0f9tbec');
  await expect(page.getByRole('row', { name: 'Wren Whitlock' })).toContainText('83');
  await expect(page.getByRole('row', { name: 'Theo Tran' })).toBeVisible();

  // She had answered two of six questions, and one of them wrongly.
  await page.goto(WEEK_2);
  await button(page, 'Yes, go on').click();
  await page.getByRole('button', { name: /^Check/ }).click();
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 2);
  await expect(page.locator('.question-card')).toContainText(/life.*bio.*cycl.*tele.*geo/s);
  await playCheck(page, { how: 'keys' });
  await button(page, 'Continue').click();
  await expect(page.getByRole('main')).toContainText(/Check\s*83%/);
  await expect(storageNotice(page)).toBeEmpty();
  expect(await storedRows(page, 'setAside')).toEqual([]);
}

test('the second release’s database opens whole, with a tab of that release still open', async ({
  page,
  context,
}) => {
  await openPlayedDatabase(await context.newPage(), 2);
  await page.bringToFront();
  await expectEverythingThere(page);
});

for (const version of [2, 3]) {
  test(`the same sitting opens whole on a new device, from a backup of version ${version}`, async ({
    page,
  }) => {
    await importBackup(page, `tests/fixtures/records/played-backup-v${version}.json`);
    await expectEverythingThere(page);
  });
}
