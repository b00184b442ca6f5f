import packed from 'virtual:bank';
import { unpackBank } from './packed-bank';
import type { Bank, Part } from './types';

export const bank: Bank = unpackBank(packed);

/** The root that a word is filed under. */
export function ownRootOf(word: string): Part | undefined {
  return bank.rootsById.get(bank.words.get(word)?.roots[0] ?? '');
}
