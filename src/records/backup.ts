// Exporting everything, and importing it in one transaction.
import { type Backup, backupFile } from './backup-file';
import { current } from './current';
import { startingWith, transact, type Transaction } from './database';
import { changes, hasPlayed, joinGuest, merge } from './merge';
import { findPlayer, switchPlayer } from './players';
import { DEVICE, KEPT, LAST_PLAYER_KEY, mapKinds, type Rows } from './rows';
import { soundRows } from './set-aside';
import { recountTotals } from './totals';
import type { Player } from './types';
import { putWaiting, read, stopWaiting } from './waiting';

/** Many thousands of rows take a while on an old tablet. */
const PATIENCE_MS = 120_000;

export interface Preview {
  /** The rows that the import will add or change. */
  changes: Rows;
  /** The backup's own player, if this device's nameless guest could be the same child. */
  joinsWith?: Player;
  /** Whether they probably are. */
  suggestsJoin: boolean;
  /** The guest has nothing to lose, so there is nothing to ask. */
  isGuestNew: boolean;
}

async function storedRows(transaction: Transaction | undefined): Promise<Rows> {
  const rows = await Promise.all(KEPT.map((kind) => transaction?.objectStore(kind).getAll()));
  return mapKinds((kind) => soundRows(kind, rows[KEPT.indexOf(kind)] ?? []));
}

function allRows(): Promise<Rows> {
  return read(async (transaction, unstored) => {
    const rows = merge(await storedRows(transaction), unstored);
    // Where storage cannot be read, the player is known only to this page.
    return transaction ? rows : merge(rows, { ...unstored, players: [{ ...current.player, date: 0 }] });
  }, PATIENCE_MS);
}

export async function exportBackup(): Promise<Blob> {
  const rows = await allRows();
  const owners = new Set([DEVICE, ...rows.players.map(({ id }) => id)]);
  const owned = mapKinds((kind) =>
    kind === 'players' ? rows.players : rows[kind].filter(({ playerId }) => owners.has(playerId)),
  );
  const saves = owned.saves.filter(({ key }) => key !== LAST_PLAYER_KEY);
  return backupFile({ playerId: current.player.id, ...owned, saves });
}

export async function previewImport(backup: Backup): Promise<Preview> {
  const ours = await allRows();
  const guest = current.player;
  const areStrangers =
    !backup.players.some(({ id }) => id === guest.id) &&
    !ours.players.some(({ id }) => id === backup.playerId);
  const isGuestNew = !hasPlayed(ours, guest.id);
  const joinsWith =
    !guest.name && areStrangers ? backup.players.find(({ id }) => id === backup.playerId) : undefined;
  return {
    changes: changes(ours, merge(ours, backup)),
    joinsWith,
    suggestsJoin: !!joinsWith && (isGuestNew || ours.players.length + backup.players.length === 2),
    isGuestNew,
  };
}

/** Resolves with false, and changes nothing, if storage refuses any of it. */
export async function importBackup(backup: Backup, joinsWith?: Player): Promise<boolean> {
  const guestId = current.player.id;
  const stored = await transact(
    'readwrite',
    async (transaction) => {
      const waited = await putWaiting(transaction);
      const ours = await storedRows(transaction);
      const changed = changes(ours, merge(joinsWith ? joinGuest(ours, guestId, joinsWith.id) : ours, backup));
      for (const kind of KEPT) {
        const store = transaction.objectStore(kind);
        if (joinsWith && kind !== 'results') await store.delete(startingWith(guestId));
        await Promise.all(changed[kind].map(async (row) => store.put(row)));
      }
      await recountTotals(transaction);
      return waited;
    },
    { durability: 'strict', patience: PATIENCE_MS },
  );
  if (!stored) return false;
  stopWaiting(stored);
  if (joinsWith) await switchPlayer({ id: joinsWith.id, name: joinsWith.name, picture: joinsWith.picture });
  else await findPlayer();
  return true;
}
