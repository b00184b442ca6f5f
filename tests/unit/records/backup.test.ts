import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { fillStorage, importFile, openArcade, result, withDatabase } from './device';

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
  expect(await importFile(arcade, FIXTURE)).toMatchObject({ isImported: true, changed: 15 });
  expect(arcade.currentPlayer().name).toBe('Fox');
  expect(await arcade.listPlayers()).toHaveLength(3);
  expect(await arcade.lifetimeTotal('rain')).toBe(130);
  const before = await everything();
  expect((await importFile(arcade, FIXTURE)).changed).toBe(0);
  expect(await everything()).toEqual(before);
});

test.each([
  ['a byte order mark and Windows line ends', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('a backup saved again with %s reads the same', async (_name, bytes) => {
  const { readBackup } = await openArcade();
  expect(await readBackup(new Blob([bytes]))).toMatchObject({ players: JSON.parse(TEXT).players });
});

test.each([
  ['', 'is empty'],
  ['root,meaning\nman,hand', 'not a Rainy Day Arcade backup'],
  ['["rainy-day-arcade-backup"]', 'not a Rainy Day Arcade backup'],
  [TEXT.slice(0, 500), 'cut short'],
  [edited({ version: 2, results: 'of a new kind' }), 'newer version'],
  [TEXT.replace('"points": 70', '"points": "70"'), 'damaged at results.1.points'],
  [TEXT.replace('"points": 70', '"points": 1e999'), 'damaged at results.1.points'],
  [edited({ entries: undefined }), 'damaged at entries'],
  [edited({ players: [] }), 'a player is missing'],
  [new Uint8Array(50_000_001), 'limit of 50 MB'],
])('refusal %# names its cause', async (contents, cause) => {
  expect(await (await openArcade()).readBackup(new Blob([contents]))).toContain(cause);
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

test('a guest in Safari and a guest in the installed app become one player', async () => {
  const safari = await openArcade();
  await safari.saveResult(result('a', 10));
  const file = await safari.exportBackup();
  const app = await openArcade();
  await Promise.all([app.saveResult(result('b', 5)), app.addEntry('t', 'e', 1), app.writeSave('game', 7)]);
  await importFile(app, file);
  expect(await app.listPlayers()).toEqual([safari.currentPlayer()]);
  expect(await app.lifetimeTotal('cards')).toBe(15);
  expect(await app.readEntries('t', v.number())).toHaveLength(1);
  expect(await app.readSave('game', v.number())).toBe(7);
});

test('a guest who has played is not taken for one of a class', async () => {
  const arcade = await openArcade();
  await arcade.saveResult(result('own', 5));
  expect(await importFile(arcade, FIXTURE)).toMatchObject({
    joinsWith: { name: 'Fox' },
    suggestsJoin: false,
  });
  expect([arcade.currentPlayer().name, await arcade.lifetimeTotal('cards')]).toEqual(['', 5]);
});

test('a guest who only looked at a game does not displace the game in the backup', async () => {
  at(1000);
  const old = await openArcade();
  await old.writeSave('game', 'level 9');
  const file = await old.exportBackup();
  at(2000);
  const fresh = await openArcade();
  await fresh.writeSave('game', 'level 1');
  await importFile(fresh, file);
  expect(await fresh.readSave('game', v.string())).toBe('level 9');
});

test('an old backup undoes no progress, no new name and no cleared save', async () => {
  at(1000);
  const arcade = await openArcade();
  await Promise.all([arcade.saveResult(result('a', 10)), arcade.writeSave('game', 1)]);
  const file = await arcade.exportBackup();
  at(2000);
  await Promise.all([arcade.saveResult(result('a', 20, { seconds: 99 })), arcade.writeSave('game', null)]);
  await arcade.savePlayer({ ...arcade.currentPlayer(), name: 'Fox' });
  expect((await importFile(arcade, file)).changed).toBe(0);
  expect(await arcade.readSave('game', v.number())).toBeUndefined();
  expect([arcade.currentPlayer().name, await arcade.lifetimeTotal('cards')]).toEqual(['Fox', 20]);
});

test('scores that wait in memory can be rescued by a backup', async () => {
  const full = await openArcade();
  await full.saveResult(result('stored', 10));
  const free = fillStorage();
  await full.saveResult(result('waiting', 5));
  const file = await full.exportBackup();
  free();
  const other = await openArcade();
  await importFile(other, file);
  expect(await other.lifetimeTotal('cards')).toBe(15);
});

test('a teacher who worked on two devices keeps the assignments and result codes of both', async () => {
  async function work(time, code, pasted) {
    at(time);
    const arcade = await openArcade();
    const desk = await import('../../../src/teacher/storage');
    await desk.saveAssignment(code, { title: code, roots: [] });
    await desk.writePasted('shared', pasted);
    return { arcade, desk, file: await arcade.exportBackup() };
  }
  const home = await work(1000, 'home', 'code of Fox');
  const school = await work(2000, 'school', 'code of Owl');
  for (const [{ arcade, desk }, { file }] of [
    [home, school],
    [school, home],
  ]) {
    await importFile(arcade, file);
    expect((await desk.readShelf()).map(({ title }) => title)).toEqual(['school', 'home']);
    expect(await desk.readPasted('shared')).toBe('code of Fox\ncode of Owl');
    expect((await importFile(arcade, file)).changed).toBe(0);
  }
});
