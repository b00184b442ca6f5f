import { useLayoutEffect } from 'preact/hooks';
import { settings, subscribe } from '../records/records';
import type { Settings } from '../records/types';
import { useRefresh } from './use-refresh';

/** Also renders again when the player or the state of storage changes. */
export function useSettings(): Settings {
  const refresh = useRefresh();
  useLayoutEffect(() => subscribe(refresh), []);
  return settings();
}
