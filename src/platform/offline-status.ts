export interface OfflineStatus {
  /** Every game and sound is on the device. */
  isReady?: boolean;
  /** Present while a new version waits to be taken. */
  update?: () => void;
  /** Once the update is asked for: `held` while it waits for a game in another tab. */
  progress?: 'held' | 'updating';
  /** Present while the browser offers to install the app. */
  install?: () => void;
}

export const offlineStatus: OfflineStatus = {};
const listeners = new Set<() => void>();

export function changeOfflineStatus(change: OfflineStatus): void {
  Object.assign(offlineStatus, change);
  for (const listener of listeners) listener();
}

export function watchOfflineStatus(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
