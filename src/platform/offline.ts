import { signal } from '@preact/signals';

/** Every game and sound is on the device. */
export const isOfflineReady = signal(false);
/** Present while a new version waits to be taken. */
export const takeUpdate = signal<(() => void) | undefined>(undefined);
/** Once the update is asked for: `held` while it waits for a game in another tab. */
export const updateProgress = signal<'held' | 'updating' | undefined>(undefined);
