import { afterEach, describe, expect, test, vi } from 'vitest';
import { fillStorage, loseStorage, openArcade, result, withDatabase } from './device';
import { CODES, GAME, NOTES, STUDENTS } from './kinds';

const ids = (rows) => rows.map(({ id }) => id);
const denied = () => ({
  open() {
    throw new DOMException('Denied', 'SecurityError');
  },
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.each([
  ['stored', true, () => openArcade()],
  ['denied', false, () => openArcade(denied())],
  ['full', false, () => openArcade().then((arcade) => (fillStorage(), arcade))],
])('records, %s', (_name, isStored, open) => {
  test('a result is placed, and is a record only when it beats an earlier one', async () => {
    const { saveResult } = await open();
    expect(await saveResult(result('a', 50))).toEqual({ place: 1, isRecord: false, isStored });
    expect(await saveResult(result('b', 20))).toEqual({ place: 2, isRecord: false, isStored });
    expect(await saveResult(result('c', 50))).toEqual({ place: 2, isRecord: false, isStored });
    expect(await saveResult(result('d', 51))).toEqual({ place: 1, isRecord: true, isStored });
  });

  test('an update counts once, and an earlier state changes nothing', async () => {
    const { saveResult, lifetimeTotal } = await open();
    void saveResult(result('a', 10));
    await saveResult(result('a', 30, { seconds: 20 }));
    await saveResult(result('a', 20, { seconds: 15 }));
    await saveResult(result('b', 5, { table: null }));
    await saveResult(result('c', 7, { game: 'dig' }));
    expect(await lifetimeTotal('cards')).toBe(35);
  });

  test('a result never gets worse, each fork of a game keeps its own, and what they shared counts once', async () => {
    const { saveResult, bestResults, lifetimeTotal } = await open();
    const reach = (points, trail) => saveResult(result('a', points, { trail, seconds: points }));
    const top = async () => (await bestResults('cards', 'main')).map(({ points }) => points);
    await reach(60, 'abcdef');
    expect((await reach(50, 'abcdX')).place).toBe(2);
    await reach(40, 'abcd');
    expect(await top()).toEqual([60, 50]);
    await reach(60, 'abcdXY');
    expect((await reach(70, 'abcdXYZ')).place).toBe(1);
    expect([await top(), await lifetimeTotal('cards')]).toEqual([[70, 60], 40 + 30 + 20]);
  });

  test('a table shows its best ten', async () => {
    const { saveResult, bestResults, tablesOf } = await open();
    for (let points = 11; points > 1; points--) await saveResult(result(`r${points}`, points));
    expect((await saveResult(result('r1', 1))).place).toBe(null);
    await saveResult(result('r11', 11, { table: null }));
    await saveResult(result('other', 1, { table: 'hard' }));
    expect((await bestResults('cards', 'main')).map(({ points }) => points)).toEqual([
      11, 10, 9, 8, 7, 6, 5, 4, 3, 2,
    ]);
    expect(await tablesOf('cards')).toEqual(['hard', 'main']);
  });

  test('a save is copied at once and never goes back, and its writer learns what was kept', async () => {
    const save = (await open()).saveOf(GAME);
    const game = { level: 3 };
    const written = save.write(game);
    game.level = 9;
    expect(await written).toEqual({ kept: { level: 3 }, isStored });
    expect(await save.write({ level: 2 })).toEqual({ kept: { level: 3 }, isStored });
    await save.clear();
    expect(await save.read()).toBeUndefined();
    await save.write({ level: 1 });
    expect(await save.read()).toEqual({ level: 1 });
  });

  test('entries keep their order and their first data, unless their topic merges', async () => {
    const { collectionOf } = await open();
    const [notes, students] = [collectionOf(NOTES), collectionOf(STUDENTS)];
    void notes.add(['z', 'a', 'm'].map((id) => ({ id, data: 1 })));
    await notes.add([{ id: 'a', data: 2 }]);
    await collectionOf(NOTES, 'too').add([{ id: 'b', data: 2 }]);
    expect((await notes.read()).map(({ id, data }) => id + data)).toEqual(['z1', 'a1', 'm1']);
    for (const data of ['Zoe', 'Ada']) await students.add([{ id: '1', data }]);
    expect(await students.read()).toMatchObject([{ data: 'Ada' }]);
  });

  test('a removal is remembered, and can be undone', async () => {
    const { collectionOf, idsOf } = await open();
    const codes = collectionOf(CODES, 'week1');
    await codes.add(['a', 'b'].map((id) => ({ id, data: id })));
    const before = await codes.read();
    expect(await idsOf(CODES)).toEqual(['week1']);
    const removed = [...(await codes.remove(['a'])), ...(await codes.remove())];
    await codes.add(before);
    expect([await codes.read(), await idsOf(CODES)]).toEqual([[], []]);
    await codes.restore(removed);
    expect(await codes.read()).toEqual(before);
  });

  test('an entry whose removal was undone can be changed again', async () => {
    const students = (await open()).collectionOf(STUDENTS);
    await students.add([{ id: 'a', data: 'Ada' }]);
    await students.restore(await students.remove());
    await students.add([{ id: 'a', data: 'Adah' }]);
    expect(await students.read()).toMatchObject([{ data: 'Adah' }]);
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

test('a game keeps its owner through a switch, and a tab its player through a reload', async () => {
  const tab = await openArcade();
  const [first, save] = [tab.currentPlayer(), tab.saveOf(GAME)];
  const other = await openArcade(tab.storage);
  await other.switchToNewGuest();
  expect((await openArcade(tab.storage, tab.session)).currentPlayer()).toEqual(first);
  await tab.switchToNewGuest();
  await Promise.all([save.write({ level: 4 }), tab.saveResult(result('a', 10), first.id)]);
  expect([await tab.saveOf(GAME).read(), await tab.lifetimeTotal('cards')]).toEqual([undefined, 0]);
  await tab.switchPlayer(first);
  expect([await tab.saveOf(GAME).read(), await tab.lifetimeTotal('cards')]).toEqual([{ level: 4 }, 10]);
});

test('a tab hears what another has stored, and saves nothing for a player deleted there', async () => {
  const tab = await openArcade(Object.assign(new IDBFactory(), { hasChannel: true }));
  const other = await openArcade(tab.storage);
  const heard = vi.fn();
  tab.saveOf(GAME).watch(heard);
  await other.collectionOf(NOTES).add([{ id: 'a', data: 1 }]);
  await other.saveOf(GAME).write({ level: 2 });
  expect(heard).toHaveBeenCalledOnce();
  await other.deletePlayer(tab.currentPlayer().id);
  await expect.poll(tab.isPlayerDeleted).toBe(true);
  expect(await tab.saveResult(result('a', 10))).toEqual({ place: null, isRecord: false, isStored: false });
  expect(await tab.listPlayers()).toEqual([other.currentPlayer()]);
});

test('a setting that is changed later wins, even if the clock has been put back', async () => {
  const clock = vi.spyOn(Date, 'now');
  const tab = await openArcade();
  for (const [now, change] of [
    [900, { textScale: 1.5, muted: true }],
    [100, { muted: false }],
  ]) {
    clock.mockReturnValue(now);
    tab.changeSettings(change);
    await tab.listPlayers();
  }
  expect((await openArcade(tab.storage)).settings()).toEqual({ textScale: 1.5, muted: false, calm: false });
});

test('what waited while storage was full is stored once there is room, unasked', async () => {
  const arcade = await openArcade();
  await arcade.saveResult(result('a', 10));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const free = fillStorage();
  await arcade.saveResult(result('a', 15, { seconds: 20 }));
  expect([arcade.storageTrouble(), await arcade.lifetimeTotal('cards')]).toEqual(['full', 15]);
  free();
  vi.advanceTimersByTime(3000);
  vi.useRealTimers();
  await expect.poll(() => arcade.storageTrouble()).toBe(null);
  expect(await (await openArcade(arcade.storage)).lifetimeTotal('cards')).toBe(15);
});

test('a lost connection is opened again', async () => {
  const arcade = await openArcade();
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
    throw new DOMException('Lost', 'UnknownError');
  });
  expect((await arcade.saveResult(result('a', 10))).isStored).toBe(true);
  expect(arcade.storageTrouble()).toBe(null);
});

test('storage that never answers is waited for once', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const arcade = await openArcade({
    open() {
      setImmediate(() => vi.advanceTimersByTime(8000));
      return new IDBOpenDBRequest();
    },
  });
  expect(arcade.storageTrouble()).toBe('denied');
  expect(await arcade.saveResult(result('a', 10))).toEqual({ place: 1, isRecord: false, isStored: false });
});

test('a newer version is let in, and this tab says that it can no longer save', async () => {
  const arcade = await openArcade();
  await arcade.saveOf(GAME).write({ level: 7 });
  await new Promise((resolve) => (indexedDB.open('rainy-day-arcade', 99).onsuccess = resolve));
  expect((await arcade.saveResult(result('a', 10))).isStored).toBe(false);
  expect(arcade.storageTrouble()).toBe('outdated');
  expect(await arcade.saveOf(GAME).read()).toEqual({ level: 7 });
});

test('data that cannot be stored is refused without harm to later writes', async () => {
  const arcade = await openArcade();
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await arcade.saveOf(GAME).write(() => 1);
  expect((await arcade.saveResult(result('a', NaN))).isStored).toBe(false);
  expect((await arcade.saveResult(result('b', 4))).isStored).toBe(true);
  expect(await arcade.lifetimeTotal('cards')).toBe(4);
});

test('damaged rows of every kind are set aside, and the rest opens', async () => {
  const before = await openArcade();
  const playerId = before.currentPlayer().id;
  await Promise.all([before.saveResult(result('a', 10)), before.saveResult(result('b', 20))]);
  await Promise.all([
    before.saveOf(GAME).write('x'),
    before.collectionOf(NOTES).add([
      { id: 'bad', data: 'x' },
      { id: 'good', data: 1 },
    ]),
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
  expect(await after.saveOf(GAME).read()).toBeUndefined();
  expect(ids(await after.collectionOf(NOTES).read())).toEqual(['good']);
  expect(await after.countSetAside()).toBe(5);
  expect(after.wasRecordSetAside()).toBe(true);
});

test('storage that opens but then fails is reported, and deletes nobody', async () => {
  const arcade = await openArcade();
  loseStorage();
  await arcade.saveResult(result('a', 10));
  expect(await arcade.deletePlayer(arcade.currentPlayer().id)).toBe(false);
  expect([await arcade.lifetimeTotal('cards'), arcade.storageTrouble()]).toEqual([10, 'denied']);
});

test('a game begun while storage is away does not replace a further one', async () => {
  const first = await openArcade();
  await first.saveOf(GAME).write({ level: 5 });
  const comeBack = loseStorage();
  const arcade = await openArcade(first.storage, first.session);
  const save = arcade.saveOf(GAME);
  expect(await save.read()).toBeUndefined();
  await save.write({ level: 1 });
  comeBack();
  expect(await save.write({ level: 2 })).toEqual({ kept: { level: 5 }, isStored: true });
});

test('what a closing page could not store is merged in by the next', async () => {
  const closing = await openArcade();
  const comeBack = loseStorage();
  await closing.saveResult(result('a', 10));
  closing.hide();
  await closing.saveOf(GAME).write({ level: 4 });
  comeBack();
  const next = await openArcade(closing.storage);
  expect([await next.saveOf(GAME).read(), await next.lifetimeTotal('cards')]).toEqual([{ level: 4 }, 10]);
  await expect.poll(() => Object.keys(localStorage)).toEqual([]);
});

describe('a change of several kinds', () => {
  async function change(arcade, second) {
    const first = arcade.collectionOf(CODES, 'week').add([{ id: '1', data: 'code' }]);
    await Promise.resolve();
    await Promise.resolve();
    const save = arcade.saveOf(GAME).write({ level: 2 });
    return Promise.all([first, save, arcade.collectionOf(second).add([{ id: '1', data: 'Ada' }])]);
  }
  async function rowsLeft({ storage }, second) {
    const next = await openArcade(storage);
    const rows = [
      ...(await next.collectionOf(CODES, 'week').read()),
      ...(await next.collectionOf(second).read()),
    ];
    return rows.length + Number((await next.saveOf(GAME).read())?.level === 2);
  }
  const PUBLIC = { ...STUDENTS, isPrivate: undefined };

  test('is one transaction, so that none of it is stored if its last row is refused', async () => {
    const arcade = await openArcade();
    const { put } = IDBObjectStore.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row) {
      if (row.topic === STUDENTS.key) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, row);
    });
    await change(arcade, STUDENTS);
    arcade.close();
    expect(await rowsLeft(arcade, STUDENTS)).toBe(0);
  });

  test.each([
    ['is absent if it holds real names', STUDENTS, Infinity, 0],
    ['is whole if it holds none', PUBLIC, Infinity, 3],
    ['is absent if only some of it can be left behind', PUBLIC, 2, 0],
  ])('that a closing page could not store %s', async (_name, second, room, expected) => {
    for (const isHiddenFirst of [false, true]) {
      const arcade = await openArcade();
      Object.getPrototypeOf(localStorage).room = room;
      const free = fillStorage();
      if (isHiddenFirst) arcade.hide();
      await change(arcade, second);
      arcade.hide();
      arcade.close();
      free();
      expect(JSON.stringify(localStorage).includes('Ada')).toBe(expected > 0);
      expect(await rowsLeft(arcade, second)).toBe(expected);
    }
  });

  test('does not come back in part through a later save', async () => {
    const arcade = await openArcade();
    const free = fillStorage();
    await change(arcade, STUDENTS);
    await arcade.saveOf(GAME).write({ level: 1 });
    arcade.hide();
    arcade.close();
    free();
    expect(await rowsLeft(arcade, STUDENTS)).toBe(0);
  });
});

test('a write that takes a minute is waited for, by reads too, and is made once', async () => {
  const arcade = await openArcade();
  await arcade.saveOf(GAME).write({ level: 3 });
  let isHeld = true;
  const holding = withDatabase(async (database) => {
    const { store } = database.transaction('results', 'readwrite');
    while (isHeld) await store.count();
  });
  const turns = async () => {
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
  };
  await turns();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const writes = [arcade.collectionOf(NOTES).add([{ id: 'a', data: 1 }])];
  await turns();
  writes.push(arcade.collectionOf(NOTES).add([{ id: 'b', data: 1 }]));
  const read = arcade.saveOf(GAME).read();
  await turns();
  vi.advanceTimersByTime(60_000);
  expect([arcade.isStorageSlow(), arcade.storageTrouble()]).toEqual([true, null]);
  isHeld = false;
  await holding;
  expect([await Promise.all(writes), await read]).toEqual([[true, true], { level: 3 }]);
  expect([arcade.isStorageSlow(), put.mock.calls.length]).toEqual([false, 2]);
});

test('each of several guests has a number of her own, which she keeps as others come and go', async () => {
  const arcade = await openArcade();
  const { id } = arcade.currentPlayer();
  expect(arcade.guestNumber(id)).toBeUndefined();
  const guests = Array.from({ length: 40 }, (_, place) => ({
    id: `guest-${place}`,
    name: '',
    picture: '🐸',
  }));
  await arcade.savePlayer({ ...arcade.currentPlayer(), name: 'Fox' });
  await Promise.all(guests.slice(0, 3).map(arcade.savePlayer));
  const numbers = async () => (await arcade.listPlayers()).flatMap((one) => arcade.guestNumber(one.id) ?? []);
  const [, ...others] = await numbers();
  await arcade.deletePlayer('guest-0');
  expect([others.length, await numbers()]).toEqual([2, others]);
  await Promise.all(guests.slice(3).map(arcade.savePlayer));
  expect(new Set(await numbers()).size).toBe(39);
});
