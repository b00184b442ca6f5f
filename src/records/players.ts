// Who plays on this device. Each tab has its own current player, so a switch never reaches into another tab's game.
import * as v from 'valibot';
import { current, DEFAULT_SETTINGS, newGuest, setCurrent } from './current';
import { startingWith, transact } from './database';
import { DEVICE, LAST_PLAYER_KEY, mapKinds, type Row, SETTINGS_KEY } from './rows';
import { getSave, putSave } from './saves';
import { soundRows } from './set-aside';
import type { Player } from './types';
import { read, stopWaiting, waitingRows, write } from './waiting';

const SETTINGS = v.object({ muted: v.boolean(), calm: v.boolean(), textScale: v.picklist([1, 1.25, 1.5]) });

/** False for the guest who stands in until storage has been read. */
let isListed = false;
let hasReadStorage = false;

/** In the order of their names, guests first. */
export async function listPlayers(mayMend = true): Promise<Player[]> {
  const players = await read(async (transaction, unstored) => {
    hasReadStorage ||= !!transaction;
    const rows =
      (await transaction?.objectStore('players').getAll()) ??
      (isListed ? [{ ...current.player, date: 0 }] : []);
    const stored = soundRows('players', rows);
    return stored.length < rows.length && mayMend ? undefined : [...stored, ...unstored.players];
  });
  // A damaged player has been replaced by now.
  if (!players) return listPlayers(false);
  return [...new Map(players.map(({ id, name, picture }) => [id, { id, name, picture }])).values()].sort(
    (a, b) => a.name.localeCompare(b.name),
  );
}

async function become(player: Player): Promise<void> {
  const before = current.settings;
  const settings = (await getSave(player.id, SETTINGS_KEY, SETTINGS)) ?? DEFAULT_SETTINGS;
  isListed = true;
  // A switch that the same player flipped meanwhile is newer than what was read.
  const isStale = player.id === current.player.id && current.settings !== before;
  setCurrent(isStale ? { player } : { player, settings });
}

/** Finds who is playing: the same player while they exist, or else the last one chosen. Not for use in mid-game. */
export async function findPlayer(): Promise<void> {
  const asked = current.player;
  const [players, lastId] = await Promise.all([listPlayers(), getSave(DEVICE, LAST_PLAYER_KEY, v.string())]);
  const withId = (id: string | undefined): Player | undefined => players.find((player) => player.id === id);
  if (current.player !== asked) return;
  const player = (isListed ? withId(asked.id) : undefined) ?? withId(lastId) ?? players[0];
  if (!player) return isListed ? switchPlayer(await savePlayer(newGuest())) : undefined;
  await become(player);
}

/** Adds a player, or changes one. */
export async function savePlayer(player: Player): Promise<Player> {
  if (player.id === current.player.id) {
    isListed = true;
    setCurrent({ player });
  }
  await write('players', { ...player, date: Date.now() });
  return player;
}

/** A guest who stands in becomes a player of their own with their first write. */
export function listGuest(): void {
  if (!isListed) void savePlayer(current.player);
}

export async function switchPlayer(player: Player): Promise<void> {
  await become(player);
  await putSave(DEVICE, LAST_PLAYER_KEY, player.id);
}

function belongsTo(id: string, row: unknown): boolean {
  const owned = row as Partial<Row<'entries'>>;
  return (owned.playerId ?? owned.id) === id;
}

/** Removes a player with all that is theirs. Resolves with false if storage could not be changed. */
export async function deletePlayer(id: string): Promise<boolean> {
  const isDeleted = await transact('readwrite', async (transaction) => {
    for (const kind of ['players', 'saves', 'entries', 'totals']) {
      await transaction.objectStore(kind).delete(startingWith(id));
    }
    for (const kind of ['results', 'setAside']) {
      const store = transaction.objectStore(kind);
      const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()]);
      const theirs = keys.filter((_, index) =>
        belongsTo(id, kind === 'results' ? rows[index] : rows[index].row),
      );
      await Promise.all(theirs.map((key) => store.delete(key)));
    }
    return true;
  });
  // Where storage has never answered, every player on the list lives in memory alone.
  if (!isDeleted && hasReadStorage) return false;
  const unstored = waitingRows();
  stopWaiting(mapKinds((kind) => unstored[kind].filter((row) => belongsTo(id, row))));
  if (id === current.player.id) {
    const next = (await listPlayers()).find((player) => player.id !== id);
    await switchPlayer(next ?? (await savePlayer(newGuest())));
  }
  return true;
}
