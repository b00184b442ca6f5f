import { readFileSync } from 'node:fs';
import {
  BACKUP_FIXTURE,
  button,
  chooseBackup,
  expectCardScores,
  exportBackup,
  playCards,
  storedRows,
  QUICK_TO_DRAW,
} from './support/records';
import { expect, expectAccessible, takeOverFrames, test } from './support/test';

test.use(QUICK_TO_DRAW);

test('a backup carries a game to another device, and merges with what was played there', async ({
  page,
  browser,
  baseURL,
}) => {
  await takeOverFrames(page);
  const carried = await playCards(page);
  const file = await exportBackup(page);

  const device = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  await takeOverFrames(device);
  const there = await device.newPage();
  const own = await playCards(there);
  await there.goto('#/settings');
  await chooseBackup(there, file);
  await expect(there.getByRole('dialog')).toContainText('1 result');
  await expect(there.getByRole('switch', { name: 'guest scores' })).toBeChecked();
  await expectAccessible(there);
  await button(there, 'Import').click();
  await expect(there.getByRole('status')).toHaveText('The backup is imported.');
  await chooseBackup(there, file);
  await expect(there.getByRole('status')).toHaveText('Everything in this backup is here already.');
  await expectCardScores(there, [carried, own]);
  await device.close();
});

test('a refused or cancelled import says why, and changes nothing', async ({ page }) => {
  const text = readFileSync(BACKUP_FIXTURE, 'utf8');
  await page.goto('#/settings');
  await chooseBackup(page, Buffer.from(text.slice(0, -40)));
  await expect(page.getByRole('status')).toContainText('damaged');
  await chooseBackup(page, Buffer.from(text.replace('"version": 1', '"version": 3')));
  await expect(page.getByRole('status')).toContainText('newer version');
  await chooseBackup(page, BACKUP_FIXTURE);
  await expect(page.getByRole('listitem')).toContainText([
    '3 players: Fox, بومة, <b>Bee</b> & 蜂',
    '9 results',
  ]);
  await button(page, 'Cancel').click();
  await expect(page.getByRole('status')).toHaveText('Nothing was changed.');
  await expect(button(page, 'Import a backup')).toBeFocused();
  expect(await storedRows(page, 'results')).toEqual([]);
});

test('persistent storage is asked for after the first saved result, and Settings shows the answer', async ({
  page,
}) => {
  await takeOverFrames(page);
  await page.addInitScript(() => {
    let isGranted = false;
    navigator.storage.persist = async () => (isGranted = true);
    navigator.storage.persisted = async () => isGranted;
  });
  await page.goto('#/settings');
  await expect(page.getByText('Persistent storage: not granted')).toBeVisible();
  await playCards(page);
  await page.getByText('Saved.', { exact: true }).waitFor();
  await page.goto('#/settings');
  await expect(page.getByText('Persistent storage: granted')).toBeVisible();
});
