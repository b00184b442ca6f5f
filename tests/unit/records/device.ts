import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';

/** Opens the arcade afresh on a device: a new one, unless its storage is given. */
export async function openArcade(storage = new IDBFactory()) {
  globalThis.indexedDB = storage;
  vi.resetModules();
  const arcade = {
    storage,
    ...(await import('../../../src/records/records')),
    ...(await import('../../../src/records/current')),
    ...(await import('../../../src/records/players')),
    ...(await import('../../../src/records/scores')),
    ...(await import('../../../src/records/set-aside')),
    ...(await import('../../../src/records/backup')),
    ...(await import('../../../src/records/backup-file')),
  };
  await arcade.openRecords();
  return arcade;
}

export function result(id, points, more = {}) {
  return { id, game: 'cards', table: 'main', rank: [-points, 0], points, seconds: 10, details: {}, ...more };
}

/** Works on the database behind the arcade's back. */
export async function withDatabase(work) {
  const database = await openDB('rainy-day-arcade');
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Refuses every write, as a full disk does, until the returned function is called. */
export function fillStorage() {
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  return () => spy.mockRestore();
}

/** Imports a file as Settings does when every suggestion is accepted, and returns the preview. */
export async function importFile(arcade, file) {
  const backup = await arcade.readBackup(file);
  const preview = await arcade.previewImport(backup);
  const isImported = await arcade.importBackup(backup, preview.suggestsJoin ? preview.joinsWith : undefined);
  return { ...preview, isImported, changed: Object.values(preview.changes).flat().length };
}
