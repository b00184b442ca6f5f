// A write, and what it makes of the row that is stored.
import { PLAYERS, RESULTS } from './changes';
import type { Heirs } from './departures';
import { dateAfter } from './later';
import { dataOf, isRemoved, mergeEntries, mergePlayers, mergeSaves } from './merge-rows';
import { idOf, type Row } from './rows';
import type { Kind } from './types';

type Writable = 'players' | 'results' | 'saves' | 'entries';

export interface WriteTo<K extends Writable> {
  store: K;
  row: Row<K>;
  kind?: Kind;
  /** It was left behind by a page that closed. */
  isRescued?: boolean;
}

export type Write = { [K in Writable]: WriteTo<K> }[Writable];

export function ownerOf({ store, row }: Write): string {
  return store === 'players' ? row.id : row.playerId;
}

/** What those who watch it know it by. */
export function watchedKeyOf({ store, row }: Write): string {
  if (store === 'saves') return row.key;
  if (store === 'entries') return row.topic;
  return store === 'players' ? PLAYERS : RESULTS;
}

/** The write as it applies now that its player may have left. */
export function inherited(write: Write, heirs: Heirs): Write | undefined {
  const playerId = heirs(ownerOf(write));
  if (playerId === ownerOf(write)) return write;
  if (playerId === null || write.store === 'players') return undefined;
  return { ...write, row: { ...write.row, playerId } } as Write;
}

export function isSoundSave(kind: Kind | undefined): (row: Row<'saves'>) => boolean {
  return (row) => !kind || row.data === null || dataOf(kind, row) !== undefined;
}

export function isSoundEntry(kind: Kind | undefined): (row: Row<'entries'>) => boolean {
  return (row) => !kind || isRemoved(row) || dataOf(kind, row) !== undefined;
}

/** What is written here and now is newer than what is stored, whatever the clocks say. */
function after(stored: number | undefined, date: number, write: WriteTo<Writable>): number {
  return write.isRescued ? date : dateAfter(stored, date);
}

function applyToPlayer(stored: Row<'players'> | undefined, write: WriteTo<'players'>): Row<'players'> {
  const { row } = write;
  return stored ? mergePlayers(stored, { ...row, date: after(stored.date, row.date, write) }) : row;
}

export function applyToSave(stored: Row<'saves'> | undefined, write: WriteTo<'saves'>): Row<'saves'> {
  if (!stored) return write.row;
  const row = { ...write.row, date: after(stored.date, write.row.date, write) };
  row.fieldDates &&= Object.fromEntries(
    Object.entries(row.fieldDates).map(([field, date]) => [
      field,
      after(stored.fieldDates ? stored.fieldDates[field] : stored.date, date, write),
    ]),
  );
  return mergeSaves(stored, row, write.kind);
}

function applyToEntry(stored: Row<'entries'> | undefined, write: WriteTo<'entries'>): Row<'entries'> {
  if (!stored) return write.row;
  const { date, written = date, removed, restored } = write.row;
  const row = { ...write.row, written: after(stored.written ?? stored.date, written, write) };
  if (removed !== undefined) row.removed = after(stored.restored, removed, write);
  if (restored !== undefined) row.restored = after(stored.removed, restored, write);
  return mergeEntries(stored, row, write.kind);
}

export function writesTo<K extends Writable>(store: K, writes: WriteTo<Writable>[]): WriteTo<K>[] {
  return writes.filter((write): write is WriteTo<K> => write.store === store);
}

/** The stores in which a write concerns one row. */
export type Keyed = Exclude<Writable, 'results'>;

const APPLY: { [K in Keyed]: (stored: Row<K> | undefined, write: WriteTo<K>) => Row<K> } = {
  players: applyToPlayer,
  saves: applyToSave,
  entries: applyToEntry,
};

/** A store's rows as they are after the writes to it. */
export function applied<K extends Keyed>(store: K, rows: Row<K>[], writes: WriteTo<Writable>[]): Row<K>[] {
  const byId = new Map(rows.map((row) => [idOf(store, row), row]));
  for (const write of writesTo(store, writes)) {
    const id = idOf(store, write.row);
    byId.set(id, APPLY[store](byId.get(id), write));
  }
  return [...byId.values()];
}
