import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { fillStorage, openArcade, result, withDatabase } from './device';

const ids = (rows) => rows.map(({ id }) => id);
const denied = {
  open() {
    throw new DOMException('Denied', 'SecurityError');
  },
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.each([
  ['stored', true, () => openArcade()],
  ['denied', false, () => openArcade(denied)],
  ['full', false, () => openArcade().then((arcade) => (fillStorage(), arcade))],
])('records, %s', (_name, isStored, open) => {
  test('a result is placed, and is a record only when it beats an earlier one', async () => {
    const { saveResult } = await open();
    expect(await saveResult(result('a', 50))).toEqual({ place: 1, isRecord: false, isStored });
    expect(await saveResult(result('b', 20))).toEqual({ place: 2, isRecord: false, isStored });
    expect(await saveResult(result('c', 50))).toEqual({ place: 2, isRecord: false, isStored });
    expect(await saveResult(result('d', 51))).toEqual({ place: 1, isRecord: true, isStored });
  });

  test('an update counts once, and one with fewer seconds is ignored', async () => {
    const { saveResult, lifetimeTotal } = await open();
    void saveResult(result('a', 10));
    await saveResult(result('a', 30, { seconds: 20 }));
    await saveResult(result('a', 99, { seconds: 19 }));
    await saveResult(result('b', 5, { table: null }));
    await saveResult(result('c', 7, { game: 'dig' }));
    expect(await lifetimeTotal('cards')).toBe(35);
  });

  test('a result that loses its table makes room for the eleventh', async () => {
    const { saveResult, bestResults, tablesOf } = await open();
    for (let points = 11; points > 1; points--) await saveResult(result(`r${points}`, points));
    expect((await saveResult(result('r1', 1))).place).toBe(null);
    await saveResult(result('r11', 11, { table: null }));
    await saveResult(result('other', 1, { table: 'hard' }));
    expect((await bestResults('cards', 'main')).map(({ points }) => points)).toEqual([
      10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
    ]);
    expect(await tablesOf('cards')).toEqual(['hard', 'main']);
  });

  test('a read sees the latest write, as it was when written', async () => {
    const { writeSave, readSave } = await open();
    const schema = v.object({ lives: v.number() });
    const game = { lives: 3 };
    void writeSave('game', { lives: 9 });
    void writeSave('game', game);
    game.lives = 0;
    expect(await readSave('game', schema)).toEqual({ lives: 3 });
    expect(await readSave('game', schema, 'device')).toBeUndefined();
    await writeSave('game', null);
    expect(await readSave('game', schema)).toBeUndefined();
  });

  test('entries keep their order and their first data', async () => {
    const { addEntry, readEntries } = await open();
    for (const id of ['z', 'a', 'm']) void addEntry('roots', id, 1);
    await addEntry('roots', 'a', 2);
    await addEntry('roots', 'z', 2);
    await addEntry('rootsier', 'b', 2);
    const entries = await readEntries('roots', v.number());
    expect(entries.map(({ id, data }) => id + data)).toEqual(['z1', 'a1', 'm1']);
  });

  test('a write belongs to the player who made it', async () => {
    const arcade = await open();
    const first = arcade.currentPlayer();
    arcade.changeSettings({ muted: true });
    void arcade.saveResult(result('a', 10));
    await arcade.switchPlayer(await arcade.savePlayer({ id: 'mia', name: 'Mia', picture: '🦊' }));
    expect([await arcade.lifetimeTotal('cards'), arcade.settings().muted]).toEqual([0, false]);
    await arcade.switchPlayer(first);
    expect([await arcade.lifetimeTotal('cards'), arcade.settings().muted]).toEqual([10, true]);
    expect(await arcade.deletePlayer(first.id)).toBe(true);
    expect(arcade.currentPlayer().name).toBe('Mia');
    expect(await arcade.bestResults('cards', 'main')).toEqual([]);
  });
});

test('the player, their settings and their records are there on the next visit', async () => {
  const before = await openArcade();
  before.changeSettings({ textScale: 1.5 });
  await before.saveResult(result('a', 10));
  const after = await openArcade(before.storage);
  expect(after.currentPlayer()).toEqual(before.currentPlayer());
  expect(after.settings().textScale).toBe(1.5);
  expect(await after.lifetimeTotal('cards')).toBe(10);
});

test('a save starts its transaction and commits it without waiting for an answer', async () => {
  const { writeSave } = await openArcade();
  const commit = vi.spyOn(IDBTransaction.prototype, 'commit');
  const written = writeSave('game', 1);
  await Promise.resolve();
  expect(commit).toHaveBeenCalledOnce();
  await written;
});

test('what waited while storage was full is stored once there is room, unasked', async () => {
  const arcade = await openArcade();
  await arcade.saveResult(result('a', 10));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const free = fillStorage();
  await arcade.saveResult(result('a', 15, { seconds: 20 }));
  expect([arcade.current.trouble, await arcade.lifetimeTotal('cards')]).toEqual(['full', 15]);
  free();
  vi.advanceTimersByTime(3000);
  vi.useRealTimers();
  await expect.poll(() => arcade.current.trouble).toBe(null);
  expect(await (await openArcade(arcade.storage)).lifetimeTotal('cards')).toBe(15);
});

test('a lost connection is opened again', async () => {
  const arcade = await openArcade();
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  expect((await arcade.saveResult(result('a', 10))).isStored).toBe(true);
  expect(arcade.current.trouble).toBe(null);
});

test('storage that never answers is waited for once', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const arcade = await openArcade({
    open() {
      setImmediate(() => vi.advanceTimersByTime(8000));
      return new IDBOpenDBRequest();
    },
  });
  expect(arcade.current.trouble).toBe('denied');
  expect(await arcade.saveResult(result('a', 10))).toEqual({ place: 1, isRecord: false, isStored: false });
});

test('a newer version is let in, and this tab says that it can no longer save', async () => {
  const arcade = await openArcade();
  await arcade.writeSave('game', 7);
  await new Promise((resolve) => (indexedDB.open('rainy-day-arcade', 2).onsuccess = resolve));
  expect((await arcade.saveResult(result('a', 10))).isStored).toBe(false);
  expect(arcade.current.trouble).toBe('outdated');
  expect(await arcade.readSave('game', v.number())).toBe(7);
});

test('data that cannot be stored is refused without harm to later writes', async () => {
  const arcade = await openArcade();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await arcade.writeSave('game', () => 1);
  expect((await arcade.saveResult(result('a', NaN))).isStored).toBe(false);
  expect((await arcade.saveResult(result('b', 4))).isStored).toBe(true);
  expect(await arcade.lifetimeTotal('cards')).toBe(4);
});

test('damaged rows of every kind are set aside, and the rest opens', async () => {
  const before = await openArcade();
  const playerId = before.currentPlayer().id;
  await Promise.all([before.saveResult(result('a', 10)), before.saveResult(result('b', 20))]);
  await Promise.all([
    before.writeSave('game', 'x'),
    before.addEntry('t', 'bad', 'x'),
    before.addEntry('t', 'good', 1),
  ]);
  await withDatabase(async (database) => {
    await database.put('results', { ...(await database.get('results', ['b'])), points: 'many' });
    await database.put('totals', { playerId, game: 'cards' });
    await database.put('players', { id: playerId, name: 7 });
  });
  const after = await openArcade(before.storage);
  expect(after.currentPlayer().id).toBe(playerId);
  expect(await after.lifetimeTotal('cards')).toBe(10);
  expect(ids(await after.bestResults('cards', 'main'))).toEqual(['a']);
  expect(await after.readSave('game', v.number())).toBeUndefined();
  expect(ids(await after.readEntries('t', v.number()))).toEqual(['good']);
  expect(await after.countSetAside()).toBe(5);
  expect(after.current.hasSetAside).toBe(true);
});

test('storage that opens but then fails is reported steadily, and deletes nobody', async () => {
  const arcade = await openArcade();
  const troubles = [];
  arcade.subscribe(() => troubles.push(arcade.current.trouble));
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  await arcade.saveResult(result('a', 10));
  await arcade.writeSave('game', 1);
  expect(await arcade.deletePlayer(arcade.currentPlayer().id)).toBe(false);
  expect(await arcade.lifetimeTotal('cards')).toBe(10);
  expect(troubles).toEqual(['denied']);
});

test('an assignment made while storage is away joins those that were stored', async () => {
  const shelf = (...codes) => ({ version: 1, assignments: codes.map((code) => ({ code, date: 1 })) });
  const first = await openArcade();
  await first.writeSave('teacher/assignments', shelf('old'), 'device');
  const arcade = await openArcade(first.storage);
  const outage = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  expect(await arcade.readSave('teacher/assignments', v.any(), 'device')).toBeUndefined();
  await arcade.writeSave('teacher/assignments', shelf('new'), 'device');
  outage.mockRestore();
  await arcade.writeSave('anything', 1);
  expect(await arcade.readSave('teacher/assignments', v.any(), 'device')).toEqual(shelf('new', 'old'));
});
