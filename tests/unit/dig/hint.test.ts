import { expect, test } from 'vitest';
import { nextInt, pick, seedRandom } from '../../../src/core/random';
import { around, beside, DIRECTIONS, hazardsAround, isHazard } from '../../../src/games/dig/rules/grid';
import { sightsOf } from '../../../src/games/dig/rules/sight';
import { play, start, steps, TO_GOAL } from './support';

/** Searches for any placing of hazards that agrees with the hint's numbers alone, yet has one in the hinted cell. */
function couldBeHazard(state, { cell, numbers }) {
  const fixed = new Map([
    ...state.dug.map((dug) => [dug, 0]),
    ...state.found.map((hit) => [hit, 1]),
    [cell, 1],
  ]);
  const open = [...new Set(numbers.flatMap((number) => around(state.size, number)))].filter(
    (c) => !fixed.has(c),
  );
  const fits = (number) => {
    const values = around(state.size, number).map((other) => fixed.get(other));
    const wanted = hazardsAround(state, number);
    return (
      values.filter((value) => value === 1).length <= wanted &&
      values.filter((value) => value !== 0).length >= wanted
    );
  };
  function search([next, ...rest]) {
    if (!numbers.every(fits)) return false;
    if (next === undefined) return true;
    const found = [0, 1].some((value) => fixed.set(next, value) && search(rest));
    fixed.delete(next);
    return found;
  }
  return search(open);
}

test.each([7, 10, 14])(
  'after any blunders, hints lead to the goal of a %i board, each proved by its numbers',
  (size) => {
    const random = seedRandom(size);
    let longProofs = 0;
    for (let number = 0; number < 25; number++) {
      const state = start({ board: { size, number }, mode: 'speedrun' });
      play(
        state,
        Array.from({ length: nextInt(random, 0, 60) }, () => pick(random, DIRECTIONS)),
      );
      for (play(state, ['hint']); state.hint.numbers.length > 0; play(state, ['hint'])) {
        const { cell, numbers, hazards } = state.hint;
        expect(couldBeHazard(state, state.hint)).toBe(false);
        expect(numbers.every((shown) => state.dug.includes(shown))).toBe(true);
        expect(hazards.every((hazard) => isHazard(state, hazard))).toBe(true);
        expect(!state.dug.includes(cell) && beside(size, cell).some((next) => state.dug.includes(next))).toBe(
          true,
        );
        if (numbers.length > 2) longProofs += 1;
        state.dug.push(cell);
      }
      expect(state.cells[state.hint.cell]).toBe('G');
    }
    expect(longProofs).toBeGreaterThan(0);
  },
);

test('a hint marks the game, lifts a mistaken flag, and goes once its cell is dug', () => {
  const state = start();
  play(state, [1, 7, 'hint']);
  expect(state).toMatchObject({ hint: { cell: 1, numbers: [0] }, flags: [7] });
  play(state, steps('R'));
  expect(state).toMatchObject({ hint: null, hinted: true });
});

test('with Sonar off a hint shows its own numbers and no others', () => {
  const state = start({ sonar: false });
  play(state, [...TO_GOAL.slice(0, 3), 'hint']);
  const shown = sightsOf(state).flatMap((sight, cell) => (typeof sight === 'number' ? [cell] : []));
  expect(shown).toEqual(state.hint.numbers);
  expect(shown).toHaveLength(1);
});
