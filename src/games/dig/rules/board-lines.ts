import { boardFromSeed, makeBoard } from './board';
import type { Size } from './grid';

/** A board as text, a string for each row: `S` start, `G` goal, `x` danger, `t` teleporter, `.` safe. */
export function boardRows(seed: string, index: number, size: Size): string[] {
  const { cells } = makeBoard(boardFromSeed(seed, size, index));
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}
