import { readFileSync } from 'node:fs';
import { opened, reopened } from '../stored';
import { describe, expect, test } from 'vitest';
import { answerKey } from '../../../src/games/rain/rules/answer-key';
import { drawForLesson, drawPart, isFirstGame } from '../../../src/games/rain/rules/draw-part';
import { STANDARD_SLOTS } from '../../../src/games/rain/game';
import { EARLIER_ROOTS } from '../../../src/games/rain/history';
import { LEVELS } from '../../../src/games/rain/history';
import { OPTIONS } from '../../../src/games/rain/options';
import {
  accuracyOf,
  caughtUp,
  finishLevel,
  hasFlooded,
  newGame,
  nextLevel,
  pointsOf,
  reportOf,
  startLevel,
  sightOf,
} from '../../../src/games/rain/rules/rules';
import { isWon } from '../../../src/games/rain/rules/level';
import { openingOf } from '../../../src/games/rain/rules/opening';
import { openingBank } from '../../../src/games/rain/words';
import { fairDistractors } from '../../../src/words/bank/fairness';
import { bank } from '../../../src/words/bank/bank';
import { chooser, playByKeys } from '../../bots/rain-players';

const [first, second] = bank.roots;

function attempt(game, wants = (drop) => drop.isRight) {
  const started = startLevel(bank, game);
  playByKeys(started.stage.play, chooser(wants));
  return finishLevel(started, started.stage.play);
}

function draws(count, seed, parts = bank.roots) {
  const drawn = [];
  // A new game, with a new seed, begins every seven levels.
  while (drawn.length < count)
    drawn.push(drawPart(parts, drawn, `${seed}/${Math.floor(drawn.length / 7)}`).id);
  return drawn;
}

describe('the total', () => {
  test('is 10 for each level won, plus the bucket', () => {
    const game = startLevel(bank, nextLevel(attempt(newGame('id', 's', 'standard', first)), second));
    game.stage.play.water = 4;
    expect([game.level, sightOf(game).water, pointsOf(game)]).toEqual([2, 4, 14]);
  });

  test('a lost level empties the bucket and is dealt anew', () => {
    const lost = attempt(newGame('id', 's', 'standard', first), () => true);
    expect([lost.level, sightOf(lost).water, pointsOf(lost)]).toEqual([1, 0, 0]);
    expect(accuracyOf(lost)).toBe(25 / 55);
    const won = attempt(lost);
    expect(won.stage.play.drops).not.toEqual(lost.stage.play.drops);
    expect(reportOf(won)).toMatchObject({
      done: 1,
      tallies: { [first.id]: { right: 35, wrong: 30, missed: 0 } },
    });
  });

  test('floods at 100 and at each further 100, but not on a lost tenth level', () => {
    let game = newGame('id', 's', 'standard', first);
    const floods = [];
    for (let level = 1; level <= 21; level++) {
      if (level === 10) expect(hasFlooded((game = attempt(game, () => false)))).toBe(false);
      game = attempt(game);
      if (hasFlooded(game)) floods.push(pointsOf(game));
      game = nextLevel(game, second);
    }
    expect(floods).toEqual([100, 200]);
  });
});

describe('drawing roots', () => {
  test('130 levels in a row, over many games, repeat no root', () => {
    expect(new Set(draws(130, 1)).size).toBe(130);
  });

  test.each([1, 2, 3])(
    'the whole bank is used before any part returns, and ten in a row always differ',
    (seed) => {
      const size = bank.roots.length;
      const drawn = draws(size * 3, seed);
      for (const start of [0, size, size * 2])
        expect(new Set(drawn.slice(start, start + size)).size).toBe(size);
      for (let end = 10; end <= drawn.length; end++)
        expect(new Set(drawn.slice(end - 10, end)).size).toBe(10);
    },
  );

  test.each([1, 2, 3])('a list of %i parts goes round evenly', (size) => {
    const drawn = draws(size * 4, 5, bank.roots.slice(0, size));
    for (const { id } of bank.roots.slice(0, size))
      expect(drawn.filter((other) => other === id)).toHaveLength(4);
  });

  test('a first game keeps to the first third of the course, and the next ones use up the rest', () => {
    const drawn = [];
    while (drawn.length < bank.roots.length)
      drawn.push(drawPart((isFirstGame(drawn) ? openingBank : bank).roots, drawn, '7').id);
    const units = drawn.slice(0, 10).map((id) => bank.parts.get(id).unit ?? Infinity);
    expect(Math.max(...units)).toBeLessThanOrEqual(bank.units.length / 3);
    expect(new Set(drawn).size).toBe(bank.roots.length);
  });

  test('the answer key is what the game deals', () => {
    const [line] = answerKey(bank, '42');
    const { drops } = startLevel(
      openingBank,
      newGame('id', '42', 'standard', drawPart(openingBank.roots, [], '42')),
    ).stage.play;
    expect(drops.filter((drop) => drop.isRight).map((drop) => drop.word)).toEqual(line.targets);
    expect(drops.filter((drop) => !drop.isRight).map((drop) => drop.word)).toEqual(line.distractors);
  });
});

test('an assignment goes on past the levels won on another device, with the parts that are left', () => {
  const lesson = { id: 'week', kind: 'assignment', parts: bank.roots.slice(0, 4) };
  const [there, here] = ['a', 'b'].map((seed) =>
    newGame('id', seed, 'standard', drawForLesson(lesson, [], seed)),
  );
  const won = [1, 2, 3].reduce((game) => {
    const after = attempt(game);
    return nextLevel(after, drawForLesson(lesson, after.finishedLevels, game.seed));
  }, there);
  const caught = caughtUp(here, lesson, 3);
  expect(reportOf(caught).done).toBe(3);
  expect(drawForLesson(lesson, caught.finishedLevels, here.seed)).toBe(won.part);
});

describe('the opening bank', () => {
  test('lets nothing fall against a root that the whole bank would not', () => {
    for (const root of openingBank.roots) {
      const fair = new Set(fairDistractors(bank, bank.parts.get(root.id)).map(({ text }) => text));
      const offered = fairDistractors(openingBank, root).map(({ text }) => text);
      expect(offered.filter((word) => !fair.has(word))).toEqual([]);
      expect(offered.length).toBeGreaterThan(100);
      expect(root.words).toEqual(bank.parts.get(root.id).words);
    }
  });

  test('stops growing, however long the course', () => {
    const opening = openingOf({ ...bank, units: [...bank.units, ...bank.units, ...bank.units] });
    expect(opening.parts).toHaveLength(48);
  });
});

describe('version 1 of what Rain stores', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/rain/version-1.json', 'utf8'));

  test.each([
    ['preferencesFormat', OPTIONS],
    ['drawnRootsFormat', EARLIER_ROOTS],
    ['playedLevelFormat', LEVELS],
  ])('%s opens whole', (name, kind) => {
    expect(reopened(kind, stored[name])).toEqual(stored[name]);
  });

  test('its game opens whole, and plays on', () => {
    const { attempts, ...rest } = stored.savedGameFormat.game;
    const game = opened(STANDARD_SLOTS, stored.savedGameFormat).runs[0].data;
    expect(reopened(STANDARD_SLOTS, stored.savedGameFormat).runs[0].data).toMatchObject({
      ...rest,
      finishedLevels: attempts,
    });
    expect(pointsOf(game)).toBe(13);
    playByKeys(
      game.stage.play,
      chooser((drop) => drop.isRight),
    );
    expect(isWon(game.stage.play)).toBe(true);
  });
});
