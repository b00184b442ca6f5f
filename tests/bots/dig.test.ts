import { expect, test } from 'vitest';
import { boardFromSeed } from '../../src/games/dig/rules/board';
import { reason, start } from '../unit/dig/support';

test.each([
  [10, 10_000],
  [7, 500],
  [14, 200],
])('on %i-wide boards the reasoning bot finishes %i of as many unhurt', (size, boards) => {
  let unhurt = 0;
  for (let index = 0; index < boards; index++) {
    const { outcome, found } = reason(start({ board: boardFromSeed('bots', size, index) }));
    if (outcome === 'won' && found.length === 0) unhurt += 1;
  }
  expect(unhurt).toBe(boards);
});

test('the bot stops rather than guess when it is shown no numbers', () => {
  expect(reason(start({ sonar: false })).moves).toEqual([]);
});
