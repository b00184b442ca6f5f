import { readFile } from 'node:fs/promises';
import { expect } from 'playwright/test';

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
