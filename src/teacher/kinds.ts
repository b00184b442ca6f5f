import type { Kind } from '../records/records';
import { GONE } from './classes/erase';
import { EXCUSES, MARKS, MATCHES } from './classes/marks';
import { CLASSES, PUPILS } from './classes/roster';
import { DRAFT_KINDS } from './list/stored-draft';
import { CODES, OTHER_TEXT, SENDERS } from './results/collected';
import { DESK_OPTIONS, SHELF } from './storage';
import { VERSION_1_KINDS } from './version-1';

/** All that the desk stores, for merging a backup. */
export const KINDS: Kind[] = [
  SHELF,
  DESK_OPTIONS,
  CODES,
  SENDERS,
  OTHER_TEXT,
  CLASSES,
  PUPILS,
  MARKS,
  MATCHES,
  EXCUSES,
  GONE,
  ...DRAFT_KINDS,
  ...VERSION_1_KINDS,
];
