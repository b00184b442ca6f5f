import { readFile } from 'node:fs/promises';
import { loseCards, nextCard, startCards } from './cards';
import { expect, peek, pump } from './test';

/** For tests that are not about looks. */
export const QUICK_TO_DRAW = {
  viewport: { width: 400, height: 640 },
  contextOptions: { reducedMotion: 'reduce' },
};

export const BACKUP_FIXTURE = 'tests/fixtures/records/backup-v1.json';

/** Every row of a store, read behind the arcade's back. */
export function storedRows(page, store) {
  return page.evaluate(async (name) => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('rainy-day-arcade'));
    const rows = await settled(database.transaction(name).objectStore(name).getAll());
    database.close();
    return rows;
  }, store);
}

/** Opens the menu, and waits until the records are open and the bests are shown. */
export async function openMenu(page, address = '#/') {
  await page.goto(address);
  await expect(page.locator('.cabinet-best:not(:empty)')).toHaveCount(3);
}

/** In Settings, chooses a file: a path, or the contents. */
export async function chooseBackup(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import a backup' }).click();
  await (
    await chooser
  ).setFiles(
    Buffer.isBuffer(file) ? { name: 'backup.json', mimeType: 'application/json', buffer: file } : file,
  );
}

export async function importBackup(page, file = BACKUP_FIXTURE, site = '') {
  await page.goto(`${site}#/settings`);
  await chooseBackup(page, file);
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByText('The backup is imported.').waitFor({ timeout: 120_000 });
}

export async function exportBackup(page) {
  await page.goto('#/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export a backup' }).click();
  return readFile(await (await download).path());
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function cabinet(page, name) {
  return page.getByRole('link', { name, exact: true });
}

export function storageNotice(page) {
  return page.getByRole('complementary', { name: 'Storage' });
}

/** With frames taken over: takes a card, and returns the score. */
export async function takeCard(page) {
  await page.keyboard.press((await nextCard(page)).letters[0]);
  await pump(page, 0.1, 10);
  const { points } = await peek(page);
  expect(points).toBeGreaterThan(0);
  return points;
}

/** With frames taken over: a whole short game of Card Rush. Returns its score. */
export async function playCards(page) {
  await startCards(page);
  const points = await takeCard(page);
  await loseCards(page);
  return points;
}

/** Results must show these games of Card Rush, each once, and their sum as the lifetime total. */
export async function expectCardScores(page, scores) {
  await page.goto('#/results/cards');
  const named = (points) => `${points} points`;
  await expect(page.locator('tbody td:nth-child(3)')).toHaveText(
    [...scores].sort((a, b) => b - a).map(named),
  );
  const total = scores.reduce((sum, points) => sum + points);
  await expect(page.getByRole('listitem')).toContainText(`${named(total)} in ${scores.length} game`);
}
