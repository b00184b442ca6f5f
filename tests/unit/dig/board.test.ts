import { describe, expect, test } from 'vitest';
import { seedRandom, shuffled } from '../../../src/core/random';
import { boardRows } from '../../../src/games/dig/rules/board';
import { fewestSteps } from '../../../src/games/dig/rules/grid';
import { needsNoGuess } from '../../../src/games/dig/rules/solver';

const layout = (rows) => ({ size: rows.length, cells: rows.join('') });

describe.each([
  { size: 7, dangers: 7, teleporters: 2, far: 8 },
  { size: 10, dangers: 16, teleporters: 3, far: 12 },
  { size: 14, dangers: 31, teleporters: 6, far: 17 },
])('boards of size $size', ({ size, dangers, teleporters, far }) => {
  const boards = Array.from({ length: 200 }, (_, index) => boardRows('class 6', index, size));

  test('hold their hazards and one goal, with a safe corner to start from', () => {
    expect((dangers + teleporters) / size ** 2).toBeCloseTo(0.19, 1.8);
    for (const rows of boards) {
      expect(rows.map((row) => row.length)).toEqual(Array(size).fill(size));
      const letters = [...rows.join('').replaceAll('.', '')].sort().join('');
      expect(letters).toBe(`GS${'t'.repeat(teleporters)}${'x'.repeat(dangers)}`);
      expect(rows[0].slice(0, 2) + rows[1].slice(0, 2)).toBe('S...');
    }
  });

  test('place the goal far away, and all over the far corner', () => {
    const goals = boards.map((rows) => rows.join('').indexOf('G'));
    expect(Math.min(...goals.map((goal) => (goal % size) + Math.floor(goal / size)))).toBe(far);
    expect(new Set(goals).size).toBeGreaterThanOrEqual(size * 2);
  });

  test('differ from each other, and follow from the seed', () => {
    expect(new Set(boards.map(String)).size).toBe(boards.length);
    expect(boardRows('class 6', 3, size)).toEqual(boards[3]);
    expect(boardRows('class 7', 3, size)).not.toEqual(boards[3]);
  });
});

test('about 38% of random boards need no guess', () => {
  const random = seedRandom('share');
  const free = [...Array(100).keys()].filter((cell) => ![0, 1, 10, 11].includes(cell));
  const solved = Array.from({ length: 1500 }).filter(() => {
    const order = shuffled(random, free);
    const goal = order.findLast((cell) => (cell % 10) + Math.floor(cell / 10) >= 12);
    const cells = Array(100).fill('.');
    for (const cell of order.slice(0, 19)) cells[cell] = 'x';
    cells[goal] = 'G';
    return needsNoGuess({ size: 10, cells: cells.join('') });
  });
  expect(solved.length / 1500).toBeCloseTo(0.38, 1);
});

test('a gap in a wall that no number can find is a guess', () => {
  const rows = ['S.x....', '.......', 'xxx....', '.......', '.......', '.......', '......G'];
  expect(fewestSteps(layout(rows))).toBe(12);
  expect(needsNoGuess(layout(rows))).toBe(false);
});

test('the fewest steps go round dangers and teleporters', () => {
  const rows = ['S......', '.......', 'xxxtxx.', '.......', '.......', '.......', '..G....'];
  expect(fewestSteps(layout(rows))).toBe(16);
});
