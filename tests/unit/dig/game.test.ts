import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../src/core/rules';
import { rules, secondsPlayed } from '../../../src/games/dig/rules/rules';
import { DIRECTIONS } from '../../../src/games/dig/rules/grid';
import { ghostCell, sightOf, sightsOf } from '../../../src/games/dig/rules/sight';
import { play, setup, start, steps, TO_DANGERS, TO_GOAL, TO_TELEPORTER, wait } from './support';

test('a game starts top left with 3 lives, showing only the start and the goal', () => {
  const state = start();
  expect(state).toMatchObject({ at: 0, lives: 3 });
  expect(sightsOf(state).filter((sight) => sight !== 'earth')).toEqual([0, 'goal']);
});

test('a step goes one cell, and never over an edge', () => {
  const state = start();
  expect(play(state, steps('ULDLR'))).toEqual(['edge', 'edge', 'dig', 'edge', 'dig']);
  expect(play(state, steps('RRRRRRL')).slice(-2)).toEqual(['edge', 'walk']);
  expect(state.at).toBe(12);
});

test('presses in one tick are all played', () => {
  const state = start();
  rules.step(state, TO_GOAL);
  expect(state.outcome).toBe('won');
});

test('a danger costs a life and sends the player back, then shows and blocks', () => {
  const state = start();
  expect(play(state, TO_DANGERS[0]).at(-1)).toBe('danger');
  expect(sightOf(state, 21)).toBe('danger');
  expect(state).toMatchObject({ at: 0, lives: 2 });
  expect(play(state, TO_DANGERS[0]).at(-1)).toBe('blocked');
  expect(state).toMatchObject({ at: 14, lives: 2 });
});

test('a teleporter sends the player back unhurt, then shows and blocks', () => {
  const state = start();
  expect(play(state, TO_TELEPORTER).at(-1)).toBe('teleport');
  expect(sightOf(state, 3)).toBe('teleporter');
  expect(state).toMatchObject({ at: 0, lives: 3 });
  expect(play(state, TO_TELEPORTER).at(-1)).toBe('blocked');
});

test('three dangers end Normal Mode and show the whole board', () => {
  const state = start();
  expect(play(state, TO_DANGERS.flat()).at(-1)).toBe('lost');
  expect(play(state, TO_GOAL)).toEqual([]);
  expect(sightsOf(state).filter((sight) => sight === 'danger' || sight === 'teleporter')).toHaveLength(9);
});

test('Speedrun Mode has unlimited lives', () => {
  const state = start({ mode: 'speedrun' });
  play(state, [...TO_DANGERS.flat(), ...steps('DRRRRRRU'), ...TO_GOAL]);
  expect(state.found).toHaveLength(4);
  expect(state.outcome).toBe('won');
});

test.each(['normal', 'speedrun'])('the %s timer runs from the first move to the last', (mode) => {
  const state = start({ mode });
  play(state, ['up', 30], 100);
  expect(secondsPlayed(state)).toBe(0);
  play(state, TO_GOAL, 30);
  wait(state, 100);
  expect(secondsPlayed(state)).toBe(4.5);
});

test('Sonar counts both kinds of hazard, diagonals included', () => {
  const state = start();
  play(state, steps('RRDDLDD'));
  expect([2, 9, 16, 15, 22, 29].map((cell) => sightOf(state, cell))).toEqual([1, 1, 0, 1, 3, 4]);
});

test('with Sonar off the board is the same and shows no number', () => {
  const state = start({ sonar: false });
  play(state, steps('RR'));
  expect(state.cells).toBe(start().cells);
  expect(sightsOf(state).slice(0, 4)).toEqual(['dug', 'dug', 'dug', 'earth']);
});

test('a flag blocks the way until it is removed', () => {
  expect(play(start(), [1, 'right', 1, 'right'])).toEqual(['flag', 'blocked', 'unflag', 'dig']);
});

test('only hidden cells take a flag', () => {
  const state = start();
  play(state, TO_TELEPORTER);
  expect(play(state, [0, 1, 3, 40, 49, -1, 0.5])).toEqual(Array(7).fill('no-flag'));
});

test('a ghost sets off with the player, keeps its own times and is sent back by hazards', () => {
  const run = start();
  wait(run, 500);
  play(run, [...TO_TELEPORTER, ...TO_GOAL], 10);
  const game = start();
  expect(ghostCell(run, game)).toBe(0);
  play(game, ['down']);
  const seen = [8, 1, 10, 10, 1000].map((ticks) => (wait(game, ticks), ghostCell(run, game)));
  expect(seen).toEqual([1, 2, 0, 7, 40]);
});

test('the set-up and the log decide the game, and its state survives JSON', () => {
  const action = fc.oneof(
    fc.constantFrom(...DIRECTIONS),
    fc.constantFrom('down', 'right', 'hint'),
    fc.nat(48),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(5), action), { size: 'large' }), (presses) => {
      let state = start();
      const log = [];
      for (const [pause, press] of presses) {
        wait(state, pause);
        log.push([state.tick, press]);
        play(state, [press]);
        state = JSON.parse(JSON.stringify(state));
      }
      expect(replay(rules, setup(), log, state.tick + Number(state.outcome !== null))).toEqual(state);
    }),
    { seed: 1, numRuns: 15 },
  );
});
