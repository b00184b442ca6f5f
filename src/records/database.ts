// The connection to IndexedDB, and what to do when it fails.
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { isSlow, player, trouble } from './current';
import { DEVICE, KEY_PATHS, LAST_PLAYER_KEY } from './rows';
import type { StorageTrouble } from './types';

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

const NAME = 'rainy-day-arcade';
const VERSION = 3;
const STORES = [...Object.keys(KEY_PATHS), 'setAside'];
/** Storage that is silent for this long counts as failed, until it answers. */
const PATIENCE_MS = 8000;
/** A write is still working, and so is whatever waits behind it: thousands of rows take long on an old tablet. */
const WRITING_PATIENCE_MS = 120_000;
const SLOW_MS = 3000;
const TROUBLES: Record<string, StorageTrouble> = { QuotaExceededError: 'full', VersionError: 'outdated' };

let connection: IDBPDatabase | undefined;
let opening: Promise<unknown> | undefined;
let longOnesUnderWay = 0;
const slow = new Set<Promise<unknown>>();

/** Every key that begins with `prefix`. An array of arrays sorts after any string, number or rank. */
export function startingWith(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, [[]]]);
}

function createStores(database: IDBPDatabase): void {
  // Made here, so that two tabs of a first visit agree on who is playing.
  const firstRows: Record<string, object> = {
    players: { ...player.value, date: 0 },
    saves: { playerId: DEVICE, key: LAST_PLAYER_KEY, data: player.value.id, date: 0 },
  };
  for (const name of ['players', 'results', 'saves', 'entries', 'totals'] as const) {
    const store = database.createObjectStore(name, { keyPath: KEY_PATHS[name] });
    if (firstRows[name]) store.put(firstRows[name]).catch(() => undefined);
    if (name === 'results') {
      // A null `table` is no key, which leaves such a result out of both.
      store.createIndex('byTable', ['game', 'table', 'rank', 'date']);
      store.createIndex('byPlayer', ['playerId', 'game', 'table', 'rank', 'date']);
    }
  }
  database.createObjectStore('setAside', { autoIncrement: true });
}

function disconnect(): void {
  connection?.close();
  connection = opening = undefined;
}

function report(error: unknown): void {
  trouble.value = TROUBLES[(error as Error | null)?.name ?? ''] ?? 'denied';
}

function patiently<Value>(work: Promise<Value>, patience: number): Promise<Value | undefined> {
  const timers: ReturnType<typeof setTimeout>[] = [];
  const silence = new Promise<undefined>((resolve) => {
    timers.push(
      setTimeout(() => (isSlow.value = slow.add(work).size > 0), SLOW_MS),
      setTimeout(() => {
        trouble.value ??= 'denied';
        resolve(undefined);
      }, patience),
    );
  });
  return Promise.race([work, silence]).finally(() => {
    timers.forEach(clearTimeout);
    slow.delete(work);
    isSlow.value = slow.size > 0;
  });
}

async function open(onBlocked: () => void): Promise<void> {
  let upgrade: { error: unknown } | undefined;
  try {
    connection = await openDB(NAME, VERSION, {
      upgrade(database, from, _to, transaction) {
        upgrade = transaction;
        transaction.done.catch(() => undefined);
        if (from < 1) createStores(database);
        if (from < 2) database.createObjectStore('departures', { keyPath: KEY_PATHS.departures });
      },
      blocked() {
        trouble.value = 'blocked';
        onBlocked();
      },
      blocking(_from, to) {
        disconnect();
        if (to) trouble.value = 'outdated';
      },
      terminated: disconnect,
    });
  } catch (error) {
    // The request only says that it was aborted; the upgrade knows why.
    report(upgrade?.error ?? error);
  }
}

/** While one request is unanswered no other is made, and nobody waits for it twice. */
function connect(): Promise<unknown> {
  return (opening ??= patiently(
    new Promise<void>((resolve) => {
      void open(resolve).then(() => {
        opening = undefined;
        resolve();
      });
    }),
    PATIENCE_MS,
  ));
}

interface Options {
  /** Flushes to the disk before it reports success. */
  durability?: 'strict' | 'default';
  /** It may take as long as a write. */
  isLong?: boolean;
}

/**
 * Runs `work` in one transaction over every store, on a new connection if the first try fails.
 * Resolves once it has committed, or with undefined when it has not.
 */
export async function transact<Value>(
  mode: 'readonly' | 'readwrite',
  work: (transaction: Transaction) => Promise<Value>,
  { durability = 'default', isLong = mode === 'readwrite' }: Options = {},
): Promise<Value | undefined> {
  async function attempt(isLast: boolean): Promise<Value | undefined> {
    if (!connection) await connect();
    const database = connection;
    if (!database) return undefined;
    let transaction: Transaction | undefined;
    try {
      transaction = database.transaction(STORES, mode, { durability }) as Transaction;
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return value;
    } catch (thrown) {
      let error = thrown;
      try {
        transaction?.abort();
      } catch {
        // It has ended already, and knows why.
        error = transaction?.error ?? thrown;
      }
      if (isLast || (error as Error).name === 'QuotaExceededError') return void report(error);
      if (connection === database) disconnect();
      return attempt(true);
    }
  }
  longOnesUnderWay += Number(isLong);
  const patience = longOnesUnderWay > 0 && trouble.peek() !== 'denied' ? WRITING_PATIENCE_MS : PATIENCE_MS;
  return patiently(attempt(false), patience).finally(() => (longOnesUnderWay -= Number(isLong)));
}
