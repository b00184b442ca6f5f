// Results, top 10s and totals. Each reads a few rows of an index, however many games are stored.
import { startingWith } from './database';
import { compareRanks, forkOf, gameIdOf, mergeForks } from './merge-results';
import { askToPersist } from './persistence';
import { forksOf } from './put-writes';
import { grouped, isRow } from './rows';
import { soundRows } from './set-aside';
import { count, emptyTotal } from './totals';
import type { Placing, Result, Total } from './types';
import { read, type Reading, store } from './waiting';
import { writesTo } from './writes';

const TOP = 10;

function storedForks({ transaction }: Reading, gameId: string): Promise<Result[]> {
  return forksOf(gameId, async (id) => {
    const row: unknown = await transaction?.objectStore('results').get([id]);
    return isRow('results', row) ? row : undefined;
  });
}

/** What the waiting results will do: the stored rows that go, and those that come. */
async function comingChange(reading: Reading): Promise<{ going: Result[]; coming: Result[] }> {
  const [going, coming]: [Result[], Result[]] = [[], []];
  for (const [id, writes] of grouped(writesTo('results', reading.unstored), ({ row }) => row.id)) {
    const stored = await storedForks(reading, id);
    going.push(...stored);
    coming.push(...writes.reduce((forks, { row }) => mergeForks(forks, [row]), stored));
  }
  return { going, coming };
}

/** The best results of a table, among all players or of one. Of two equal results the earlier leads. */
export function bestResults(game: string, table: string, limit = TOP, playerId?: string): Promise<Result[]> {
  return read(async (reading) => {
    const { coming } = await comingChange(reading);
    const index = reading.transaction?.objectStore('results').index(playerId ? 'byPlayer' : 'byTable');
    const best: Result[] = [];
    let cursor = await index?.openCursor(startingWith(...(playerId ? [playerId] : []), game, table));
    for (; cursor && best.length < limit; cursor = await cursor.continue()) {
      const [result] = soundRows('results', [cursor.value]);
      // The first release ranked games that had scored nothing.
      if (result && result.points > 0 && !coming.some(({ id }) => id === result.id)) best.push(result);
    }
    return coming
      .filter((result) => result.game === game && result.table === table)
      .filter((result) => !playerId || result.playerId === playerId)
      .concat(best)
      .sort((a, b) => compareRanks(a, b) || a.date - b.date || (a.id < b.id ? -1 : 1))
      .slice(0, limit);
  });
}

/** The tables of a game that hold, or lately held, a result. */
export function tablesOf(game: string): Promise<string[]> {
  return read(async ({ transaction, unstored }) => {
    const tables: unknown[] = writesTo('results', unstored).map(({ row }) => row.game === game && row.table);
    let cursor = await transaction?.objectStore('results').index('byTable').openKeyCursor(startingWith(game));
    while (cursor) {
      const table = (cursor.key as IDBValidKey[])[1] as IDBValidKey;
      tables.push(table);
      cursor = await cursor.continue([game, table, [[]]]);
    }
    return [...new Set(tables)].filter((table) => typeof table === 'string').sort();
  });
}

export async function totalOf(playerId: string, game: string, mayMend = true): Promise<Total> {
  const found = await read(async (reading) => {
    const owner = reading.heirs(playerId) ?? playerId;
    const row: unknown = await reading.transaction?.objectStore('totals').get([owner, game]);
    const [stored] = soundRows('totals', [row]);
    if (row && !stored && mayMend) return undefined;
    const { going, coming } = await comingChange(reading);
    const counts = (result: Result): boolean => result.playerId === owner && result.game === game;
    let total = stored ?? emptyTotal(owner, game);
    for (const result of going.filter(counts)) total = count(total, result, -1);
    for (const result of coming.filter(counts)) total = count(total, result);
    return total;
  });
  // A damaged total has been counted afresh by now.
  return found ?? totalOf(playerId, game, false);
}

export async function putResult(result: Result): Promise<Placing> {
  const { game, table } = result;
  if (!isRow('results', result)) throw new TypeError(`The result of ${game} is malformed.`);
  const isStored = await store([{ store: 'results', row: result }]);
  if (isStored) void askToPersist();
  const unplaced = { place: null, isRecord: false, isStored };
  if (table === null) return unplaced;
  const kept = await read(async (reading) => {
    const coming = (await comingChange(reading)).coming.filter((row) => gameIdOf(row) === result.id);
    return forkOf(result, coming.length ? coming : await storedForks(reading, result.id));
  });
  if (!kept) return unplaced;
  const [top, [best, next]] = await Promise.all([
    bestResults(game, table),
    bestResults(game, table, 2, kept.playerId),
  ]);
  return {
    place: top.findIndex(({ id }) => id === kept.id) + 1 || null,
    isRecord: best?.id === kept.id && !!next && compareRanks(best, next) < 0,
    isStored,
  };
}
