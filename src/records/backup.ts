// Work on all rows at once: exporting, importing, and joining two players.
import { type Backup, backupFile } from './backup-file';
import { tellEveryTab } from './changes';
import { player } from './current';
import { transact, type Transaction } from './database';
import { heirsOf, joinOf } from './departures';
import { type ImportPlan, mergeBackup, type Offer, planImport } from './import-plan';
import { settled, upgraded } from './ledger';
import { LAST_BACKUP } from './last-backup';
import { merge } from './merge';
import { gameIdOf, mergeForks } from './merge-results';
import { kindOf } from './merge-rows';
import { findPlayer, listPlayers } from './players';
import {
  DEVICE,
  grouped,
  idOf,
  isSame,
  KEPT,
  keyOf,
  kindKeyOf,
  LAST_PLAYER_KEY,
  mapStores,
  type Row,
  type Rows,
} from './rows';
import { soundRows } from './set-aside';
import { SETTINGS } from './settings';
import { recountTotals } from './totals';
import type { Kind, Player } from './types';
import { read, rescue, write } from './waiting';
import { applied, type Write, writesTo } from './writes';

export { LAST_BACKUP };
export { BACKUP_LIMIT_MB, isOverLimit, readBackup } from './backup-file';

async function storedRows(transaction: Transaction | undefined): Promise<Rows> {
  const rows = await Promise.all(KEPT.map((name) => transaction?.objectStore(name).getAll()));
  return mapStores((name) => soundRows(name, rows[KEPT.indexOf(name)] ?? []));
}

function withWrites(rows: Rows, writes: Write[]): Rows {
  const games = grouped(rows.results, gameIdOf);
  for (const { row } of writesTo('results', writes))
    games.set(row.id, mergeForks(games.get(row.id) ?? [], [row]));
  return {
    players: applied('players', rows.players, writes),
    departures: rows.departures,
    results: [...games.values()].flat(),
    saves: applied('saves', rows.saves, writes),
    entries: applied('entries', rows.entries, writes),
  };
}

/** What is stored and what waits. */
async function allRows(): Promise<Rows> {
  const [players, rows] = await Promise.all([
    listPlayers(),
    read(async ({ transaction, unstored }) => withWrites(await storedRows(transaction), unstored), true),
  ]);
  const unstored = players.filter(({ id }) => rows.players.every((row) => row.id !== id));
  return { ...rows, players: [...rows.players, ...unstored.map((one) => ({ ...one, date: 0 }))] };
}

export interface Export {
  hasPrivate: boolean;
  file(includesPrivate: boolean): Blob;
}

export async function prepareExport(loadKinds: () => Promise<Kind[]>): Promise<Export> {
  const kinds = await loadKinds().catch(() => undefined);
  rescue(kinds ?? []);
  const rows = upgraded(await allRows(), kinds ?? []);
  const owners = new Set([DEVICE, ...rows.players.map(({ id }) => id)]);
  const heirs = heirsOf(rows.departures);
  // A kind may have become private since its row was stored. Without the kinds, any row of the desk's may be.
  const holdsNames = (row: Row<'saves'> | Row<'entries'>): boolean =>
    // What was deleted holds only its id, so every backup carries the deletion.
    (row.data ?? null) !== null &&
    !!(row.isPrivate ?? (kinds ? kindOf(kinds, kindKeyOf(row))?.isPrivate : row.playerId === DEVICE));
  const saves = rows.saves.filter(({ key }) => key !== LAST_PLAYER_KEY && key !== LAST_BACKUP.key);
  return {
    hasPrivate: [...saves, ...rows.entries].some(holdsNames),
    file(includesPrivate) {
      const travels = (row: Row<'saves'> | Row<'entries'>): boolean =>
        owners.has(row.playerId) && (includesPrivate || !holdsNames(row));
      return backupFile({
        playerId: player.value.id,
        players: rows.players,
        // Deleting a player here must not delete them at home.
        departures: rows.departures.filter(({ id }) => heirs(id)),
        results: rows.results.filter(({ playerId }) => owners.has(playerId)),
        saves: saves.filter(travels),
        entries: rows.entries.filter(travels),
      });
    },
  };
}

/** Replaces the rows by what `change` makes of them, in one transaction. False if storage refuses any of it. */
async function rewrite(kinds: Kind[], change: (ours: Rows) => Rows): Promise<boolean> {
  rescue(kinds);
  // What waits is stored first, so that the change sees it.
  if (!(await write([]))) return false;
  const isStored = await transact(
    'readwrite',
    async (transaction) => {
      const before = await storedRows(transaction);
      const after = change(before);
      for (const name of KEPT) {
        const store = transaction.objectStore(name);
        const old = new Map(before[name].map((row) => [idOf(name, row), row]));
        const changed = after[name].filter((row) => !isSame(old.get(idOf(name, row)), row));
        for (const row of after[name]) old.delete(idOf(name, row));
        await Promise.all([
          ...changed.map(async (row) => store.put(row)),
          ...[...old.values()].map(async (row) => store.delete(keyOf(name, row))),
        ]);
      }
      await recountTotals(transaction);
      return true;
    },
    { durability: 'strict' },
  );
  if (!isStored) return false;
  await findPlayer();
  tellEveryTab();
  return true;
}

export async function prepareImport(backup: Backup, kinds: Kind[]): Promise<ImportPlan> {
  rescue(kinds);
  return planImport(await allRows(), backup, [SETTINGS, ...kinds], player.value);
}

export function importBackup(backup: Backup, kinds: Kind[], accepted: Offer[]): Promise<boolean> {
  return rewrite(kinds, (ours) => mergeBackup(ours, backup, [SETTINGS, ...kinds], accepted));
}

/** Replaces the rows of released kinds, if there are any. False if there are, and storage refuses. */
export async function upgradeStored(kinds: Kind[]): Promise<boolean> {
  rescue(kinds);
  const counts = await transact('readonly', (transaction) =>
    Promise.all(
      kinds.flatMap(({ key, isReleased }) => {
        const last = key.endsWith('/') ? [DEVICE, `${key}\uffff`] : [DEVICE, key, []];
        const range = IDBKeyRange.bound([DEVICE, key], last);
        return isReleased
          ? ['saves', 'entries'].map((name) => transaction.objectStore(name).count(range))
          : [];
      }),
    ),
  );
  return !counts?.some(Boolean) || rewrite(kinds, (ours) => settled(upgraded(ours, kinds), [], kinds));
}

/** Makes one player of two, who has the work of both. */
export function joinPlayers(a: Player, b: Player, kinds: Kind[]): Promise<boolean> {
  const join = { ...mapStores(() => []), departures: [joinOf(a.id, b.id)] };
  return rewrite(kinds, (ours) => merge(ours, join, [SETTINGS, ...kinds]));
}
