import { expect, test } from 'vitest';
import { nextFloat, seedRandom, shuffled } from '../../src/core/random';
import { practiceRoot } from '../../src/games/rain/rules/mastery';
import { bank } from '../../src/words/bank/bank';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

test.each([1, 2])('a child weak on ten roots meets them at least three times as often (seed %i)', (seed) => {
  const random = seedRandom(seed);
  const weak = new Set(shuffled(random, bank.roots).slice(0, 10));
  const meetings = new Map(bank.roots.map((root) => [root, 0]));
  const history = [];
  // Ten levels a day for a month, beginning with no record at all.
  for (let turn = 0; turn < 300; turn++) {
    const date = Math.floor(turn / 10) * DAY + (turn % 10) * 2 * MINUTE;
    const root = practiceRoot(bank.roots, history, date, String(seed));
    const slips = () => Math.floor(nextFloat(random, 0, weak.has(root) ? 10 : 1.6));
    const [wrong, missed] = [slips(), slips()];
    const data = {
      version: 1,
      rootId: root.id,
      right: 10 + wrong,
      wrong,
      missed,
      isWon: wrong < 7,
      fooledBy: [],
    };
    history.push({ date, data });
    meetings.set(root, meetings.get(root) + 1);
  }
  const mean = (isWeak) => {
    const counts = [...meetings].filter(([root, count]) => count > 0 && weak.has(root) === isWeak);
    return counts.reduce((sum, [, count]) => sum + count, 0) / counts.length;
  };
  expect(mean(true)).toBeGreaterThanOrEqual(3 * mean(false));
});
