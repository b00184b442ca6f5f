import { expect, test } from 'vitest';
import { nextInt, pick, seedRandom } from '../../src/core/random';
import { fallingPieces } from '../../src/games/rain/build/rules/pieces';
import { builtCount, canChoose, goOn, newGame, rules, skipTo } from '../../src/games/rain/build/rules/rules';
import {
  buildLayout,
  COLUMNS,
  laneOf,
  laneUnder,
  SHOWN_TICKS,
} from '../../src/games/rain/build/rules/shower';
import { centerAt, dropShape, isOverBucket } from '../../src/games/rain/rules/geometry';
import { bank } from '../../src/words/bank/bank';
import { wholeOf } from '../../src/words/bank/sums';
import { wayTo } from './rain-plan';

// What is left for the field at 320 × 568, 360 × 640, 640 × 360, 1024 × 768 and 1366 × 768.
const FIELDS = [
  [320, 410],
  [360, 470],
  [640, 250],
  [1024, 600],
  [1366, 590],
].flatMap(([width, height]) => [1, 1.5].map((textScale) => ({ width, height, textScale })));

const games = bank.units.map((unit) =>
  newGame(
    unit.parts.map((id) => bank.parts.get(id)),
    unit.name,
    'standard',
  ),
);

function begin(game, field, pace) {
  const state = goOn(structuredClone(game), pace);
  rules.step(state, [{ type: 'show', field, pace }]);
  return state;
}

/** Plays for at most 10 minutes. `bot` gives each tick's actions. */
function play(game, field, pace, bot) {
  const state = begin(game, field, pace);
  const events = [];
  while (!rules.isOver(state) && state.tick < 36_000) {
    events.push(...rules.step(state, state.stage === 'built' ? [{ type: 'next' }] : bot(state)));
  }
  return { state, events, caught: events.filter(({ type }) => type === 'caught').map(({ drop }) => drop) };
}

/** Holds the arrow keys, once a shower has been falling for `thinkingTicks`. */
function steerer(choose, thinkingTicks) {
  let wanted;
  return (state) => {
    const left = state.shower.drops.filter(({ isDown }) => !isDown);
    if (!left.includes(wanted)) wanted = left.length > 0 ? choose(left) : undefined;
    const way = wanted && state.shower.clock >= thinkingTicks ? wayTo(state, laneUnder(state, wanted)) : 0;
    return way === state.bucket.steering ? [] : [{ type: 'steer', way }];
  };
}

const rightOne = (drops) => drops.find(({ isRight }) => isRight);

test('a player who thinks for 3 s catches every piece first time by keyboard, and no other, on any screen', () => {
  games.forEach((game, unit) => {
    const { state, events, caught } = play(
      game,
      FIELDS[unit % FIELDS.length],
      'standard',
      steerer(rightOne, 180),
    );
    expect(state.stage).toBe('done');
    expect(caught.filter(({ isRight }) => !isRight)).toEqual([]);
    expect(events.filter(({ type }) => type === 'again')).toEqual([]);
    expect(state.tick / 60).toBeLessThan(180);
  });
});

test('in the widest shower, in any order, no drop covers a word and each has 40 px in which it alone is caught', () => {
  const showers = games.flatMap(({ puzzles }) =>
    puzzles.flatMap(({ sum, choices }) =>
      fallingPieces(sum).map((right, place) => [right, ...choices[place]].map(wholeOf)),
    ),
  );
  for (const field of FIELDS) {
    const layout = buildLayout(field);
    const breadth = (words) => words.reduce((total, word) => total + dropShape(layout, word).width, 0);
    const widest = showers.reduce((most, words) => (breadth(words) > breadth(most) ? words : most));
    const travel = field.width - layout.bucketWidth;
    const bucketLanes = Array.from({ length: Math.floor(travel) }, (_, x) => x / travel);
    for (const turn of COLUMNS) {
      const drops = COLUMNS.map((column) => {
        const [word, lane] = [widest[(column + turn) % 3], laneOf(field, { drift: turn - 1 }, column)];
        const { width, fontSize } = dropShape(layout, word);
        return { word, lane, width, fontSize, x: centerAt(layout, width, lane) };
      });
      for (const drop of drops) {
        expect(drop.fontSize).toBeGreaterThanOrEqual(16);
        for (const other of drops.filter((one) => one !== drop)) {
          // A drop's word has a margin of 0.75 em on either side.
          const overlap = (drop.width + other.width) / 2 - Math.abs(drop.x - other.x);
          expect(overlap).toBeLessThan(0.75 * drop.fontSize);
        }
        const safe = bucketLanes.filter((at) =>
          drops.every((one) => isOverBucket(layout, one, at) === (one === drop)),
        );
        expect(safe.length, `${drop.word} at ${field.width}`).toBeGreaterThanOrEqual(40);
      }
    }
  }
});

test('a guesser is helped to the end at every pace, and a bucket left alone never gets there', () => {
  const random = seedRandom(1);
  const chooser = () => [{ type: 'choose', column: nextInt(random, 0, 2) }];
  for (const game of games.slice(0, 2)) {
    const field = FIELDS[2];
    for (const pace of ['standard', 'gentle']) {
      expect(
        play(
          game,
          field,
          pace,
          steerer((drops) => pick(random, drops), 0),
        ).state.stage,
      ).toBe('done');
    }
    expect(play(game, field, 'untimed', chooser).state.stage).toBe('done');
    expect(builtCount(play(game, field, 'standard', () => []).state)).toBeLessThan(2);
  }
});

test('in Untimed, however fast the presses, none lands on a drop that has not been on show', () => {
  let [shower, shownAt] = [undefined, 0];
  const looks = [];
  const { caught } = play(games[0], FIELDS[2], 'untimed', (state) => {
    if (state.shower !== shower) [shower, shownAt] = [state.shower, state.tick];
    if (shower.chosen?.ticks === 1) looks.push(state.tick - shownAt);
    return COLUMNS.map((column) => ({ type: 'choose', column }));
  });
  expect(looks).toHaveLength(caught.length);
  expect(Math.min(...looks)).toBeGreaterThanOrEqual(SHOWN_TICKS);

  const state = begin(games[0], FIELDS[2], 'untimed');
  while (!canChoose(state)) rules.step(state, []);
  rules.step(state, [
    { type: 'show', field: FIELDS[2], pace: 'untimed' },
    { type: 'choose', column: 1 },
  ]);
  expect(state.shower.chosen, 'nor does the press that ends a pause').toBeNull();
});

test('a game goes on after the words built on another device, and never goes back', () => {
  const { state, events } = play(skipTo(games[0], 5), FIELDS[2], 'standard', steerer(rightOne, 0));
  expect(events.filter(({ type }) => type === 'built')).toHaveLength(3);
  expect(skipTo(state, 5)).toBe(state);
});
