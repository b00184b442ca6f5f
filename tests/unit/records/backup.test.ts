import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { parseBackup, readBackup } from '../../../src/records/backup-file';
import { exportFile, fillStorage, importFile, openArcade, result, withDatabase } from './device';
import { CODES, GAME, KINDS, NOTES, STUDENTS } from './kinds';

const TEXT = readFileSync('tests/fixtures/records/backup-v1.json', 'utf8');
const FIXTURE = new Blob([TEXT]);
const edited = (change) => JSON.stringify({ ...JSON.parse(TEXT), ...change });
const everything = () =>
  withDatabase((database) =>
    Promise.all([...database.objectStoreNames].map((name) => database.getAll(name))),
  );
const at = (time) => vi.spyOn(Date, 'now').mockReturnValue(time);

afterEach(() => vi.restoreAllMocks());

test('a version 1 backup opens on a new device as its own player, and changes nothing the second time', async () => {
  const arcade = await openArcade();
  expect(await importFile(arcade, FIXTURE)).toMatchObject({ isImported: true, changed: 14 });
  expect(arcade.currentPlayer().name).toBe('Fox');
  expect(await arcade.listPlayers()).toHaveLength(3);
  expect(await arcade.lifetimeTotal('rain')).toBe(130);
  const before = await everything();
  expect((await importFile(arcade, FIXTURE)).changed).toBe(0);
  expect(await everything()).toEqual(before);
});

test.each([
  ['', 'is empty'],
  ['root,meaning\nman,hand', 'not a Rainy Day Arcade backup'],
  ['["rainy-day-arcade-backup"]', 'not a Rainy Day Arcade backup'],
  [TEXT.slice(0, 500), 'cut short'],
  [edited({ version: 4, results: 'of a new kind' }), 'newer version'],
  [TEXT.replace('"points": 70', '"points": "70"'), 'damaged at results.1.points'],
  [TEXT.replace('"points": 70', '"points": 1e999'), 'damaged at results.1.points'],
  [edited({ entries: undefined }), 'damaged at entries'],
  [
    edited({ saves: ['deep'] }).replace(
      '"deep"',
      `{"playerId":"","key":"x","date":1,"data":${'['.repeat(2500)}${']'.repeat(2500)}}`,
    ),
    'nested too deeply',
  ],
  [edited({ players: [] }), 'a player is missing'],
])('refusal %# names its cause', (text, cause) => {
  expect(parseBackup(text)).toContain(cause);
});

test('a file past the limit is refused unread', async () => {
  expect(await readBackup(new Blob([new Uint8Array(50_000_001)]))).toContain('limit of 50 MB');
});

test('an import that fails at its last row changes nothing', async () => {
  const arcade = await openArcade();
  await arcade.saveResult(result('own', 5));
  const before = await everything();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row) {
    if (this.name === 'entries') throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, row);
  });
  expect((await importFile(arcade, FIXTURE)).isImported).toBe(false);
  expect(await everything()).toEqual(before);
  expect(await arcade.lifetimeTotal('cards')).toBe(5);
});

test('a guest in Safari and a guest in the installed app become one player if she says so', async () => {
  const safari = await openArcade();
  await safari.saveResult(result('a', 10));
  const file = await exportFile(safari);
  const app = await openArcade();
  await Promise.all([
    app.saveResult(result('b', 5)),
    app.collectionOf(NOTES).add([{ id: 'e', data: 1 }]),
    app.saveOf(GAME).write({ level: 7 }),
  ]);
  await importFile(app, file, KINDS, () => true);
  expect(await app.listPlayers()).toEqual([safari.currentPlayer()]);
  expect(await app.lifetimeTotal('cards')).toBe(15);
  expect(await app.collectionOf(NOTES).read()).toHaveLength(1);
  expect(await app.saveOf(GAME).read()).toEqual({ level: 7 });
});

test('a guest who has played is not taken for one of a class', async () => {
  const arcade = await openArcade();
  await arcade.saveResult(result('own', 5));
  expect(await importFile(arcade, FIXTURE)).toMatchObject({
    offers: [{ type: 'guest', player: { name: 'Fox' }, isObvious: false }],
  });
  expect([arcade.currentPlayer().name, await arcade.lifetimeTotal('cards')]).toEqual(['', 5]);
});

test('a child who has played as the guest keeps his scores when Mia’s backup is imported', async () => {
  const [home, school] = [await openArcade(), await openArcade()];
  await home.savePlayer({ ...home.currentPlayer(), name: 'Mia' });
  await home.saveResult(result('hers', 10));
  await school.saveResult(result('his', 5));
  await importFile(school, await exportFile(home));
  expect([school.currentPlayer().name, await school.lifetimeTotal('cards')]).toEqual(['', 5]);
  expect(await school.lifetimeTotal('cards', home.currentPlayer().id)).toBe(10);
});

test.each([
  ['one after the other', true],
  ['one after the other', false],
  ['at the same time', true],
  ['at the same time', false],
])('two guests who swap backups %s are asked once (they join: %s)', async (order, joins) => {
  const [home, school] = [await openArcade(), await openArcade()];
  await Promise.all([home.saveResult(result('a', 10)), school.saveResult(result('b', 5))]);
  const asked = async (arcade, file) => (await importFile(arcade, file, KINDS, () => joins)).offers.length;
  const early = await exportFile(school);
  expect(await asked(school, await exportFile(home))).toBe(1);
  const isAtOnce = order === 'at the same time';
  expect(await asked(home, isAtOnce ? early : await exportFile(school))).toBe(Number(isAtOnce));
  expect([await asked(school, await exportFile(home)), await asked(home, await exportFile(school))]).toEqual([
    0, 0,
  ]);
  expect([await home.lifetimeTotal('cards'), await school.lifetimeTotal('cards')]).toEqual(
    joins ? [15, 15] : [10, 5],
  );
});

test('the further game wins whatever its date and version, and the preview says what goes', async () => {
  at(1000);
  const old = await openArcade();
  await old.saveOf(GAME).write(9);
  const file = await exportFile(old);
  at(2000);
  const looker = await openArcade();
  await looker.saveOf(GAME).write({ level: 1 });
  looker.changeSettings({ textScale: 1.5 });
  expect(await importFile(looker, file, KINDS)).toMatchObject({
    offers: [{ isObvious: true }],
    replacements: [],
  });
  expect([await looker.saveOf(GAME).read(), looker.settings().textScale]).toEqual([{ level: 9 }, 1.5]);

  const guest = await openArcade();
  await guest.saveOf(GAME).write({ level: 3 });
  const { offers, preview } = await guest.prepareImport(parseBackup(await file.text()), KINDS);
  expect(offers).toMatchObject([{ type: 'guest', isObvious: false }]);
  expect(preview([]).replacements).toEqual([]);
  expect(preview(offers).replacements).toMatchObject([{ lost: 'level 3', kept: 'level 9' }]);
});

test.each([
  ['a fork keeps both', [30, 17], [20, 30], [30, 20]],
  ['an earlier state counts once', [30, 40], [20, 30], [30]],
])('of version 1 results with one id, %s', async (_name, home, school, top) => {
  const fileOf = (...states) =>
    states.map(
      ([points, seconds]) =>
        new Blob([
          edited({ results: [{ ...result('a', points, { seconds }), playerId: 'p-fox', date: seconds }] }),
        ]),
    );
  for (const files of [fileOf(home, school, [10, 5], home, school), fileOf(school, home, school)]) {
    const arcade = await openArcade();
    for (const file of files) await importFile(arcade, file);
    expect((await arcade.bestResults('cards', 'main')).map(({ points }) => points)).toEqual(top);
    expect(await arcade.lifetimeTotal('cards')).toBe(top.reduce((sum, points) => sum + points));
  }
});

test('twins who are joined stay one player, on both devices and for a tab left open', async () => {
  async function deviceOf(points) {
    const arcade = await openArcade();
    await arcade.savePlayer({ ...arcade.currentPlayer(), name: 'Fox', picture: '🦊' });
    await arcade.saveResult(result(`r${points}`, points));
    return { arcade, tab: await openArcade(arcade.storage), file: await exportFile(arcade) };
  }
  const [home, school] = [await deviceOf(10), await deviceOf(20)];
  await importFile(school.arcade, home.file, KINDS, ({ type }) => type === 'twin');
  expect((await importFile(school.arcade, home.file)).changed).toBe(0);
  await importFile(home.arcade, await exportFile(school.arcade));
  for (const { arcade, tab } of [home, school]) {
    await tab.saveResult(result('late', 5));
    expect([(await arcade.listPlayers()).length, await arcade.lifetimeTotal('cards')]).toEqual([1, 35]);
  }
});

test('a deleted player comes back only when asked, and is not deleted elsewhere', async () => {
  const [home, school] = [await openArcade(), await openArcade()];
  for (const arcade of [home, school]) await importFile(arcade, FIXTURE);
  await school.deletePlayer('p-fox');
  await importFile(home, await exportFile(school));
  expect(await home.lifetimeTotal('rain', 'p-fox')).toBe(130);
  expect(await importFile(school, FIXTURE)).toMatchObject({ changed: 0, offers: [{ type: 'deleted' }] });
  await importFile(school, FIXTURE, KINDS, () => true);
  expect(await school.lifetimeTotal('rain', 'p-fox')).toBe(130);
});

test('real names leave only when asked, and a removal erases them and outlasts an old backup', async () => {
  const [home, school] = [await openArcade(), await openArcade()];
  await school.collectionOf(STUDENTS).add([{ id: '1', data: 'Ada Lovelace' }]);
  await school.collectionOf(CODES, 'week1').add([{ id: '1', data: 'code' }]);
  expect(await (await exportFile(school)).text()).not.toContain('Ada');
  const file = await exportFile(school, true);
  await importFile(home, file, KINDS);
  expect(await home.collectionOf(STUDENTS).read()).toHaveLength(1);
  await school.collectionOf(STUDENTS).remove();
  expect((await importFile(school, file, KINDS)).changed).toBe(0);
  expect(JSON.stringify(await everything())).not.toContain('Ada');
  expect((await importFile(home, await exportFile(school), KINDS)).removals).toBe('1 student');
  expect(await home.collectionOf(STUDENTS).read()).toEqual([]);
  expect(await home.collectionOf(CODES, 'week1').read()).toHaveLength(1);
});

test('rows that were stored before their kind was private are left out too, also if no kind can be loaded', async () => {
  const arcade = await openArcade();
  await arcade.saveResult(result('mine', 5));
  await arcade.collectionOf(CODES, 'week1').add([{ id: '1', data: 'Ada' }]);
  for (const load of [
    async () => [{ ...CODES, isPrivate: true }],
    () => Promise.reject(new Error('Offline')),
  ]) {
    const { hasPrivate, file } = await arcade.prepareExport(load);
    const [without, whole] = [await file(false).text(), await file(true).text()];
    expect([hasPrivate, without.includes('Ada'), whole.includes('Ada')]).toEqual([true, false, true]);
    expect(without).toContain('mine');
  }
});

test('a preview names deletions by their topics’ nouns', async () => {
  const topics = [
    [{ ...STUDENTS, key: 'codes/', noun: ['code'] }, 29],
    [STUDENTS, 28],
    [{ ...STUDENTS, key: 'classes', noun: ['class', 'classes'] }, 1],
  ];
  const [home, school, kinds] = [await openArcade(), await openArcade(), topics.map(([kind]) => kind)];
  for (const [kind, length] of topics)
    await school.collectionOf(kind).add(Array.from({ length }, (_, id) => ({ id: `${id}`, data: 'x' })));
  await importFile(home, await exportFile(school, true), kinds);
  for (const kind of kinds) await school.collectionOf(kind).remove();
  expect((await importFile(home, await exportFile(school), kinds)).removals).toBe(
    '1 class, 28 students, 29 codes',
  );
});

test('an old backup undoes no progress, no new name and no cleared save', async () => {
  at(1000);
  const arcade = await openArcade();
  await Promise.all([arcade.saveResult(result('a', 10)), arcade.saveOf(GAME).write({ level: 2 })]);
  const file = await exportFile(arcade);
  at(2000);
  await Promise.all([arcade.saveResult(result('a', 20, { seconds: 99 })), arcade.saveOf(GAME).clear()]);
  await arcade.savePlayer({ ...arcade.currentPlayer(), name: 'Fox' });
  expect((await importFile(arcade, file, KINDS)).changed).toBe(0);
  expect(await arcade.saveOf(GAME).read()).toBeUndefined();
  expect([arcade.currentPlayer().name, await arcade.lifetimeTotal('cards')]).toEqual(['Fox', 20]);
});

test('scores that wait in memory can be rescued by a backup', async () => {
  const full = await openArcade();
  await full.saveResult(result('stored', 10));
  const free = fillStorage();
  await full.saveResult(result('waiting', 5));
  const file = await exportFile(full);
  free();
  const other = await openArcade();
  await importFile(other, file);
  expect(await other.lifetimeTotal('cards')).toBe(15);
});
