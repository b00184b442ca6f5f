import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { openArcade, result } from './device';

test('a version 1 database opens whole, and takes new results', async () => {
  const stores = JSON.parse(readFileSync('tests/fixtures/records/database-v1.json', 'utf8'));
  globalThis.indexedDB = new IDBFactory();
  const old = await openDB('rainy-day-arcade', 1, {
    upgrade(database) {
      for (const [name, { rows, indexes = {}, ...options }] of Object.entries(stores)) {
        const store = database.createObjectStore(name, options);
        for (const [index, keyPath] of Object.entries(indexes)) store.createIndex(index, keyPath);
        for (const row of rows) void store.add(row);
      }
    },
  });
  old.close();

  const arcade = await openArcade(indexedDB);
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
