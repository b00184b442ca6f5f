import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { DownloadError } from '../../../ui/lazy';

type LevelKit = typeof import('./level-kit');

/** It is there whenever a level is in play. */
export const levelKit = signal<LevelKit | undefined>(undefined);
const hasFailed = signal(false);

/** Fetches it while the player reads the start screen. A failure shows only once it `isNeeded`. */
export function useLevelKit(isNeeded: boolean): LevelKit | undefined {
  useLayoutEffect(() => {
    import('./level-kit').then((loaded) => (levelKit.value = loaded)).catch(() => (hasFailed.value = true));
  }, []);
  if (isNeeded && !levelKit.value && hasFailed.value)
    throw new DownloadError('Rain’s words did not download.');
  return levelKit.value;
}
