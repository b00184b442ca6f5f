// Results, top 10s and totals. Each reads a few rows of an index, however many games are stored.
import { startingWith, type Transaction } from './database';
import { askToPersist } from './persistence';
import { compareRanks, isRow, type Rows, updates } from './rows';
import { soundRows } from './set-aside';
import { count, emptyTotal, type Total } from './totals';
import type { Placing, Result } from './types';
import { read, waitingRow, write } from './waiting';

const TOP = 10;

/** The waiting results that will be stored, each with the one it will replace. */
async function comingResults(
  transaction: Transaction | undefined,
  unstored: Rows,
): Promise<[Result, Result | undefined][]> {
  const coming: [Result, Result | undefined][] = [];
  for (const result of unstored.results) {
    const row: unknown = await transaction?.objectStore('results').get([result.id]);
    const earlier = isRow('results', row) ? row : undefined;
    if (updates(result, earlier)) coming.push([result, earlier]);
  }
  return coming;
}

/** The best results of a table, among all players or of one. Of two equal results the earlier leads. */
export function bestResults(game: string, table: string, limit = TOP, playerId?: string): Promise<Result[]> {
  return read(async (transaction, unstored) => {
    const coming = (await comingResults(transaction, unstored)).map(([result]) => result);
    const index = transaction?.objectStore('results').index(playerId ? 'byPlayer' : 'byTable');
    const best: Result[] = [];
    let cursor = await index?.openCursor(startingWith(...(playerId ? [playerId] : []), game, table));
    for (; cursor && best.length < limit; cursor = await cursor.continue()) {
      const [result] = soundRows('results', [cursor.value]);
      if (result && !coming.some(({ id }) => id === result.id)) best.push(result);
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
  return read(async (transaction, unstored) => {
    const tables: unknown[] = unstored.results.map((result) => result.game === game && result.table);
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
  const found = await read(async (transaction, unstored) => {
    const row: unknown = await transaction?.objectStore('totals').get([playerId, game]);
    const [stored] = soundRows('totals', [row]);
    if (row && !stored && mayMend) return undefined;
    let total = stored ?? emptyTotal(playerId, game);
    for (const pair of await comingResults(transaction, unstored)) {
      pair.forEach((result, isEarlier) => {
        if (result?.playerId === playerId && result.game === game)
          total = count(total, result, isEarlier ? -1 : 1);
      });
    }
    return total;
  });
  // A damaged total has been counted afresh by now.
  return found ?? totalOf(playerId, game, false);
}

export async function putResult(result: Result): Promise<Placing> {
  const { id, game, table, playerId } = result;
  if (!isRow('results', result)) throw new TypeError(`The result of ${game} is malformed.`);
  const earlier = waitingRow('results', result);
  const isStored = await write('results', earlier && !updates(result, earlier) ? earlier : result);
  if (isStored) void askToPersist();
  if (table === null) return { place: null, isRecord: false, isStored };
  const [top, [best, next]] = await Promise.all([
    bestResults(game, table),
    bestResults(game, table, 2, playerId),
  ]);
  return {
    place: top.findIndex((row) => row.id === id) + 1 || null,
    isRecord: best?.id === id && !!next && compareRanks(best, next) < 0,
    isStored,
  };
}
