import { readFileSync } from 'node:fs';
import { loseCards, startCards } from './support/cards';
import { PLAYED_BACKUP, playedBackup } from './support/first-release';
import {
  BACKUP_FIXTURE,
  button,
  chooseBackup,
  expectCardScores,
  exportBackup,
  importBackup,
  playCards,
  storedRows,
  takeCard,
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
  await expect(there.getByRole('switch', { name: 'guest scores' })).not.toBeChecked();
  await there.getByRole('switch', { name: 'guest scores' }).check();
  await expectAccessible(there);
  await button(there, 'Import').click();
  await expect(there.getByRole('status')).toHaveText('The backup is imported.');
  await chooseBackup(there, file);
  await expect(there.getByRole('status')).toHaveText('Everything in this backup is here already.');
  await expectCardScores(there, [carried, own]);
  await device.close();
});

test('a backup that an editor has saved again reads the same', async ({ page }) => {
  await importBackup(page);
  const marked = `\ufeff${readFileSync(BACKUP_FIXTURE, 'utf8').replaceAll('\n', '\r\n')}`;
  const utf16 = () => Buffer.from(marked, 'utf16le');
  for (const bytes of [Buffer.from(marked), utf16(), utf16().swap16()]) {
    await page.reload();
    await chooseBackup(page, bytes);
    await expect(page.getByText('Everything in this backup is here already.')).toBeVisible();
  }
});

test('a refused or canceled import says why, and changes nothing', async ({ page }) => {
  const text = readFileSync(BACKUP_FIXTURE, 'utf8');
  await page.goto('#/settings');
  await chooseBackup(page, Buffer.from(text.slice(0, -40)));
  await expect(page.getByRole('status')).toContainText('damaged');
  await chooseBackup(page, Buffer.from(text.replace('"version": 1', '"version": 4')));
  await expect(page.getByRole('status')).toContainText('newer version');
  const deep = `"saves": [{"playerId":"","key":"x","date":1,"data":${'['.repeat(2500)}${']'.repeat(2500)}},`;
  await chooseBackup(page, Buffer.from(text.replace('"saves": [', deep)));
  await expect(page.getByRole('status')).toContainText('nested too deeply');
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

/** Fox's game of Rain, as a device of the first release had it. */
function rainAt(points, seconds, date) {
  return playedBackup((backup) => {
    const row = backup.results.find(({ table }) => table === 'standard');
    backup.results = [{ ...row, points, rank: [-points, -1], seconds, date }];
    const save = backup.saves.find(({ key }) => key === 'rain/game/standard');
    const { game } = save.data;
    const attempts = Array(points / 10).fill(game.attempts[0]);
    save.data.game = { ...game, attempts, level: attempts.length + 1, stage: { name: 'ready' } };
    backup.saves = [{ ...save, date }];
  });
}

test('of one game played on two devices, the further goes on and each side keeps its result', async ({
  page,
}) => {
  await importBackup(page, rainAt(20, 30, 2000));
  await page.goto('#/rain');
  await expect(page.getByRole('main')).toContainText(/Level\s*3/);
  await page.goto('#/settings');
  await chooseBackup(page, rainAt(30, 17, 1000));
  await expect(page.getByRole('dialog')).toContainText(/level 3.* is replaced by .*level 4/);
  await button(page, 'Import').click();
  await expect(page.getByRole('status')).toHaveText('The backup is imported.');
  for (const behind of [rainAt(20, 30, 2000), rainAt(10, 8, 3000)]) {
    await page.reload();
    await chooseBackup(page, behind);
    await expect(page.getByRole('status')).toHaveText('Everything in this backup is here already.');
  }
  await page.goto('#/results/rain');
  await expect(page.locator('tbody td:nth-child(3)')).toHaveText([/^30 points/, /^20 points/]);
  await page.goto('#/rain');
  await expect(page.getByRole('main')).toContainText(/Level\s*4/);
});

test('a paused game that went on at home outlives its old copy, whichever way the backups go', async ({
  page: school,
  browser,
  baseURL,
}) => {
  const device = await browser.newContext({ ...QUICK_TO_DRAW, baseURL, serviceWorkers: 'block' });
  const home = await device.newPage();
  await Promise.all([school, home].map(takeOverFrames));
  async function resume(page) {
    await page.goto('#/cards');
    await button(page, 'Resume').click();
  }
  await startCards(school);
  const ended = await takeCard(school);
  await importBackup(home, await exportBackup(school));
  await resume(home);
  await takeCard(home);
  const further = await takeCard(home);
  // The old copy runs for longer, with nobody playing it.
  await resume(school);
  await loseCards(school);
  const [fromSchool, fromHome] = [await exportBackup(school), await exportBackup(home)];
  await importBackup(home, fromSchool);
  await chooseBackup(school, fromHome);
  await expect(school.getByRole('dialog').getByRole('listitem')).toHaveText([
    `Game in progress: Card Rush at ${further} points`,
  ]);
  await button(school, 'Import').click();
  await expect(school.getByRole('status')).toHaveText('The backup is imported.');
  for (const page of [school, home]) {
    await resume(page);
    await loseCards(page);
    await expectCardScores(page, [ended, further]);
  }
  await device.close();
});

test('a guest with only a paused game and Largest text keeps both through an import', async ({ page }) => {
  await takeOverFrames(page);
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await startCards(page);
  const points = await takeCard(page);
  await page.keyboard.press('Escape');
  await page.goto('#/settings');
  await chooseBackup(page, PLAYED_BACKUP);
  await expect(page.getByRole('dialog')).toContainText('Nothing here is lost.');
  await page.getByRole('switch', { name: 'guest scores' }).check();
  await expect(page.getByRole('dialog')).toContainText('Sound is turned off.');
  await page.getByRole('switch', { name: 'guest scores' }).uncheck();
  await button(page, 'Import').click();
  await expect(page.getByRole('status')).toHaveText('The backup is imported.');
  await expect(page.getByLabel('Largest')).toBeChecked();
  await page.goto('#/cards');
  await expect(page.getByRole('dialog')).toContainText(`${points} points`);
});

test('the same nickname and picture from two devices can be joined in the import, or later', async ({
  page,
}) => {
  const twins = playedBackup(({ players }) => (players.find(({ name }) => name === 'Owl').name = 'بومة'));
  await importBackup(page);
  await chooseBackup(page, twins);
  await page.getByRole('switch', { name: 'Fox is on both devices' }).check();
  await expectAccessible(page);
  await button(page, 'Import').click();
  await expect(page.getByRole('status')).toHaveText('The backup is imported.');
  await page.getByRole('button', { name: 'Player:' }).click();
  const players = page.getByRole('dialog').getByRole('listitem');
  await expect(players).toHaveText([/Bee/, /Fox/, /بومة/, /بومة/]);
  await button(page, 'Join the two players called بومة').click();
  await button(page, 'Join').click();
  await expect(players).toHaveText([/Bee/, /Fox/, /بومة/]);
  await page.goto('#/results/cards');
  await expect(page.getByRole('listitem').filter({ hasText: 'بومة' })).toContainText(
    '4,410 points in 2 games',
  );
});
