// Every write waits here until a transaction has stored it. Each transaction takes all that waits,
// and storing a row twice changes nothing, so a later write is never stored without an earlier one.
import { current, newGuest, setCurrent, subscribe } from './current';
import { transact, type Transaction } from './database';
import { idOf, KEPT, type Kept, keyOf, mapKinds, type Row, type Rows, updates } from './rows';
import { getOrSetAside } from './set-aside';
import { count, emptyTotal } from './totals';
import type { Result } from './types';

const RETRY_MS = 3000;

const waiting: { [K in Kept]: Map<string, Row<K>> } = {
  players: new Map(),
  results: new Map(),
  saves: new Map(),
  entries: new Map(),
};
/** Saves that were read while storage was away, and so may hold more than their writer knew: how to merge each. */
export const unseenSaves = new Map<string, (key: string, newer: unknown, older: unknown) => unknown>();
let nextFlush: Promise<boolean> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

export function waitingRows(): Rows {
  return mapKinds((kind) => [...waiting[kind].values()]);
}

export function waitingRow<K extends Kept>(kind: K, key: Partial<Row<K>>): Row<K> | undefined {
  return waiting[kind].get(idOf(kind, key));
}

/** Forgets these rows, unless they have been written again since. */
export function stopWaiting(rows: Partial<Rows>): void {
  for (const kind of KEPT) {
    for (const row of rows[kind] ?? []) {
      if (waitingRow(kind, row) === row) waiting[kind].delete(idOf(kind, row));
    }
  }
}

async function moveTotal(transaction: Transaction, result: Result, sign: number): Promise<void> {
  const total = await getOrSetAside(transaction, 'totals', keyOf('totals', result));
  await transaction
    .objectStore('totals')
    .put(count(total ?? emptyTotal(result.playerId, result.game), result, sign));
}

async function putResult(transaction: Transaction, result: Result): Promise<void> {
  const earlier = await getOrSetAside(transaction, 'results', [result.id]);
  if (!updates(result, earlier)) return;
  // Totals first: mending a damaged one counts the results as they stand.
  await getOrSetAside(transaction, 'totals', keyOf('totals', result));
  if (earlier) await moveTotal(transaction, earlier, -1);
  await moveTotal(transaction, result, 1);
  await transaction.objectStore('results').put(result);
  // Another tab may have deleted the player in mid-game.
  const players = transaction.objectStore('players');
  if (!(await players.getKey([result.playerId])))
    await players.put({ ...newGuest(), id: result.playerId, date: 0 });
}

/** Puts all that waits into a transaction. Pass what it returns to `stopWaiting` once that has committed. */
export async function putWaiting(transaction: Transaction, commitEarly = false): Promise<Rows> {
  const rows = waitingRows();
  const saves = transaction.objectStore('saves');
  const puts = [
    ...rows.players.map((row) => transaction.objectStore('players').put(row)),
    ...rows.saves.map(async (row) => {
      const merge = unseenSaves.get(idOf('saves', row));
      if (!merge) return saves.put(row);
      const stored = await getOrSetAside(transaction, 'saves', keyOf('saves', row));
      return saves.put({ ...row, data: merge(row.key, row.data, stored?.data) });
    }),
  ];
  // A page that is closing never hears an answer, so saves must commit without one.
  if (commitEarly && rows.results.length + rows.entries.length + unseenSaves.size === 0) transaction.commit();
  await Promise.all(puts);
  for (const result of rows.results) await putResult(transaction, result);
  for (const entry of rows.entries) {
    if (!(await getOrSetAside(transaction, 'entries', keyOf('entries', entry)))) {
      await transaction.objectStore('entries').put(entry);
    }
  }
  return rows;
}

async function flush(): Promise<boolean> {
  nextFlush = undefined;
  const stored = await transact('readwrite', (transaction) => putWaiting(transaction, true), {
    durability: waiting.results.size ? 'strict' : 'default',
  });
  if (stored) {
    stopWaiting(stored);
    if (current.trouble !== 'outdated') setCurrent({ trouble: null });
  }
  planRetry();
  return !!stored;
}

/** Only a transaction that stores all that waits ends a trouble, so one is tried for as long as it lasts. */
function planRetry(): void {
  clearTimeout(retry);
  if (current.trouble && current.trouble !== 'outdated') retry = setTimeout(flush, RETRY_MS);
}

subscribe(planRetry);

/** Resolves with whether the row is stored. Writes made together share a transaction, begun before the task ends. */
export function write<K extends Kept>(kind: K, row: Row<K>): Promise<boolean> {
  waiting[kind].set(idOf(kind, row), row);
  return (nextFlush ??= Promise.resolve().then(flush));
}

/** Runs `query` on what is stored and what waits, or without a transaction where nothing can be read. */
export async function read<Value>(
  query: (transaction: Transaction | undefined, unstored: Rows) => Promise<Value>,
  patience?: number,
): Promise<Value> {
  const unstored = waitingRows();
  const answer = await transact(
    'readonly',
    async (transaction) => [await query(transaction, unstored)] as const,
    { patience },
  );
  return answer ? answer[0] : query(undefined, unstored);
}
