import { expect, test } from 'vitest';
import { practiceRoot, rootRecords, standingOf } from '../../../src/games/rain/rules/mastery';
import { bank } from '../../../src/words/bank/bank';

const DAY = 86_400_000;
const ids = bank.roots.map((root) => root.id);

function level(day, rootId, wrong = 0, fooledBy = []) {
  return {
    date: day * DAY,
    data: { version: 1, rootId, right: 10, wrong, missed: 0, isWon: wrong < 8, fooledBy },
  };
}
const standing = (...history) => standingOf(rootRecords(history).get('man'));

test('a record sums its levels and keeps the words that fooled, latest first', () => {
  const record = rootRecords([level(0, 'man', 2, ['import', 'credit']), level(1, 'man', 1, ['credit'])]).get(
    'man',
  );
  expect(record).toMatchObject({ right: 20, wrong: 3, missed: 0, fooledBy: ['credit', 'import'] });
});

test('a root goes from new to learning to mastered, and back after a bad level', () => {
  const history = [level(0, 'man'), level(3, 'man', 1), level(9, 'man', 9)];
  expect([0, 1, 2, 3].map((count) => standing(...history.slice(0, count)))).toEqual([
    'new',
    'learning',
    'mastered',
    'learning',
  ]);
});

test('a clock that went back does not break a record', () => {
  expect(standing(level(400, 'man'), level(2, 'man'))).toBe('mastered');
});

test('Practice deals due roots weakest first, then a new one', () => {
  const history = [level(0, ids[0], 6), level(0, ids[1], 12), ...ids.slice(2, 6).map((id) => level(0, id))];
  const next = () => practiceRoot(bank.roots, history, DAY, 'seed').id;
  expect(next()).toBe(ids[1]);
  history.push(level(1, ids[1]));
  expect(next()).toBe(ids[0]);
  history.push(level(1, ids[0]));
  expect(ids.slice(6)).toContain(next());
});
