import { describe, expect, test } from 'vitest';
import { isWon } from '../../src/games/rain/rules/level';
import { bank } from '../../src/words/bank/bank';
import { catcher, chooser, dealt, FIELDS, idler, playByKeys, reader, sweeper } from './rain-players';

function winRate(makePlayer, level, games) {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const play = dealt(seed, { level });
    playByKeys(play, makePlayer(seed));
    wins += Number(isWon(play));
  }
  return wins / games;
}

test.each([
  ['idles', idler],
  ['sweeps', sweeper],
  ['catches everything', catcher],
])('a bucket that %s wins under 6 in 100 first levels', (_, player) => {
  expect(winRate(player, 1, 200)).toBeLessThan(0.06);
});

test.each([
  [1, 0.98],
  [10, 0.9],
])('a fair reader wins level %i at least %f of the time', (level, least) => {
  expect(winRate(reader, level, 300)).toBeGreaterThanOrEqual(least);
});

describe.each(FIELDS)('at $width × $height', (size) => {
  const longest = [...bank.words.keys()].sort((a, b) => b.length - a.length).slice(0, 20);

  test.each([1, 1.5])('a perfect player makes no mistake by keyboard, with text at %f', (textScale) => {
    for (let seed = 0; seed < 12; seed++) {
      const play = dealt(seed, { level: 20, field: { ...size, textScale } });
      if (seed % 2) play.drops.forEach((drop, index) => (drop.word = longest[index % longest.length]));
      const perfect = chooser((drop) => drop.isRight);
      // The bucket leaks, so that every drop of the level falls.
      playByKeys(play, () => ((play.water = 0), perfect(play)));
      expect(play.caught).toEqual(play.drops.map((drop) => drop.isRight));
    }
  });
});
