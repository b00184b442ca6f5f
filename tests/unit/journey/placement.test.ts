import { expect, test } from 'vitest';
import { nextFloat, seedRandom } from '../../../src/core/random';
import { placementOf } from '../../../src/learning/placement';
import { bank } from '../../../src/words/bank/bank';

function place(types) {
  const answers = new Map();
  for (let next; (next = placementOf(bank, answers).next);) answers.set(next.id, types(next));
  return placementOf(bank, answers);
}

test('a child who knows nothing starts at unit 1 within five questions, and one who knows all at the end', () => {
  const novice = place(() => false);
  expect(novice.unit).toBe(1);
  expect(novice.asked).toBeLessThanOrEqual(5);
  expect(place(() => true).unit).toBeGreaterThanOrEqual(bank.units.length - 1);
});

test('a child who never slips is placed at the first unit that she lacks, or just before, in at most 16', () => {
  for (const { number } of bank.units) {
    const { unit, asked } = place((part) => part.unit < number);
    expect([number - 2, number - 1, number], `lacking unit ${number}`).toContain(unit);
    expect(asked).toBeLessThanOrEqual(16);
  }
});

test('slips and lucky parts seldom place her more than two units late', () => {
  const random = seedRandom('placement');
  const errors = Array.from({ length: 200 }, (_, child) => {
    const lacks = 1 + (child % 20);
    return place((part) => nextFloat(random) < (part.unit < lacks ? 0.8 : 0.2)).unit - lacks;
  });
  const share = (holds) => errors.filter(holds).length / errors.length;
  expect(share((error) => error > 2)).toBeLessThan(0.05);
  expect(share((error) => Math.abs(error) <= 3)).toBeGreaterThan(0.8);
});
