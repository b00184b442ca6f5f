import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packRows, unpackRows } from '../../../scripts/packed-rows';

test('packs a root that is repeated', () => {
  expect(packRows('aerial\taer\t\naerobics\taer bio\t')).toBe('~ial\taer\t\n~obics\t~ bio\t');
});

test('any text without a tilde comes back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab$&é \t\t\n'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(text, (rows) => unpackRows(packRows(rows)) === rows),
    { seed: 1, numRuns: 2000 },
  );
});
