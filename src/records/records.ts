// The games' whole view of storage. No function here rejects: where storage fails, records wait in memory.
import type { GenericSchema } from 'valibot';
import { current, setCurrent } from './current';
import type { Entry, NewResult, Owner, Placing, Player, Settings } from './types';

export { subscribe } from './current';

type Store = typeof import('./store');

let loading: Promise<Store> | undefined;
let opened: Store | undefined;

/** Unlike the rest, this rejects: when the database code cannot be fetched. */
export function loadStore(): Promise<Store> {
  return (loading ??= import('./store').then(async (store) => {
    await store.findPlayer();
    opened = store;
    setCurrent({ isOpen: true });
    return store;
  }));
}

/** Once the records are open, `work` starts before this returns. */
async function withStore<Value>(
  fallback: Value,
  work: (store: Store, playerId: string) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(opened ?? (await loadStore()), current.player.id);
  } catch (error) {
    console.error(error);
    return fallback;
  }
}

/** Takes its copy of `data` at once. */
async function writeCopy<Data, Value>(
  data: Data,
  fallback: Value,
  work: (store: Store, playerId: string, copy: Data) => Promise<Value>,
): Promise<Value> {
  try {
    const copy = structuredClone(data);
    return await withStore(fallback, (store, playerId) => {
      store.listGuest();
      return work(store, playerId, copy);
    });
  } catch (error) {
    console.error(error);
    return fallback;
  }
}

/** Resolves once the current player and their settings are known. */
export async function openRecords(): Promise<void> {
  await loadStore().catch(() => setCurrent({ trouble: 'denied' }));
}

export function currentPlayer(): Player {
  return current.player;
}

export function settings(): Settings {
  return current.settings;
}

export function changeSettings(change: Partial<Settings>): void {
  const apply = (): void => setCurrent({ settings: { ...current.settings, ...change } });
  const wasOpen = current.isOpen;
  apply();
  void writeCopy(change, false, (store, playerId) => {
    // Opening has since replaced the settings with the stored ones.
    if (!wasOpen) apply();
    return store.putSave(playerId, store.SETTINGS_KEY, current.settings);
  });
}

export function saveResult(result: NewResult): Promise<Placing> {
  return writeCopy<NewResult, Placing>(
    result,
    { place: null, isRecord: false, isStored: false },
    (store, playerId, copy) => store.putResult({ ...copy, playerId, date: Date.now() }),
  );
}

export function lifetimeTotal(game: string): Promise<number> {
  return withStore(0, async (store, playerId) => (await store.totalOf(playerId, game)).points);
}

/** A save that fails its schema is set aside, and reads as absent. */
export function readSave<Data>(
  key: string,
  schema: GenericSchema<Data>,
  owner: Owner = 'player',
): Promise<Data | undefined> {
  return withStore(undefined, (store, playerId) =>
    store.getSave(owner === 'device' ? store.DEVICE : playerId, key, schema),
  );
}

/** Takes its copy of `data` at once. Writing `null` clears the save. */
export async function writeSave(key: string, data: unknown, owner: Owner = 'player'): Promise<void> {
  await writeCopy(data, false, (store, playerId, copy) =>
    store.putSave(owner === 'device' ? store.DEVICE : playerId, key, copy),
  );
}

/** Adding an id that the player already has under this topic changes nothing. */
export async function addEntry(topic: string, id: string, data: unknown): Promise<void> {
  await writeCopy(data, false, (store, playerId, copy) => store.putEntry(playerId, topic, id, copy));
}

/** The current player's entries, oldest first. Those that fail the schema are set aside. */
export function readEntries<Data>(topic: string, schema: GenericSchema<Data>): Promise<Entry<Data>[]> {
  return withStore([], (store, playerId) => store.getEntries(playerId, topic, schema));
}
