import type { ReadFile } from '../bank/parse-bank.ts';
import type { BankData } from '../bank/types.ts';
import { parseFalseFriends } from './parse-items.ts';

export function parseQuestionWords(read: ReadFile, bank: BankData): object {
  return { coined: {}, falseFriends: parseFalseFriends(read('false-friends'), bank) };
}
