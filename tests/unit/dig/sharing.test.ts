import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOARD_COUNT } from '../../../src/games/dig/rules/board';
import { readCode, writeCode } from '../../../src/games/dig/rules/code';
import { secondsPlayed } from '../../../src/games/dig/rules/rules';
import { readLink, writeLink } from '../../../src/games/dig/rules/link';
import { readGhost, sealGhost, writeGhost } from '../../../src/games/dig/rules/ghost';
import { BOARD, play, reason, start, steps, TO_DANGERS, TO_GOAL, wait } from './support';

const seeded = { seed: 4, numRuns: 300 };
const boards = fc.record({ size: fc.constantFrom(7, 10, 14), number: fc.nat(BOARD_COUNT - 1) });

function runOf(actions, gap = 20, changes = {}) {
  const state = start(changes);
  play(state, actions, gap);
  return writeGhost(state);
}
const RUN = runOf(TO_GOAL);

describe('board codes', () => {
  const board = { size: 10, number: 27_123_456 };
  const code = writeCode(board);

  test('name every board in nine characters', () => {
    fc.assert(
      fc.property(boards, (any) => {
        expect(writeCode(any)).toMatch(/^\w{3}-\w{3}-\w{3}$/);
        expect(readCode(writeCode(any))).toEqual(any);
      }),
      seeded,
    );
  });

  test('read the same as people type them', () => {
    const small = writeCode({ size: 7, number: 1 });
    for (const typed of [
      code.toLowerCase(),
      ` “${code}”.\n`,
      code.replaceAll('-', ''),
      code.replaceAll('-', ' – '),
    ]) {
      expect(readCode(typed)).toEqual(board);
    }
    expect(readCode(small.replaceAll('0', 'o').replaceAll('1', 'l'))).toEqual({ size: 7, number: 1 });
  });

  test('never give another board for one wrong character, or two swapped', () => {
    const letters = code.replaceAll('-', '');
    const slips = [...letters].flatMap((letter, at) => [
      ...Array.from(
        '0123456789ABCDEFGHJKMNPQRSTUVWXYZÉ',
        (other) => letters.slice(0, at) + other + letters.slice(at + 1),
      ),
      letters.slice(0, at) + letters.slice(at + 1, at + 2) + letter + letters.slice(at + 2),
    ]);
    for (const slip of slips.filter((typed) => typed !== letters))
      expect(readCode(slip).problem).toMatch(/mistake/);
  });

  test('say what is wrong', () => {
    expect(readCode('').problem).toMatch(/has 9 .* this has 0/);
    expect(readCode(code.slice(0, -1)).problem).toMatch(/this has 8/);
    expect(readCode('B'.repeat(1e6)).problem).toMatch(/too long/);
    expect(readCode(writeCode({ size: 14, number: BOARD_COUNT })).problem).toMatch(/newer version/);
  });
});

describe('runs', () => {
  test('replay to the same moves, time and settings', () => {
    fc.assert(
      fc.property(
        boards,
        fc.integer({ min: 1, max: 200 }),
        fc.constantFrom('normal', 'speedrun'),
        (board, gap, mode) => {
          const state = reason(start({ board, mode }), gap);
          expect(readGhost(board, writeGhost(state))).toEqual(state);
        },
      ),
      { ...seeded, numRuns: 12 },
    );
  });

  test('leave out waiting, bumps and flags before the first move, but own up to hints', () => {
    const state = start({ sonar: false });
    play(state, ['up', 30, 'hint', ...TO_GOAL], 30);
    const run = readGhost(BOARD, writeGhost(state));
    expect(secondsPlayed(run)).toBe(4.5);
    expect(run).toMatchObject({ sonar: false, hinted: true });
  });

  test('are refused when cut short, altered or put on another board', () => {
    for (let at = 0; at < RUN.length; at++) {
      expect(readGhost(BOARD, RUN.slice(0, at)).problem).toMatch(/damaged/);
      const altered = RUN.slice(0, at) + (RUN[at] === 'q' ? 'r' : 'q') + RUN.slice(at + 1);
      expect(readGhost(BOARD, altered).problem).toMatch(/damaged/);
    }
    expect(readGhost({ size: 7, number: 220 }, RUN).problem).toMatch(/damaged/);
  });

  const body = RUN.slice(0, -4);
  const speedrun = runOf([...TO_DANGERS.flat(), ...TO_GOAL], 5, { mode: 'speedrun' });
  test.each([
    ['has no moves', sealGhost(BOARD, 'bc')],
    ['stops short', runOf(TO_GOAL.slice(0, -1))],
    ['goes on after the goal', sealGhost(BOARD, `${body}f`)],
    ['walks off the edge', sealGhost(BOARD, body.replace(/^bcc/, 'bcag'))],
    ['takes no time', sealGhost(BOARD, 'bccbbbbbcccc')],
    ['outlives three dangers', sealGhost(BOARD, `bc${speedrun.slice(2, -4)}`)],
    ['has unknown settings', sealGhost(BOARD, `bz${body.slice(2)}`)],
  ])('are refused as impossible when one %s', (_, run) => {
    expect(readGhost(BOARD, run).problem).toMatch(/not possible/);
  });

  test('are refused when oversized, slower than an hour, or from a newer version', () => {
    expect(readGhost(BOARD, 'a'.repeat(1e7)).problem).toMatch(/too long/);
    expect(readGhost(BOARD, sealGhost(BOARD, `bcc${'Z'.repeat(900)}f`)).problem).toMatch(/too long/);
    const slow = start();
    play(slow, steps('D'));
    wait(slow, 60 * 60 * 60);
    play(slow, TO_GOAL.slice(1));
    expect(readGhost(BOARD, writeGhost(slow)).problem).toMatch(/too long/);
    expect(readGhost(BOARD, sealGhost(BOARD, `c${body.slice(1)}`)).problem).toMatch(/newer version/);
  });
});

describe('links', () => {
  const link = `https://school.example/arcade/${writeLink(BOARD, RUN)}`;

  test.each([
    link,
    `Race me! ${link} Good luck.`,
    `(${link}).`,
    `${link}?utm_source=mail`,
    `${link}/`,
    `<${link}>\n`,
  ])('are found in %s', (text) => {
    const { board, ghost, problem } = readLink(text);
    expect([board, secondsPlayed(ghost), problem]).toEqual([BOARD, 3, undefined]);
  });

  test('open the board when only the run is bad', () => {
    expect(readLink(link.slice(0, -3))).toMatchObject({
      board: BOARD,
      problem: expect.stringMatching(/damaged/),
    });
    expect(readLink(`${writeLink(BOARD)}/%%%`).problem).toMatch(/damaged/);
    expect(readLink(`${writeLink(BOARD)}/.`)).toEqual({ board: BOARD });
  });

  test('say so when they lead somewhere else', () => {
    expect(readLink('https://school.example/arcade/#/rain').problem).toMatch(/not a link to a Dig board/);
  });

  test('give any text a board or a reason, and any run a won game or a reason', () => {
    const spliced = fc
      .tuple(fc.nat(link.length), fc.nat(4), fc.string({ unit: 'binary', maxLength: 4 }))
      .map(([at, cut, put]) => link.slice(0, at) + put + link.slice(at + cut));
    const sealed = fc
      .stringMatching(/^b[a-h][a-d]([A-D]?[a-z]){0,60}$/)
      .map((any) => writeLink(BOARD, sealGhost(BOARD, any)));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), spliced, sealed), (text) => {
        const { board, ghostText, ghost, problem } = readLink(text);
        if (!board || (ghostText && !ghost)) expect(problem).toMatch(/^[A-Z].*\.$/);
        else expect(board).toEqual(BOARD);
        if (ghost) expect([ghost.outcome, writeGhost(ghost)]).toEqual(['won', ghostText]);
      }),
      { ...seeded, numRuns: 3000 },
    );
  });
});
