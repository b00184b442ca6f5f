// Merging writes into the stores, inside the transaction that is given.
import { newGuest } from './current';
import type { Transaction } from './database';
import { readHeirs } from './departures';
import { forkId, mergeForks } from './merge-results';
import { DEVICE, grouped, idOf, keyOf, type Row } from './rows';
import { getOrSetAside } from './set-aside';
import { count, emptyTotal } from './totals';
import type { Kind, Player, Result } from './types';
import {
  applied,
  inherited,
  isSoundEntry,
  isSoundSave,
  type Keyed,
  ownerOf,
  type Write,
  writesTo,
  type WriteTo,
} from './writes';

/** Everyone who has played in this page, in case storage has never heard of them. */
export const seenPlayers = new Map<string, Player>();

/** For each write that was taken, the row that its key then held. One of a deleted player is left out. */
export type Outcomes = Map<Write, unknown>;

/** Every row of one game, as `get` finds them. */
export async function forksOf(
  gameId: string,
  get: (id: string) => Promise<Result | undefined>,
): Promise<Result[]> {
  const forks: Result[] = [];
  for (let row = await get(gameId); row; row = await get(forkId(gameId, forks.length))) forks.push(row);
  return forks;
}

async function putResult(transaction: Transaction, result: Result): Promise<void> {
  const before = await forksOf(result.id, (id) => getOrSetAside(transaction, 'results', [id]));
  const after = mergeForks(before, [result]);
  const { playerId, game } = after[0] ?? result;
  // The total first: mending a damaged one counts the results as they stand.
  let total = (await getOrSetAside(transaction, 'totals', [playerId, game])) ?? emptyTotal(playerId, game);
  for (const row of before) total = count(total, row, -1);
  for (const row of after) total = count(total, row);
  await transaction.objectStore('totals').put(total);
  for (const row of after) await transaction.objectStore('results').put(row);
}

/** Resolves with the rows that were put, by `idOf`. */
async function putRows<K extends Keyed>(
  transaction: Transaction,
  store: K,
  writes: Write[],
  isSound?: (kind: Kind | undefined) => (row: Row<K>) => boolean,
): Promise<Map<string, Row<K> | undefined>> {
  const puts = [...grouped(writesTo(store, writes), ({ row }) => idOf(store, row))].map(
    async ([id, group]) => {
      const { row, kind } = group[0] as WriteTo<K>;
      const stored = await getOrSetAside(transaction, store, keyOf(store, row), isSound?.(kind));
      const [merged] = applied(store, stored ? [stored] : [], group);
      await transaction.objectStore(store).put(merged);
      return [id, merged] as const;
    },
  );
  return new Map(await Promise.all(puts));
}

export async function putWrites(transaction: Transaction, asked: Write[]): Promise<Outcomes> {
  const heirs = await readHeirs(transaction);
  const taken = asked.map((write) => inherited(write, heirs));
  const writes = taken.filter((write) => !!write);
  const [saves] = await Promise.all([
    putRows(transaction, 'saves', writes, isSoundSave),
    putRows(transaction, 'entries', writes, isSoundEntry),
    putRows(transaction, 'players', writes),
  ]);
  for (const { row } of writesTo('results', writes)) await putResult(transaction, row);
  // A guest who stood in while storage was away becomes a player with their first write.
  const players = transaction.objectStore('players');
  for (const id of new Set(writes.map(ownerOf))) {
    if (id !== DEVICE && !(await players.getKey([id]))) {
      await players.put({ ...(seenPlayers.get(id) ?? newGuest()), id, date: 0 });
    }
  }
  const outcomes: Outcomes = new Map();
  taken.forEach((write, index) => {
    if (write)
      outcomes.set(
        asked[index] as Write,
        write.store === 'saves' ? saves.get(idOf('saves', write.row)) : write.row,
      );
  });
  return outcomes;
}
