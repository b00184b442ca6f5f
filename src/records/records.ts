// The one door to storage. It ships with the menu, and loads the database code behind it.
// Only the `load…` functions reject: where storage fails, writes wait in memory.
// The writes of one task, of whatever kinds, are one change: it is stored whole or not at all.
import { RESULTS, watch } from './changes';
import {
  guestNumbers,
  hasSetAside,
  isDeleted,
  isOpen,
  isSlow,
  player,
  playerSettings,
  trouble,
} from './current';
import type { Address } from './saves';
import type {
  Collection,
  Entry,
  Kind,
  NewResult,
  Options,
  OptionsKind,
  Placing,
  Player,
  Save,
  SaveKind,
  Settings,
  StorageTrouble,
  Topic,
  Written,
} from './types';

export type { Export } from './backup';
export type { Backup } from './backup-file';
export { areTwins, newGuest, PICTURES } from './current';
export type { ImportPlan, Offer, Preview } from './import-plan';
export { dateAfter, type Dated, later } from './later';
export { askToPersist, isPersistent } from './persistence';
export type * from './types';

type Store = typeof import('./store');
export type Backups = typeof import('./backup');

let loading: Promise<Store> | undefined;
let opened: Store | undefined;

/** For the screens that show every player's records. Resolves once the current player is known. */
export function loadStore(): Promise<Store> {
  return (loading ??= import('./store').then(async (store) => {
    await store.openPlayers();
    opened = store;
    isOpen.value = true;
    return store;
  }));
}

export async function loadBackups(): Promise<Backups> {
  return (await Promise.all([import('./backup'), loadStore()]))[0];
}

export async function openRecords(): Promise<void> {
  await loadStore().catch(() => (trouble.value = 'denied'));
}

// These read signals, so a component or an effect that calls one follows it.
export const currentPlayer = (): Player => player.value;
export const settings = (): Settings => playerSettings.value;
export const guestNumber = (id: string): number | undefined => guestNumbers.value[id];
export const areRecordsOpen = (): boolean => isOpen.value;
export const storageTrouble = (): StorageTrouble | null => trouble.value;
export const isStorageSlow = (): boolean => isSlow.value;
export const isPlayerDeleted = (): boolean => isDeleted.value;
export const wasRecordSetAside = (): boolean => hasSetAside.value;

/** Takes its copy of `data` at once. Once the records are open, `work` too starts before this returns. */
async function withStore<Value, Data>(
  fallback: Value,
  work: (store: Store, copy: Data) => Promise<Value>,
  data?: Data,
): Promise<Value> {
  try {
    const copy = structuredClone(data) as Data;
    return await work(opened ?? (await loadStore()), copy);
  } catch (error) {
    console.error(error);
    return fallback;
  }
}

/** Fixes the player now, or as soon as it is known who is playing. */
function addressOf(kind: Kind, id: string, playerId?: string): (store: Store) => Address {
  let owner = playerId ?? (opened && player.peek().id);
  return (store) => ({
    kind,
    key: kind.key + id,
    playerId: kind.owner === 'device' ? store.DEVICE : (owner ??= player.peek().id),
  });
}

export function saveOf<Data>(kind: SaveKind<Data>, id = '', playerId?: string): Save<Data> {
  const at = addressOf(kind, id, playerId);
  return {
    read: () => withStore(undefined, (store) => store.getSave(at(store)) as Promise<Data | undefined>),
    write: (data) =>
      withStore<Written<Data>, Data>(
        { kept: data, isStored: false },
        (store, copy) => store.putSave(at(store), copy) as Promise<Written<Data>>,
        data,
      ),
    clear: () => withStore(false, (store) => store.clearSave(at(store))),
    watch: (listener) => watch(kind.key + id, listener),
  };
}

export function optionsOf<Data extends object>(
  kind: OptionsKind<Data>,
  id = '',
  playerId?: string,
): Options<Data> {
  const at = addressOf(kind, id, playerId);
  return {
    read: async () => ({
      ...kind.defaults,
      ...(await withStore(undefined, (store) => store.getSave(at(store)) as Promise<Data | undefined>)),
    }),
    change: (fields) => withStore(false, (store, copy) => store.putFields(at(store), copy), fields),
    watch: (listener) => watch(kind.key + id, listener),
  };
}

export function collectionOf<Data>(topic: Topic<Data>, id = '', playerId?: string): Collection<Data> {
  const at = addressOf(topic, id, playerId);
  return {
    read: () => withStore([], (store) => store.getEntries(at(store)) as Promise<Entry<Data>[]>),
    add: (entries) => withStore(false, (store, copy) => store.putEntries(at(store), copy), entries),
    remove: (ids) => withStore([], (store) => store.removeEntries(at(store), ids) as Promise<Entry<Data>[]>),
    restore: (entries) =>
      withStore(false, (store, copy) => store.putEntries(at(store), copy, 'restored'), entries),
    watch: (listener) => watch(topic.key + id, listener),
  };
}

/** The members of a family of saves or topics that hold something. */
export function idsOf(kind: Kind, playerId?: string): Promise<string[]> {
  const at = addressOf(kind, '', playerId);
  return withStore([], (store) => store.getIds(at(store)));
}

export function changeSettings(change: Partial<Settings>): void {
  if (!opened) playerSettings.value = { ...playerSettings.value, ...change };
  void withStore(false, (store) => store.putSettings(player.peek().id, change));
}

export function saveResult(result: NewResult, playerId?: string): Promise<Placing> {
  return withStore<Placing, NewResult>(
    { place: null, isRecord: false, isStored: false },
    (store, copy) => store.putResult({ ...copy, playerId: playerId ?? player.peek().id, date: Date.now() }),
    result,
  );
}

export function lifetimeTotal(game: string, playerId?: string): Promise<number> {
  return withStore(0, async (store) => (await store.totalOf(playerId ?? player.peek().id, game)).points);
}

/** Calls back when any tab, or an import, has changed a result. */
export function watchResults(listener: () => void): () => void {
  return watch(RESULTS, listener);
}

/** In the order of their names, guests first. */
export function listPlayers(): Promise<Player[]> {
  return withStore([], (store) => store.listPlayers());
}

/** Adds a player, or changes one. */
export function savePlayer(saved: Player): Promise<Player> {
  return withStore(saved, (store) => store.savePlayer(saved));
}

export function switchPlayer(next: Player): Promise<void> {
  return withStore(undefined, (store) => store.switchPlayer(next));
}

export function switchToNewGuest(): Promise<void> {
  return withStore(undefined, (store) => store.switchToNewGuest());
}
