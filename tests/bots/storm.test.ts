import falseFriends from 'virtual:false-friends';
import { expect, test } from 'vitest';
import { nextFloat, seedRandom } from '../../src/core/random';
import { isWon } from '../../src/games/rain/rules/level';
import { dealStorm } from '../../src/games/rain/storm/deal';
import { newStorm, rules } from '../../src/games/rain/storm/rules';
import { bank } from '../../src/words/bank/bank';
import { chooser, dealt, FIELDS, playByKeys } from './rain-players';

const partsOf = (units) => units.flatMap(({ parts }) => parts.map((id) => bank.parts.get(id)));

const STORMS = bank.units.map((unit, index) => {
  const from = { parts: partsOf([unit]), earlier: partsOf(bank.units.slice(0, index)) };
  return dealStorm(bank, falseFriends, from, `bot/${index}`);
});

/** `wantsOf` is given each wave's part and level, and says which drops to catch. */
function played(waves, wantsOf, field) {
  const state = newStorm('bot', waves, 'standard');
  state.play.field = field;
  while (!rules.isOver(state)) {
    const { play } = state;
    const steer = chooser(wantsOf(waves[state.finished.length].part, play));
    while (state.play === play && !rules.isOver(state)) {
      const way = steer(play);
      rules.step(state, way === play.bucket.steering ? [] : [{ type: 'steer', way }]);
    }
  }
  return state;
}

const playAll = (wantsOf) =>
  STORMS.map((waves, index) => played(waves, wantsOf, FIELDS[index % FIELDS.length]));
const meanPoints = (wantsOf) => playAll(wantsOf).reduce((sum, { points }) => sum + points, 0) / STORMS.length;

const knower = () => (drop) => drop.isRight;

/** Knows no meaning. He catches anything until one is right, sees the part's letters in it at once, and follows them. */
function letterFollower({ forms }, { drops, caught }) {
  const hasSeen = () => drops.some(({ isRight }, index) => isRight && caught[index]);
  return ({ word }) => !hasSeen() || forms.some((form) => word.includes(form));
}

test('a knower is perfect by keyboard on every screen, in about 90 seconds', () => {
  for (const { bestStreak, points, ticks } of playAll(knower)) {
    expect(bestStreak).toBe(20);
    expect(points).toBeGreaterThanOrEqual(1100);
    expect(Math.abs(ticks / 60 - 90)).toBeLessThan(5);
  }
});

test('the letter-follower wins nine plain levels in ten, and scores under half of a knower in a storm', () => {
  const levels = Array.from({ length: 40 }, (_, seed) => dealt(seed));
  levels.forEach((play, seed) => playByKeys(play, chooser(letterFollower(bank.roots[seed], play))));
  expect(levels.filter(isWon).length).toBeGreaterThanOrEqual(36);

  const random = seedRandom('slips');
  const slipping = () => (drop) => drop.isRight !== nextFloat(random) < 0.05;
  const follower = meanPoints(letterFollower);
  expect(follower).toBeLessThan(meanPoints(slipping) / 2);
});

test('catching everything scores under a fifth of a knower', () => {
  expect(meanPoints(() => () => true)).toBeLessThan(1100 / 5);
});
