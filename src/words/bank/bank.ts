import data from 'virtual:bank';
import { joinBank } from './join-bank';
import type { Bank, Part } from './types';

export const bank: Bank = joinBank(data);

/** The part that a word is filed under. */
export function ownPartOf(word: string): Part | undefined {
  return bank.parts.get(bank.words.get(word)?.parts[0] ?? '');
}
