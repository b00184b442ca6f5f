// The device's rows in the middle of an import or an upgrade, for their owner to bring in step.
import { covers } from './changes';
import { dateAfter } from './later';
import { dataOf, isRemoved, mergeEntries } from './merge-rows';
import { DEVICE, idOf, kindKeyOf, type Row, type Rows } from './rows';
import type { Kind, Ledger, LedgerEntry } from './types';

function ledgerOf(rows: Rows): Ledger & { rows(): Rows } {
  const entries = new Map(rows.entries.map((row) => [idOf('entries', row), row]));
  let { saves } = rows;
  const isOf = ({ key }: Pick<Kind, 'key'>, row: Row<'saves'> | Row<'entries'>): boolean =>
    row.playerId === DEVICE && covers(key, kindKeyOf(row));

  function put(kind: Kind, entry: Partial<LedgerEntry<unknown>>, mark?: 'removed' | 'restored'): void {
    const { id = '', member = '', date = 0, written = date, removed, restored, data } = entry;
    const row: Row<'entries'> = {
      playerId: DEVICE,
      topic: kind.key + member,
      id,
      date,
      order: 0,
      written,
      removed,
      restored,
      data,
    };
    const stored = entries.get(idOf('entries', row));
    if (kind.isPrivate) row.isPrivate = true;
    if (mark) row[mark] = dateAfter(stored?.[mark === 'removed' ? 'restored' : 'removed'], Date.now());
    entries.set(idOf('entries', row), stored ? mergeEntries(stored, row, kind) : row);
  }

  return {
    read<Data>(kind: Kind) {
      const live = [...entries.values()].filter((row) => isOf(kind, row) && !isRemoved(row));
      live.sort((a, b) => a.date - b.date || a.order - b.order);
      return [...live, ...saves.filter((row) => isOf(kind, row))].flatMap((row) => {
        const data = dataOf(kind, row) as Data | undefined;
        return data === undefined
          ? []
          : { id: '', ...row, member: kindKeyOf(row).slice(kind.key.length), data };
      });
    },
    readRemoved: (kind) =>
      [...entries.values()]
        .filter((row) => isOf(kind, row) && isRemoved(row))
        .map(({ id, removed = 0 }) => ({ id, removed })),
    add: (kind, entry) => put(kind as Kind, entry),
    restore: (kind, entry) => put(kind as Kind, entry, 'restored'),
    remove: (kind, { id, member }, removed) =>
      put(kind as Kind, { id, member, removed }, removed === undefined ? 'removed' : undefined),
    drop(kind) {
      // What cannot be read stays, as it may be mended.
      const goes = (row: Row<'saves'> | Row<'entries'>): boolean =>
        isOf(kind, row) && ((row.data ?? null) === null || dataOf(kind as Kind, row) !== undefined);
      for (const [key, row] of entries) if (goes(row)) entries.delete(key);
      saves = saves.filter((row) => !goes(row));
    },
    rows: () => ({ ...rows, saves, entries: [...entries.values()] }),
  };
}

/** With what a released build stored turned into today's kinds. */
export function upgraded(rows: Rows, kinds: Kind[]): Rows {
  const ledger = ledgerOf(rows);
  for (const kind of kinds) kind.upgrade?.(ledger);
  return ledger.rows();
}

export function settled(merged: Rows, sides: Rows[], kinds: Kind[]): Rows {
  const ledger = ledgerOf(merged);
  for (const kind of kinds) kind.settle?.(ledger, sides.map(ledgerOf));
  return ledger.rows();
}
