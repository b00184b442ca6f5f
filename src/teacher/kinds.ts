import type { Kind } from '../records/records';
import { DRAFT_KINDS } from './list/stored-draft';
import { CODES, OTHER_TEXT } from './results/collected';
import { DESK_OPTIONS, SHELF } from './storage';
import { VERSION_1_KINDS } from './version-1';

/** All that the desk stores, for merging a backup. */
export const KINDS: Kind[] = [SHELF, DESK_OPTIONS, CODES, OTHER_TEXT, ...DRAFT_KINDS, ...VERSION_1_KINDS];
