import { useLayoutEffect, useReducer } from 'preact/hooks';
import { settings, subscribe } from '../records/records';
import type { Settings } from '../records/types';

/** Also renders again when the player or the state of storage changes. */
export function useSettings(): Settings {
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => subscribe(refresh), []);
  return settings();
}
