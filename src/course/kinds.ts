import type { Kind } from '../records/records';
import { OPTIONS } from './options';
import { PROGRESS } from './progress';
import { STAR_KINDS } from './stars/entries';
import { TYPED } from './typed-answers';

/** All that the course stores, for merging a backup. */
export const KINDS: Kind[] = [OPTIONS, PROGRESS, TYPED, ...STAR_KINDS];
