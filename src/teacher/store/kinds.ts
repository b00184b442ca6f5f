import type { Kind } from '../../records/records';
import { GONE } from '../roster/erase';
import { EXCUSES, MARKS, MATCHES } from '../roster/marks';
import { CLASSES, STUDENTS } from '../roster/roster';
import { DRAFT_KINDS } from '../lists/stored-draft';
import { CODES, OTHER_TEXT, SENDERS } from './collected';
import { DESK_OPTIONS } from './options';
import { SHELF } from './shelf';
import { VERSION_1_KINDS } from './version-1';

/** All that the desk stores, for merging a backup. */
export const KINDS: Kind[] = [
  SHELF,
  DESK_OPTIONS,
  CODES,
  SENDERS,
  OTHER_TEXT,
  CLASSES,
  STUDENTS,
  MARKS,
  MATCHES,
  EXCUSES,
  GONE,
  ...DRAFT_KINDS,
  ...VERSION_1_KINDS,
];
