// What screens read without waiting. It ships with the menu, ahead of the database code.
import { newId, randomSeed } from '../platform/ids';
import type { Player, Settings } from './types';

/**
 * `denied`: storage is refused, lost or silent. `blocked`: an older tab holds up an upgrade.
 * `outdated`: a newer version has upgraded the database.
 */
export type StorageTrouble = 'denied' | 'full' | 'blocked' | 'outdated';

interface Current {
  player: Player;
  settings: Settings;
  /** The player and their settings have been looked up. */
  isOpen: boolean;
  trouble: StorageTrouble | null;
  /** A damaged record has been set aside since the page opened. */
  hasSetAside: boolean;
}

export const PICTURES = [...'🐸🦊🐼🐙🦉🐢🦄🐝🐳🦖🐱🐶🚀🤖🌈🍉'];
export const DEFAULT_SETTINGS: Settings = { muted: false, calm: false, textScale: 1 };

export function newGuest(): Player {
  return { id: newId(), name: '', picture: PICTURES[randomSeed() % PICTURES.length] as string };
}

const listeners = new Set<() => void>();

export const current: Current = {
  player: newGuest(),
  settings: DEFAULT_SETTINGS,
  isOpen: false,
  trouble: null,
  hasSetAside: false,
};

export function setCurrent(change: Partial<Current>): void {
  if (Object.entries(change).every(([field, value]) => current[field as keyof Current] === value)) return;
  Object.assign(current, change);
  for (const listener of listeners) listener();
}

/** Calls back when the player, the settings or the state of storage changes. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
