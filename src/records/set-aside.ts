// A record that cannot be read is moved out of the way, never deleted.
import { hasSetAside, newGuest } from './current';
import { transact, type Transaction } from './database';
import { isRow, keyOf, type Row, type StoreName } from './rows';
import { recountTotals } from './totals';

/** Reads a row for a change. A damaged one is moved, and what depended on it is mended. */
export async function getOrSetAside<K extends StoreName>(
  transaction: Transaction,
  name: K,
  key: string[],
  hasSoundData: (row: Row<K>) => boolean = () => true,
): Promise<Row<K> | undefined> {
  const store = transaction.objectStore(name);
  const row: unknown = await store.get(key);
  if (row === undefined || (isRow(name, row) && hasSoundData(row))) return row;
  await transaction.objectStore('setAside').add({ kind: name, row, date: Date.now() });
  await store.delete(key);
  const [id] = key;
  // Their scores stay within reach, under a guest who can be named again.
  if (name === 'players' && id && typeof id === 'string') await store.put({ ...newGuest(), id, date: 0 });
  if (name === 'results' || name === 'totals') await recountTotals(transaction);
  transaction.addEventListener('complete', () => (hasSetAside.value = true));
  return store.get(key);
}

/** Keeps the sound rows of what was read, and has the others set aside. */
export function soundRows<K extends StoreName>(
  name: K,
  rows: unknown[],
  hasSoundData: (row: Row<K>) => boolean = () => true,
): Row<K>[] {
  return rows.filter((row): row is Row<K> => {
    if (isRow(name, row) && hasSoundData(row)) return true;
    if (row !== undefined) {
      void transact('readwrite', (moving) => getOrSetAside(moving, name, keyOf(name, row), hasSoundData));
    }
    return false;
  });
}

export function countSetAside(): Promise<number | undefined> {
  return transact('readonly', (transaction) => transaction.objectStore('setAside').count());
}
