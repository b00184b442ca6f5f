import { isJoiner } from '../../../../words/bank/sums';
import type { Piece } from '../../../../words/bank/types';

/** A joining letter is in its place from the start. */
export function fallingPieces(sum: Piece[]): Piece[] {
  return sum.filter((piece) => !isJoiner(piece));
}
