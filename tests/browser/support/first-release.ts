import { readFileSync } from 'node:fs';

// Each release wrote its backup and its database in one real sitting, of players and a teacher.
export const PLAYED_BACKUP = 'tests/fixtures/records/played-backup-v1.json';

/** The backup as a file's contents, after `edit` has changed it in place. */
export function playedBackup(edit) {
  const backup = JSON.parse(readFileSync(PLAYED_BACKUP, 'utf8'));
  edit(backup);
  return Buffer.from(JSON.stringify(backup));
}

/** Makes the database as it was, and holds it open as `window.database`, letting go when asked as that release does. */
export async function openPlayedDatabase(page, version = 1) {
  await page.goto('notices.txt');
  await page.evaluate(
    async ([stores, released]) => {
      const request = indexedDB.open('rainy-day-arcade', released);
      request.onupgradeneeded = () => {
        for (const [name, { rows, indexes, ...options }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name, options);
          for (const [index, keyPath] of Object.entries(indexes)) store.createIndex(index, keyPath);
          for (const row of rows) store.add(row);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
      window.database = request.result;
      window.database.onversionchange = () => window.database.close();
    },
    [JSON.parse(readFileSync(`tests/fixtures/records/played-database-v${version}.json`, 'utf8')), version],
  );
}
