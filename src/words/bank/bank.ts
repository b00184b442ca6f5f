import data from 'virtual:bank';
import { joinBank } from './join-bank';
import { wholeOf } from './sums';
import type { Bank, Part, PartKind, Piece } from './types';

export const bank: Bank = joinBank(data);

/** The part that a word is filed under. */
export function ownPartOf(word: string): Part | undefined {
  return bank.parts.get(bank.words.get(word)?.parts[0] ?? '');
}

/** What a piece means in its word. Nothing for a joining letter, or a plain English base, which means itself. */
export function meaningOf(piece: Piece): string | undefined {
  const meaning = piece.gloss ?? bank.parts.get(piece.part ?? '')?.meaning;
  return meaning === wholeOf(piece) && !piece.part ? undefined : meaning;
}

/** Nothing for a plain base or a joining letter. */
export function kindOf({ kind, part }: Piece): PartKind | undefined {
  return kind ?? bank.parts.get(part ?? '')?.kind;
}
