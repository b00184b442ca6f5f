import { describe, expect, test } from 'vitest';
import { depthOf, descentRules, floorBelow, startDescent } from '../../../src/games/dig/rules/descent';
import { makeFloor, SPARE_DETOUR } from '../../../src/games/dig/rules/floors';
import { fewestSteps, goalOf, START, stepsFrom } from '../../../src/games/dig/rules/grid';
import { digFloor } from './support';

const hazardsOf = ({ cells }) => cells.replace(/[^xt]/g, '').length;

describe('floors', () => {
  const floors = Array.from({ length: 24 }, (_, index) => makeFloor('floors', index + 1));

  test('grow from 5 × 5 to 14 × 14 and no further, and grow denser', () => {
    const sizes = floors.map(({ size }) => size);
    const hazards = floors.map(hazardsOf);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    expect(hazards).toEqual(hazards.toSorted((a, b) => a - b));
    expect([sizes[0], hazards[0], sizes[23], hazards[23]]).toEqual([5, 4, 14, 48]);
  });

  test('each hold one spare life, off the shortest way', () => {
    for (const floor of floors) {
      expect(floor.cells.match(/h/g)).toHaveLength(1);
      const steps = stepsFrom(floor, floor.cells.indexOf('h'));
      expect(steps.get(START) + steps.get(goalOf(floor))).toBeGreaterThanOrEqual(
        fewestSteps(floor) + SPARE_DETOUR,
      );
    }
  });
});

test('lives are carried down, and spares add to them up to 5', () => {
  let state = { ...startDescent('lives'), lives: 1 };
  const lives = [];
  while (state.floor <= 5) {
    state = floorBelow(digFloor(state, true));
    lives.push(state.lives);
  }
  expect(lives).toEqual([2, 3, 4, 5, 5]);
});

test('a spare life is taken once', () => {
  const state = { ...startDescent('once'), size: 2, cells: 'Sh.G' };
  const events = descentRules.step(state, ['right', 'left', 'right']);
  expect(events.map(({ type }) => type)).toEqual(['spare', 'walk', 'walk']);
  expect(state.lives).toBe(4);
});

test('a hint is paid for once, hints run out, and a new earth brings one', () => {
  const state = startDescent('hints');
  descentRules.step(state, ['hint', 'hint']);
  expect(state.hintsLeft).toBe(2);
  Object.assign(state, { hint: null, hintsLeft: 0 });
  expect(descentRules.step(state, ['hint'])).toMatchObject([{ type: 'no-hint' }]);
  expect(state.hint).toBeNull();
  expect([floorBelow(state).hintsLeft, floorBelow(floorBelow(state)).hintsLeft]).toEqual([0, 1]);
});

test('depth is timed to the floor reached, so lingering on it costs no place', () => {
  const won = digFloor(startDescent('depth'));
  const below = floorBelow(won);
  descentRules.step(below, ['right']);
  descentRules.step(below, []);
  expect(depthOf(won)).toEqual({ floor: 2, seconds: (won.moves.length - 1) / 60 });
  expect(depthOf(below)).toEqual(depthOf(won));
});
