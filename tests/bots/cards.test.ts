import { describe, expect, test } from 'vitest';
import { metDeck } from '../../src/games/cards/decks/meanings-deck';
import { rootDeck } from '../../src/games/cards/decks/root-deck';
import { wordsPerMinute } from '../../src/games/cards/rules/figures';
import { gameLengths, meaningsOf, playGame, setupWith, typist } from './cards-player';

const GAMES = 41;
const PHONE = { width: 360, height: 420, textScale: 1 };

function expectMedian(name, { median, longest }, least, most) {
  if (process.env.FIGURES)
    console.log(`${name}: median ${Math.round(median)} s, longest ${Math.round(longest)} s`);
  expect(median).toBeGreaterThanOrEqual(least);
  expect(median).toBeLessThanOrEqual(most);
  expect(longest).toBeLessThan(600);
}

test.each([
  [1.3, 0.08, 30, 70],
  [0.45, 0.02, 180, 300],
])(
  'at %f s a card with %f wrong keys a game lasts %i to %i s, and longer on a phone',
  (firstKeySeconds, wrongShare, least, most) => {
    const player = { firstKeySeconds, wrongShare };
    const wide = gameLengths({}, player, GAMES);
    expectMedian('1280 px', wide, least, most);
    expectMedian('360 px', gameLengths({ field: PHONE }, player, GAMES), wide.median + 1, 600);
  },
);

describe.each([
  ['picture words', {}],
  ['root words', { words: rootDeck.words.slice(0, 400), hasNotes: true }],
])('Whole word with %s', (_deck, deck) => {
  test.each([
    [20, 0.04, 60, 120],
    [60, 0.02, 180, 300],
  ])(
    'a typist of %i words a minute with %f wrong keys lasts %i to %i s',
    (speed, wrongShare, least, most) => {
      expectMedian(
        '1280 px',
        gameLengths({ mode: 'word', ...deck }, typist(speed, wrongShare), GAMES),
        least,
        most,
      );
    },
  );
});

test.each([20, 60, 150])(
  'a faultless typist of %i words a minute loses no key, and is told that speed',
  (speed) => {
    const { state, log } = playGame(setupWith({ mode: 'word' }), typist(speed, 0));
    expect(state.tally).toMatchObject({ rightKeys: log.length, wrongKeys: 0 });
    expect(Math.abs(wordsPerMinute(state.tally) / speed - 1)).toBeLessThan(0.12);
    expect(state.tick).toBeLessThan(600 * 60);
  },
);

describe('Meanings, with the cards of a player who has met nothing', () => {
  const deck = meaningsOf(metDeck(new Map()));

  test.each([
    ['a learner', { firstKeySeconds: 3, keySeconds: 0.6, wrongShare: 0.04 }, 60, 120],
    ['an expert', { firstKeySeconds: 1, keySeconds: 0.25, wrongShare: 0.02 }, 180, 300],
    ['a child who knows none', { firstKeySeconds: 1, wrongShare: 0, unknown: deck.words }, 25, 60],
  ])('%s lasts as long as she should', (name, player, least, most) => {
    expectMedian(name, gameLengths(deck, player, GAMES), least, most);
  });
});
