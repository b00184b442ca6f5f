// What screens read without waiting. It ships with the menu, ahead of the database code.
import { signal } from '@preact/signals';
import { newId, randomSeed } from '../platform/ids';
import type { Player, Settings, StorageTrouble } from './types';

export const PICTURES = [...'🐸🦊🐼🐙🦉🐢🦄🐝🐳🦖🐱🐶🚀🤖🌈🍉'];
export const DEFAULT_SETTINGS: Settings = { muted: false, calm: false, textScale: 1 };
const TAB_PLAYER_KEY = 'rainy-day-arcade/player';

/** Where it can, with a picture that none of `others` has. */
export function newGuest(others: Player[] = []): Player {
  const free = PICTURES.filter((picture) => others.every((other) => other.picture !== picture));
  const pictures = free.length ? free : PICTURES;
  return { id: newId(), name: '', picture: pictures[randomSeed() % pictures.length] as string };
}

/** The form refuses a twin, so twins come only from two devices. */
export function areTwins(a: Player, b: Player): boolean {
  return (
    a.id !== b.id && !!a.name && a.picture === b.picture && a.name.toLowerCase() === b.name.toLowerCase()
  );
}

/** Who was playing in this tab before it reloaded. */
function tabPlayer(): Player | undefined {
  try {
    const { id, name, picture } = JSON.parse(sessionStorage.getItem(TAB_PLAYER_KEY) ?? '');
    return [id, name, picture].every((field) => typeof field === 'string')
      ? { id, name, picture }
      : undefined;
  } catch {
    return undefined;
  }
}

export function keepPlayerInTab(): void {
  try {
    sessionStorage.setItem(TAB_PLAYER_KEY, JSON.stringify(player.value));
  } catch {
    // Storage is denied, and the notice says so.
  }
}

export const player = signal(tabPlayer() ?? newGuest());
/** By id, while there are several guests to tell apart. */
export const guestNumbers = signal<Record<string, number>>({});
export const playerSettings = signal(DEFAULT_SETTINGS);
/** The player and their settings have been looked up. */
export const isOpen = signal(false);
/** Another tab has deleted this tab's player. */
export const isDeleted = signal(false);
export const trouble = signal<StorageTrouble | null>(null);
/** Storage has kept this tab waiting for some seconds, and has not failed. */
export const isSlow = signal(false);
/** A damaged record has been set aside since the page opened. */
export const hasSetAside = signal(false);
