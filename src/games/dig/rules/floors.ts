// Descent's floors. A save holds its floor whole, so these may be tuned without a new format.
import { pick, seedRandom } from '../../../core/random';
import { type Recipe, scatter } from './board';
import { goalOf, type Layout, START, stepsFrom } from './grid';
import { needsNoGuess, reachedByProof } from './solver';

/** From floor 1 down. The last is the largest that suits a phone, and every deeper floor has it. */
const FLOOR_SIZES = [5, 6, 7, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14];
const [FIRST_DENSITY, DENSITY_A_FLOOR, MOST_DENSITY] = [0.15, 0.005, 0.245];
const HAZARDS_TO_A_TELEPORTER = 7;
/** The fewest steps that fetching the spare life adds to the shortest way. */
export const SPARE_DETOUR = 4;

/** Each earth, and the floor at which it begins. */
export const STRATA = [
  { earth: 'topsoil', from: 1 },
  { earth: 'fossils', from: 3 },
  { earth: 'ice', from: 5 },
  { earth: 'crystal', from: 8 },
  { earth: 'ruins', from: 11 },
  { earth: 'magma', from: 14 },
  { earth: 'core', from: 17 },
] as const;
export type Stratum = (typeof STRATA)[number];

export function stratumOf(floor: number): Stratum {
  return STRATA.filter(({ from }) => from <= floor).at(-1) ?? STRATA[0];
}

function recipeOf(floor: number, size: number): Recipe {
  const density = Math.min(MOST_DENSITY, FIRST_DENSITY + (floor - 1) * DENSITY_A_FLOOR);
  const hazards = Math.round(size * size * density);
  const teleporters = Math.floor(hazards / HAZARDS_TO_A_TELEPORTER);
  return { dangers: hazards - teleporters, teleporters, goalDistance: Math.round(size * 1.4) };
}

/** Off the shortest way, and reached without a guess. */
function placesForSpare(layout: Layout): number[] {
  const [out, back] = [stepsFrom(layout, START), stepsFrom(layout, goalOf(layout))];
  const stepsThrough = (cell: number): number => (out.get(cell) ?? 0) + (back.get(cell) ?? 0);
  return [...reachedByProof(layout)].filter(
    (cell) => stepsThrough(cell) >= stepsThrough(START) + SPARE_DETOUR,
  );
}

/** Yields after each layout that will not do, so that the work can be spread over frames. */
export function* tryFloors(seed: number | string, floor: number): Generator<undefined, Layout> {
  const random = seedRandom(`descent/${seed}/${floor}`);
  const size = FLOOR_SIZES[Math.min(floor, FLOOR_SIZES.length) - 1] as number;
  for (;;) {
    const layout = scatter(random, size, recipeOf(floor, size));
    const places = needsNoGuess(layout) ? placesForSpare(layout) : [];
    if (places.length > 0) {
      const spare = pick(random, places);
      return { size, cells: `${layout.cells.slice(0, spare)}h${layout.cells.slice(spare + 1)}` };
    }
    yield;
  }
}

export function makeFloor(seed: number | string, floor: number): Layout {
  const tries = tryFloors(seed, floor);
  for (;;) {
    const { value } = tries.next();
    if (value) return value;
  }
}
