// The games' whole view of storage. No function here rejects: where storage fails, records wait in memory.
import { type GenericSchema, is } from 'valibot';
import type { Entry, NewResult, Owner, Placing, Player, Settings } from './types';

const listeners = new Set<() => void>();
const saves = new Map<string, unknown>();
const entries = new Map<string, Entry<unknown> & { topic: string }>();
const results = new Map<string, NewResult>();
let current: Settings = { muted: false, calm: false, textScale: 1 };

/** Resolves once the current player and their settings are known. */
export async function openRecords(): Promise<void> {}

/** Calls back when the player, the settings or the state of storage changes. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function currentPlayer(): Player {
  return { id: 'guest', name: '', picture: '🐸' };
}

export function settings(): Settings {
  return current;
}

export function changeSettings(change: Partial<Settings>): void {
  current = { ...current, ...change };
  for (const listener of listeners) listener();
}

export async function saveResult(result: NewResult): Promise<Placing> {
  results.set(result.id, result);
  return { place: null, isRecord: false, isStored: false };
}

export async function lifetimeTotal(game: string): Promise<number> {
  return [...results.values()].reduce((sum, result) => sum + (result.game === game ? result.points : 0), 0);
}

/** A save that fails its schema is set aside, and reads as absent. */
export async function readSave<Data>(
  key: string,
  schema: GenericSchema<Data>,
  owner: Owner = 'player',
): Promise<Data | undefined> {
  const data = saves.get(`${owner}/${key}`);
  return is(schema, data) ? data : undefined;
}

/** Takes its copy of `data` at once. Writing `null` clears the save. */
export async function writeSave(key: string, data: unknown, owner: Owner = 'player'): Promise<void> {
  saves.set(`${owner}/${key}`, structuredClone(data));
}

/** Adding an id that the player already has under this topic changes nothing. */
export async function addEntry(topic: string, id: string, data: unknown): Promise<void> {
  if (!entries.has(topic + id)) entries.set(topic + id, { id, topic, date: Date.now(), data });
}

/** The current player's entries, oldest first. Those that fail the schema are set aside. */
export async function readEntries<Data>(topic: string, schema: GenericSchema<Data>): Promise<Entry<Data>[]> {
  return [...entries.values()].filter(
    (entry) => entry.topic === topic && is(schema, entry.data),
  ) as Entry<Data>[];
}
