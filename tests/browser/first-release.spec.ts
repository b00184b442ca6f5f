import { openPlayedDatabase, PLAYED_BACKUP } from './support/first-release';
import { button, importBackup, openMenu, QUICK_TO_DRAW, storageNotice, storedRows } from './support/records';
import { expect, peek, takeOverFrames, test } from './support/test';

const WEEK_2 = '#/play/1.C09NzVYw4jLmKs0rycxNTeFKLE3hKi5ITeYEESVcKZnJJZxgojixEgA.0jwd6bq';

test.use(QUICK_TO_DRAW);
test.beforeEach(({ context }) => takeOverFrames(context));

async function expectEverythingThere(page) {
  await openMenu(page);
  await expect(page.getByRole('button', { name: 'Player:' })).toContainText('Fox');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveCSS('font-size', '20px');

  await page.goto('#/results');
  await expect(page.locator('tbody tr')).toContainText([
    /Fox10 points, 100% right0:39/,
    /Fox3 lives left0:21.75/,
    /Fox200 points0:13/,
    /Owl200 points0:13/,
  ]);
  await expect(page.getByRole('listitem')).toContainText([
    'Fox 40 points in 3 games',
    'Owl 20 points in 1 game',
    'Fox 1 board won in 1 game',
  ]);

  await page.goto('#/cards');
  await expect(page.getByRole('dialog')).toContainText('717 points');
  await page.goto('#/dig');
  await page.getByRole('link', { name: 'Continue your game' }).click();
  await expect(page.getByRole('dialog')).toContainText('B00-007-90G');
  expect((await peek(page)).at).toBe(9);
  await page.goto('#/rain');
  await expect(page.getByRole('dialog')).toContainText('companion, partner');
  await expect(page.getByRole('main')).toContainText(/Level\s*2\s*Bucket\s*3\/10\s*Total\s*13/);
  await page.goto(WEEK_2);
  await expect(page.getByRole('heading', { name: /root meaning “say”/ })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Level\s*2\/3/);

  await page.goto('#/teacher');
  await expect(page.getByRole('listitem')).toContainText(['Week 2', 'Week 1']);
  await page.goto('#/teacher/0ui2txz/results');
  for (const name of ['Foxy', 'Owl'])
    await expect(page.getByRole('row', { name })).toContainText('20 · 0 · 0');
  await expect(storageNotice(page)).toBeEmpty();
  expect(await storedRows(page, 'setAside')).toEqual([]);
}

test('the first release’s database opens whole, and a tab of that release can no longer write to it', async ({
  page,
  context,
}) => {
  const oldTab = await context.newPage();
  await openPlayedDatabase(oldTab);
  await expectEverythingThere(page);
  const refusal = await oldTab.evaluate(() => {
    const request = indexedDB.open('rainy-day-arcade', 1);
    return new Promise(
      (resolve) => (request.onerror = request.onsuccess = () => resolve(request.error?.name)),
    );
  });
  expect(refusal).toBe('VersionError');
});

test('the first release’s backup opens whole on a new device', async ({ page }) => {
  await importBackup(page, PLAYED_BACKUP);
  await expectEverythingThere(page);
});
