import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { parseBackup } from '../../../src/records/backup-file';

/** As much of Web Storage as the records use. Its items are its own properties. */
export function webStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      if (Object.keys(this).length >= this.room) throw new DOMException('Full', 'QuotaExceededError');
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

/** Opens the arcade in a tab: on a new device unless its storage is given, and a new tab unless its session is. */
export async function openArcade(storage = new IDBFactory(), session = webStorage()) {
  const channels = (storage.channels ??= new Set());
  function focus() {
    globalThis.indexedDB = storage;
    vi.stubGlobal('sessionStorage', session);
    vi.stubGlobal('localStorage', (storage.local ??= webStorage()));
  }
  focus();
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      constructor() {
        if (storage.hasChannel) channels.add(this);
      }
      postMessage(data) {
        for (const other of channels) if (other !== this) other.onmessage({ data });
      }
    },
  );
  vi.resetModules();
  const door = await import('../../../src/records/records');
  // For a moment there is a page, so that the records listen for its closing.
  const [page, { document, addEventListener }] = [new EventTarget(), globalThis];
  Object.assign(globalThis, { document: page, addEventListener: page.addEventListener.bind(page) });
  const { stopWaiting, waitingWrites } = await import('../../../src/records/waiting');
  Object.assign(globalThis, { document, addEventListener });
  const arcade = {
    storage,
    session,
    focus,
    hide: () => page.dispatchEvent(new Event('pagehide')),
    /** All that the tab had in memory is gone. */
    close() {
      const left = { ...storage.local };
      stopWaiting(waitingWrites());
      Object.assign(storage.local, left);
    },
    ...(await door.loadStore()),
    ...(await door.loadBackups()),
    ...door,
  };
  return { ...arcade, exportBackup: () => exportFile(arcade) };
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

/** Refuses every transaction, until the returned function is called. */
export function loseStorage() {
  const spy = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  return () => spy.mockRestore();
}

export async function exportFile(arcade, includesPrivate = false, kinds = []) {
  return (await arcade.prepareExport(async () => kinds)).file(includesPrivate);
}

/** Imports a file as Settings does, by default taking no offer that it would ask about, and returns the preview. */
export async function importFile(arcade, file, kinds = [], accepts = (offer) => offer.isObvious) {
  const backup = parseBackup(await file.text());
  const { offers, preview } = await arcade.prepareImport(backup, kinds);
  const shown = preview(offers.filter(accepts));
  const isImported = await arcade.importBackup(backup, kinds, offers.filter(accepts));
  const rows = `${shown.entries} ${shown.removals}`.match(/\d+/g) ?? [];
  const changed = rows.reduce(
    (sum, count) => sum + Number(count),
    shown.players.length + shown.results + shown.games.length + shown.saves,
  );
  return { ...shown, offers, isImported, changed };
}
