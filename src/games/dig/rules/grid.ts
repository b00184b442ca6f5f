/** Of the boards that have codes. */
export const SIZES = [7, 10, 14] as const;
export type Size = (typeof SIZES)[number];

/** Shared runs store a direction as its place in this list. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Cells are numbered row by row from the top left. */
export const START = 0;

export interface Layout {
  size: number;
  /** A letter for each cell: `S` start, `G` goal, `x` danger, `t` teleporter, `h` spare life, `r` rock, `.` safe. */
  cells: string;
  /** What is written on each cell in Tunnel, or a space. */
  letters?: string;
}

export function columnOf(size: number, cell: number): number {
  return cell % size;
}

export function rowOf(size: number, cell: number): number {
  return Math.floor(cell / size);
}

/** Across plus down. */
export function distance(size: number, from: number, to: number): number {
  return Math.abs(columnOf(size, from) - columnOf(size, to)) + Math.abs(rowOf(size, from) - rowOf(size, to));
}

/** Undefined beyond the edge. */
export function stepFrom(size: number, cell: number, direction: Direction): number | undefined {
  const next = cell + { up: -size, right: 1, down: size, left: -1 }[direction];
  return next >= 0 && next < size * size && distance(size, cell, next) === 1 ? next : undefined;
}

// By size and cell, as making a board asks for each many thousand times.
const crosses: number[][][] = [];
const rings: number[][][] = [];

/** The cells one step away. */
export function beside(size: number, cell: number): readonly number[] {
  return ((crosses[size] ??= [])[cell] ??= around(size, cell).filter(
    (other) => distance(size, cell, other) === 1,
  ));
}

/** The 8 neighbors that Sonar counts, or fewer at an edge. */
export function around(size: number, cell: number): readonly number[] {
  return ((rings[size] ??= [])[cell] ??= [-size, 0, size]
    .flatMap((down) => [cell + down - 1, cell + down, cell + down + 1])
    .filter((other) => other !== cell && other >= 0 && other < size * size)
    .filter((other) => Math.abs(columnOf(size, other) - columnOf(size, cell)) <= 1));
}

export function isHazard({ cells }: Layout, cell: number): boolean {
  return cells[cell] === 'x' || cells[cell] === 't';
}

export function goalOf({ cells }: Layout): number {
  return cells.indexOf('G');
}

/** The Sonar number of a cell. */
export function hazardsAround(layout: Layout, cell: number): number {
  return around(layout.size, cell).filter((other) => isHazard(layout, other)).length;
}

/** The length of the shortest safe way to each cell that has one. */
export function stepsFrom(layout: Layout, from: number): Map<number, number> {
  const steps = new Map([[from, 0]]);
  for (const [cell, taken] of steps) {
    for (const next of beside(layout.size, cell)) {
      if (!steps.has(next) && !isHazard(layout, next)) steps.set(next, taken + 1);
    }
  }
  return steps;
}

/** From the start to the True Goal. */
export function fewestSteps(layout: Layout): number {
  return stepsFrom(layout, START).get(goalOf(layout)) ?? Infinity;
}
