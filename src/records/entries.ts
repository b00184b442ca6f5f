// Entries: rows collected under a topic. They are only added to, or deliberately removed.
import { startingWith } from './database';
import { dataOf, isRemoved } from './merge-rows';
import type { Row } from './rows';
import type { Address } from './saves';
import { soundRows } from './set-aside';
import { asStored } from './spelling';
import type { Entry, NewEntry } from './types';
import { read, rescue, store } from './waiting';
import { applied, isSoundEntry, type Keyed, type Write, writesTo } from './writes';

let entriesAdded = 0;

export async function getEntries({ kind, playerId, key }: Address): Promise<Entry<unknown>[]> {
  rescue([kind]);
  const rows = await read(async ({ transaction, unstored, heirs }) => {
    const owner = heirs(playerId) ?? playerId;
    const stored = (await transaction?.objectStore('entries').getAll(startingWith(owner, key))) ?? [];
    const coming = writesTo('entries', unstored).filter(
      ({ row }) => row.playerId === owner && row.topic === key,
    );
    return structuredClone(applied('entries', soundRows('entries', stored, isSoundEntry(kind)), coming));
  });
  return rows
    .filter((row) => !isRemoved(row))
    .sort((a, b) => a.date - b.date || a.order - b.order)
    .map((row) => ({ id: row.id, date: row.date, data: dataOf(kind, row) }))
    .filter(({ data }) => data !== undefined);
}

export function putEntries(
  { kind, playerId, key }: Address,
  entries: NewEntry<unknown>[],
  mark?: 'removed' | 'restored',
): Promise<boolean> {
  const written = Date.now();
  const shared = {
    playerId,
    topic: key,
    written,
    ...(mark && { [mark]: written }),
    ...(kind.isPrivate && { isPrivate: kind.isPrivate }),
  };
  return store(
    entries.map(({ id, data, date = written }): Write => ({
      store: 'entries',
      kind,
      row: { ...shared, id, data: asStored(kind, data), date, order: entriesAdded++ },
    })),
  );
}

export async function removeEntries(address: Address, ids?: string[]): Promise<Entry<unknown>[]> {
  const remove = (unwanted: string[]): Promise<boolean> =>
    putEntries(
      address,
      unwanted.map((id) => ({ id, data: undefined })),
      'removed',
    );
  // Transactions run in the order of asking, so this read comes before the removal.
  const [before] = await Promise.all([getEntries(address), ids && remove(ids)]);
  if (ids) return before.filter(({ id }) => ids.includes(id));
  await remove(before.map(({ id }) => id));
  return before;
}

/** The ids of a family of saves or topics that hold something. */
export function getIds({ kind, playerId, key }: Address): Promise<string[]> {
  rescue([kind]);
  return read(async ({ transaction, unstored, heirs }) => {
    const owner = heirs(playerId) ?? playerId;
    const family = IDBKeyRange.bound([owner, key], [owner, `${key}\uffff`]);
    const rowsOf = async <K extends Keyed>(name: K): Promise<Row<K>[]> =>
      applied(name, soundRows(name, (await transaction?.objectStore(name).getAll(family)) ?? []), unstored);
    const [saves, entries] = await Promise.all([rowsOf('saves'), rowsOf('entries')]);
    const keys = [
      ...saves.flatMap((row) => (row.playerId === owner && row.data !== null ? row.key : [])),
      ...entries.flatMap((row) => (row.playerId === owner && !isRemoved(row) ? row.topic : [])),
    ];
    return [...new Set(keys)]
      .flatMap((found) => (found.startsWith(key) ? found.slice(key.length) : []))
      .sort();
  });
}
