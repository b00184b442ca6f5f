// Shared codes name boards, so nothing here or in the solver may change which board a code gives.
import { nextInt, pick, type Random, seedRandom } from '../../../core/random';
import { around, distance, type Layout, type Size, START } from './grid';
import { needsNoGuess } from './solver';

/** How many boards there are of each size: six characters of a code. */
export const BOARD_COUNT = 729_000_000;

export interface BoardId {
  size: Size;
  number: number;
}

export interface Recipe {
  dangers: number;
  teleporters: number;
  /** The least, across plus down. */
  goalDistance: number;
}

const RECIPES = {
  7: { dangers: 7, teleporters: 2, goalDistance: 8 },
  10: { dangers: 16, teleporters: 3, goalDistance: 12 },
  14: { dangers: 31, teleporters: 6, goalDistance: 17 },
};

export function scatter(
  random: Random,
  size: number,
  { dangers, teleporters, goalDistance }: Recipe,
): Layout {
  const cells = Array<string>(size * size).fill('.');
  const all = [...cells.keys()];
  const goal = pick(
    random,
    all.filter((cell) => distance(size, START, cell) >= goalDistance),
  );
  cells[START] = 'S';
  cells[goal] = 'G';
  const free = all.filter((cell) => cells[cell] === '.' && !around(size, START).includes(cell));
  for (const hazard of 'x'.repeat(dangers) + 't'.repeat(teleporters)) {
    for (const cell of free.splice(nextInt(random, 0, free.length - 1), 1)) cells[cell] = hazard;
  }
  return { size, cells: cells.join('') };
}

export function makeBoard({ size, number }: BoardId): Layout {
  const random = seedRandom(`dig/${size}/${number}`);
  for (;;) {
    const layout = scatter(random, size, RECIPES[size]);
    if (needsNoGuess(layout)) return layout;
  }
}

/** A seed's boards run on from a random one, so that none comes twice. */
export function boardFromSeed(seed: number | string, size: Size, index = 0): BoardId {
  return { size, number: (nextInt(seedRandom(seed), 0, BOARD_COUNT - 1) + index) % BOARD_COUNT };
}

/** A board as text, a string for each row: `S` start, `G` goal, `x` danger, `t` teleporter, `.` safe. */
export function boardRows(seed: string, index: number, size: Size): string[] {
  const { cells } = makeBoard(boardFromSeed(seed, size, index));
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}
