// A failure here means that links already sent would change. Add a version; do not edit the fixture.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashText } from '../../../src/core/hash';
import { makeBoard } from '../../../src/games/dig/rules/board';
import { boardRows } from '../../../src/games/dig/rules/board';
import { writeCode } from '../../../src/games/dig/rules/code';
import { dailyBoard } from '../../../src/games/dig/rules/daily';
import { ticksPlayed } from '../../../src/games/dig/rules/rules';
import { readLink } from '../../../src/games/dig/rules/link';

const golden = JSON.parse(readFileSync('tests/fixtures/dig/links-v1.json', 'utf8'));

test.each(golden.challenges)(
  'challenge %# of version 1 gives its board and its game',
  ({ link, rows, game }) => {
    const { board, ghost } = readLink(link);
    expect(makeBoard(board).cells).toBe(rows.join(''));
    const { mode, sonar, lives, found, moves } = ghost;
    expect({ mode, sonar, lives, found, steps: moves.length, ticks: ticksPlayed(ghost) }).toEqual(game);
  },
);

test.each(golden.hundredBoards)(
  'the first 100 boards of a seed at size $size are unchanged',
  ({ seed, size, hash }) => {
    const boards = Array.from({ length: 100 }, (_, index) => boardRows(seed, index, size));
    expect(hashText(boards.flat().join(''))).toBe(hash);
  },
);

test.each(golden.dailies)('the daily board of day $day is $code', ({ day, code }) => {
  expect(writeCode(dailyBoard(day))).toBe(code);
});
