import { signal } from '@preact/signals';

/** Every game and sound is on the device. */
export const isOfflineReady = signal(false);
/** Present while a new version waits to be taken. */
export const takeUpdate = signal<(() => void) | undefined>(undefined);
/** Once the update is asked for: `held` while it waits for a game in another tab. */
export const updateProgress = signal<'held' | 'updating' | undefined>(undefined);

/** Games share this lock, and an update takes it alone. */
export const PLAYING_LOCK = 'rainy-day-arcade/playing';

/** Marks a game as in play, in the eyes of every tab, until the returned function is called. Updates wait for it. */
export function markInPlay(): () => void {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  try {
    navigator.locks.request(PLAYING_LOCK, { mode: 'shared' }, () => released).catch(() => undefined);
  } catch {
    // Plain http and sandboxed frames have no locks, and no updates either.
  }
  return release;
}
