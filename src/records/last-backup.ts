import { number } from 'valibot';
import type { SaveKind } from './types';

/** When a backup of everything was last made on this device. It is in no backup. */
export const LAST_BACKUP: SaveKind<number> = {
  key: 'arcade/last-backup',
  owner: 'device',
  schema: number(),
  merge: Math.max,
};
