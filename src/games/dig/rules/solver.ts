import { around, beside, goalOf, hazardsAround, type Layout, START } from './grid';

/** For each cell whose nature is settled, whether it is a hazard. */
export type Known = Map<number, boolean>;

export interface Finding {
  cells: number[];
  areHazards: boolean;
  /** The one or two dug cells whose numbers show it. */
  numbers: number[];
}

/** What a number, or the difference of two, still says: `hazards` of these `cells`. */
interface Clue {
  numbers: number[];
  cells: number[];
  hazards: number;
}

function cluesOf(layout: Layout, dug: Iterable<number>, known: Known): Clue[] {
  const clues: Clue[] = [];
  for (const cell of dug) {
    const ring = around(layout.size, cell);
    const cells = ring.filter((other) => !known.has(other));
    if (cells.length === 0) continue;
    const found = ring.filter((other) => known.get(other)).length;
    clues.push({ numbers: [cell], cells, hazards: hazardsAround(layout, cell) - found });
  }
  return clues;
}

/** Where one number's cells all belong to another, the other's further cells hold the difference. */
function differencesOf(clues: Clue[]): Clue[] {
  return clues.flatMap((inner) =>
    clues
      .filter(({ cells }) => cells.length > inner.cells.length && inner.cells.every((c) => cells.includes(c)))
      .map((outer) => ({
        numbers: [...inner.numbers, ...outer.numbers],
        cells: outer.cells.filter((cell) => !inner.cells.includes(cell)),
        hazards: outer.hazards - inner.hazards,
      })),
  );
}

function findingsOf(clues: Clue[]): Finding[] {
  return clues
    .filter(({ cells, hazards }) => hazards === 0 || hazards === cells.length)
    .map(({ cells, hazards, numbers }) => ({ cells, numbers, areHazards: hazards > 0 }));
}

/** One round of reasoning from the numbers of dug cells: singly or, when that shows nothing, in pairs. */
export function deduce(layout: Layout, dug: Iterable<number>, known: Known): Finding[] {
  const clues = cluesOf(layout, dug, known);
  const findings = findingsOf(clues);
  return findings.length > 0 ? findings : findingsOf(differencesOf(clues));
}

/** Each cell that can be reached by walking only onto cells that are proved safe, and never through the True Goal. */
export function* reachedByProof(layout: Layout): Generator<number> {
  const goal = goalOf(layout);
  const known: Known = new Map([[START, false]]);
  const dug = new Set<number>();
  /** The dug cells whose numbers still have something to tell. */
  let telling: number[] = [];
  const inReach = new Set([START]);
  for (;;) {
    for (const cell of inReach) {
      if (cell !== goal && known.get(cell) !== false) continue;
      yield cell;
      dug.add(cell);
      inReach.delete(cell);
      if (cell === goal) continue;
      telling.push(cell);
      for (const next of beside(layout.size, cell)) if (!dug.has(next)) inReach.add(next);
    }
    telling = telling.filter((cell) => around(layout.size, cell).some((other) => !known.has(other)));
    const findings = deduce(layout, telling, known);
    if (findings.length === 0) return;
    for (const { cells, areHazards } of findings) for (const cell of cells) known.set(cell, areHazards);
  }
}

export function needsNoGuess(layout: Layout): boolean {
  const goal = goalOf(layout);
  for (const cell of reachedByProof(layout)) if (cell === goal) return true;
  return false;
}

/** All that the numbers of these dug cells settle. */
export function settledBy(layout: Layout, dug: number[], found: number[]): Known {
  const known: Known = new Map([...dug, ...found].map((cell) => [cell, found.includes(cell)]));
  for (let findings; (findings = deduce(layout, dug, known)).length > 0;) {
    for (const { cells, areHazards } of findings) for (const cell of cells) known.set(cell, areHazards);
  }
  return known;
}
