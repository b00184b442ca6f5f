// Who plays on this device. Each tab has its own current player, so a switch never reaches into another tab's game.
import { batch } from '@preact/signals';
import * as v from 'valibot';
import { hashText } from '../core/hash';
import { listenToOtherTabs, PLAYERS, tellEveryTab, watch } from './changes';
import {
  guestNumbers,
  isDeleted,
  keepPlayerInTab,
  newGuest,
  player,
  playerSettings,
  trouble,
} from './current';
import { startingWith, transact, type Transaction } from './database';
import type { Heirs } from './departures';
import { seenPlayers } from './put-writes';
import { takeUp } from './rescue';
import { DEVICE, isSame, LAST_PLAYER_KEY, type Row } from './rows';
import { type Address, getSave, putSave } from './saves';
import { soundRows } from './set-aside';
import { getSettings, SETTINGS } from './settings';
import type { Player } from './types';
import { read, rescue, stopWaiting, store, waitingWrites } from './waiting';
import { ownerOf, type Write, writesTo } from './writes';

const LAST_PLAYER: Address = {
  kind: { key: LAST_PLAYER_KEY, owner: 'device', schema: v.string() },
  playerId: DEVICE,
  key: LAST_PLAYER_KEY,
};

let hasReadStorage = false;
/** Counts deliberate changes of player, so that a look-up begun before one gives way to it. */
let choicesMade = 0;

interface Roll {
  /** In the order of their names, guests first. */
  players: Player[];
  heirs: Heirs;
  isFromStorage: boolean;
}

/** A number comes from the id, so that a guest keeps it as others come and go. */
function numberGuests(players: Player[]): void {
  const ids = players.flatMap(({ id, name }) => (name ? [] : id)).sort();
  const numbers: Record<string, number> = {};
  for (const id of ids.length > 1 ? ids : []) {
    let number = 10 + (hashText(id) % 90);
    while (Object.values(numbers).includes(number)) number++;
    numbers[id] = number;
  }
  if (!isSame(guestNumbers.peek(), numbers)) guestNumbers.value = numbers;
}

async function readRoll(mayMend = true): Promise<Roll> {
  const roll = await read(async ({ transaction, unstored, heirs }) => {
    hasReadStorage ||= !!transaction;
    const rows = (await transaction?.objectStore('players').getAll()) ?? [];
    const stored = soundRows('players', rows);
    if (stored.length < rows.length && mayMend) return undefined;
    const owners = new Set(unstored.map(ownerOf));
    const seen = [...seenPlayers.values()].filter(({ id }) => !transaction || owners.has(id));
    const all = [...seen, ...stored, ...writesTo('players', unstored).map(({ row }) => row)];
    const players = [...new Map(all.map(({ id, name, picture }) => [id, { id, name, picture }])).values()];
    numberGuests(players);
    return {
      players: players.sort((a, b) => a.name.localeCompare(b.name)),
      heirs,
      isFromStorage: !!transaction,
    };
  });
  // A damaged player has been replaced by now.
  return roll ?? readRoll(false);
}

export async function listPlayers(): Promise<Player[]> {
  const { players, heirs } = await readRoll();
  const { id } = player.value;
  // A guest who stands in is stored with their first write.
  const isUnlisted = heirs(id) === id && players.every((other) => other.id !== id);
  return isUnlisted ? [player.value, ...players] : players;
}

async function become(next: Player, asked = choicesMade): Promise<void> {
  const settings = await getSettings(next.id);
  if (asked !== choicesMade) return;
  seenPlayers.set(next.id, next);
  batch(() => {
    if (!isSame(player.value, next)) player.value = next;
    if (!isSame(playerSettings.value, settings)) playerSettings.value = settings;
    isDeleted.value = false;
  });
  keepPlayerInTab();
}

/** Finds who is playing: the same player while they exist, or else the last one chosen. Not for use in mid-game. */
export async function findPlayer(): Promise<void> {
  const asked = choicesMade;
  const [{ players, heirs, isFromStorage }, lastId] = await Promise.all([readRoll(), getSave(LAST_PLAYER)]);
  const heirOf = (id: unknown): Player | undefined => players.find((one) => one.id === heirs(String(id)));
  const found = isFromStorage ? (heirOf(player.value.id) ?? heirOf(lastId) ?? players[0]) : undefined;
  await become(found ?? (heirs(player.value.id) ? player.value : newGuest()), asked);
}

/** Follows what another tab did to this player, and never becomes someone else. */
async function refreshPlayer(): Promise<void> {
  const asked = choicesMade;
  const { players, heirs } = await readRoll();
  const id = heirs(player.value.id);
  if (id) await become(players.find((one) => one.id === id) ?? player.value, asked);
  else if (asked === choicesMade) isDeleted.value = true;
}

export async function openPlayers(): Promise<void> {
  listenToOtherTabs();
  seenPlayers.set(player.value.id, player.value);
  rescue([LAST_PLAYER.kind, SETTINGS]);
  await findPlayer();
  for (const key of [PLAYERS, SETTINGS.key]) watch(key, refreshPlayer);
}

/** Adds a player, or changes one. */
export async function savePlayer(saved: Player): Promise<Player> {
  if (saved.id === player.value.id) {
    choicesMade++;
    seenPlayers.set(saved.id, saved);
    player.value = saved;
    keepPlayerInTab();
  }
  await store([{ store: 'players', row: { ...saved, date: Date.now() } }]);
  return saved;
}

export async function switchPlayer(next: Player): Promise<void> {
  await become(next, ++choicesMade);
  await putSave(LAST_PLAYER, next.id);
}

export async function switchToNewGuest(): Promise<void> {
  await switchPlayer(await savePlayer(newGuest(await listPlayers())));
}

function belongsTo(id: string, row: unknown): boolean {
  const owned = row as Partial<Row<'entries'>>;
  return (owned.playerId ?? owned.id) === id;
}

async function erase(transaction: Transaction, id: string): Promise<true> {
  for (const name of ['players', 'saves', 'entries', 'totals']) {
    await transaction.objectStore(name).delete(startingWith(id));
  }
  for (const name of ['results', 'setAside']) {
    const rowStore = transaction.objectStore(name);
    const [keys, rows] = await Promise.all([rowStore.getAllKeys(), rowStore.getAll()]);
    const theirs = keys.filter((_, index) =>
      belongsTo(id, name === 'results' ? rows[index] : rows[index].row),
    );
    await Promise.all(theirs.map((key) => rowStore.delete(key)));
  }
  return true;
}

async function rememberDeleted(transaction: Transaction, id: string): Promise<unknown> {
  return transaction.objectStore('departures').put({ id, joinedTo: null });
}

/** Removes a player with all that is theirs. Resolves with false if storage could not be changed. */
export async function deletePlayer(id: string): Promise<boolean> {
  let isDone = await transact('readwrite', (both) => erase(both, id).then(() => rememberDeleted(both, id)));
  // Full storage takes not even one more row until room has been made.
  if (!isDone && trouble.value === 'full') {
    isDone = await transact('readwrite', (first) => erase(first, id));
    if (isDone) await transact('readwrite', (second) => rememberDeleted(second, id));
  }
  // Where storage has never answered, every player on the list lives in memory alone.
  if (!isDone && hasReadStorage) return false;
  const isTheirs = (write: Write): boolean => ownerOf(write) === id;
  stopWaiting([...waitingWrites().filter(isTheirs), ...takeUp(isTheirs)]);
  seenPlayers.delete(id);
  if (id === player.value.id) {
    const next = (await listPlayers()).find((other) => other.id !== id);
    await switchPlayer(next ?? (await savePlayer(newGuest())));
  }
  tellEveryTab();
  return true;
}
