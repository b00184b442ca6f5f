import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { importFile, openArcade, result } from './device';
import { CODES, KINDS, STUDENTS } from './kinds';

async function openDatabaseOf(version) {
  const stores = JSON.parse(readFileSync(`tests/fixtures/records/database-v${version}.json`, 'utf8'));
  globalThis.indexedDB = new IDBFactory();
  const old = await openDB('rainy-day-arcade', version, {
    upgrade(database) {
      for (const [name, { rows, indexes = {}, ...options }] of Object.entries(stores)) {
        const store = database.createObjectStore(name, options);
        for (const [index, keyPath] of Object.entries(indexes)) store.createIndex(index, keyPath);
        for (const row of rows) void store.add(row);
      }
    },
  });
  old.close();
  return openArcade(indexedDB);
}

test('a version 1 database opens whole, and takes new results', async () => {
  const arcade = await openDatabaseOf(1);
  expect(arcade.currentPlayer().id).toBe('p-owl');
  expect(arcade.settings()).toEqual({ muted: true, calm: true, textScale: 1.25 });
  expect(
    await arcade.collectionOf({ key: 'example', owner: 'player', schema: v.number() }).read(),
  ).toMatchObject([{ id: 'first', data: 1 }]);
  const placing = await arcade.saveResult(result('new', 2000, { table: 'letter/pictures' }));
  expect(placing).toEqual({ place: 2, isRecord: false, isStored: true });
  expect(await arcade.lifetimeTotal('cards')).toBe(6210);
  expect(await arcade.countSetAside()).toBe(1);
});

async function openBackup() {
  const arcade = await openArcade();
  await importFile(arcade, new Blob([readFileSync('tests/fixtures/records/backup-v2.json')]), KINDS);
  return arcade;
}

test.each([
  ['database', () => openDatabaseOf(2)],
  ['backup', openBackup],
])('a version 2 %s opens whole, with its forks, joins and removals', async (_name, open) => {
  const arcade = await open();
  expect([arcade.currentPlayer().name, arcade.settings().muted]).toEqual(['Fox', true]);
  await arcade.saveResult(result('a', 25, { trail: 'xqr' }), 'p-guest');
  expect(await arcade.lifetimeTotal('cards')).toBe(55);
  await arcade.collectionOf(CODES, 'week1').add([{ id: 'gone', data: 'code' }]);
  expect(await arcade.idsOf(CODES)).toEqual([]);
  expect(await arcade.collectionOf(STUDENTS).read()).toMatchObject([{ data: 'Ada' }]);
});
