import data from 'virtual:opening-bank';
import { lateBank } from '../../ui/late-words';
import { joinBank } from '../../words/bank/join-bank';
import type { Bank, Part, PartKind } from '../../words/bank/types';

export const openingBank: Bank = joinBank(data);

/** What the player is told to catch. */
export interface Prompt {
  kind: PartKind;
  meaning: string;
}

export function promptText({ kind, meaning }: Prompt): string {
  return `Catch words with the ${kind} meaning “${meaning}”`;
}

/** The part that a word is filed under, as far as is known yet. */
export function knownPartOf(word: string): Part | undefined {
  const { parts, words } = lateBank.value?.bank ?? openingBank;
  return parts.get(words.get(word)?.parts[0] ?? '');
}
