import { bank } from '../../../../words/bank/bank';
import type { Piece } from '../../../../words/bank/types';

/** A joining letter means nothing, so it is in its place from the start. */
export function isJoiner({ part, gloss }: Piece): boolean {
  return part === null && !gloss;
}

export function fallingPieces(sum: Piece[]): Piece[] {
  return sum.filter((piece) => !isJoiner(piece));
}

export function spell(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join('');
}

/** Nothing for a plain English base, which means itself. */
export function meaningOf({ text, part, gloss }: Piece): string | undefined {
  return bank.parts.get(part ?? '')?.meaning ?? (gloss === text ? undefined : gloss);
}
