import { expect, test } from 'vitest';
import { nextFloat, pick, seedRandom } from '../../src/core/random';
import { descentRules, floorBelow, startDescent } from '../../src/games/dig/rules/descent';
import { DIRECTIONS, distance, goalOf, stepFrom } from '../../src/games/dig/rules/grid';
import { sightsOf } from '../../src/games/dig/rules/sight';
import { digFloor } from '../unit/dig/support';
import { planSteps } from './dig-bot';

test('a careful reasoner takes every spare life on 20 floors of 10 descents, and is never hurt', () => {
  for (let game = 0; game < 10; game++) {
    for (let state = startDescent(`careful ${game}`); state.floor <= 20; state = floorBelow(state)) {
      digFloor(state, true);
      expect(state).toMatchObject({ outcome: 'won', found: [] });
      expect(state.dug).toContain(state.cells.indexOf('h'));
    }
  }
});

/** The floor on which a bot ends that, at this share of its turns, steps towards the gem without reading a number. */
function lastFloor(seed, rashness, wantsSpare) {
  const random = seedRandom(seed);
  let state = startDescent(seed);
  while (!descentRules.isOver(state)) {
    if (state.outcome) state = floorBelow(state);
    const { size, at } = state;
    const cells = sightsOf(state);
    const toGoal = (cell) => distance(size, cell, goalOf(state));
    const nearer = DIRECTIONS.filter((way) => {
      const cell = stepFrom(size, at, way);
      return cells[cell] === 'earth' && toGoal(cell) < toGoal(at);
    });
    const isRash = nearer.length > 0 && nextFloat(random) < rashness;
    descentRules.step(state, isRash ? [pick(random, nearer)] : planSteps({ size, cells, at }, 1, wantsSpare));
  }
  return state.floor;
}

test.each([
  ['whenever it can', 1, false],
  ['half the time', 0.5, false],
  ['half the time, but fetches spare lives,', 0.5, true],
])('a careless bot that steps blind %s ends by floor 5, nine times in ten', (name, rashness, wantsSpare) => {
  const floors = Array.from({ length: 100 }, (_, game) =>
    lastFloor(`careless ${game}`, rashness, wantsSpare),
  );
  floors.sort((a, b) => a - b);
  console.log(`Blind ${name}: median floor ${floors[49]}, 9 in 10 by floor ${floors[89]}`);
  expect(floors[89]).toBeLessThanOrEqual(5);
});
