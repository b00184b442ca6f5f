import { findHandIns } from '../../assignments/find-hand-ins';

const MAX_LETTERS = 1_000_000;
const MAX_CODES = 2000;

export const TOO_MUCH =
  'That is too much at once: the limit is 2,000 codes or a million letters. Paste only the column of codes.';

/** Whether the text pasted under one assignment is past its limit. */
export function isTooMuch(pasted: string): boolean {
  return pasted.length > MAX_LETTERS || findHandIns(pasted).length > MAX_CODES;
}
