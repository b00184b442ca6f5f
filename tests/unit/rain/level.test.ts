import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/core/rules';
import { centerAt, dropShape, isOverBucket, layoutOf } from '../../../src/games/rain/rules/geometry';
import { isWon, levelRules, repaced, ticksToRim } from '../../../src/games/rain/rules/level';
import { reviewOf, tallyOf } from '../../../src/games/rain/rules/review';
import { distractorCount, timingOf } from '../../../src/games/rain/rules/tuning';
import { bank } from '../../../src/words/bank/bank';
import { dealt, FIELDS, playByKeys, reader } from '../../bots/rain-players';

/** `R` and `W` are right and wrong drops over the bucket; `r` and `w` fall wide of it. */
function staged(script, pace = 'standard') {
  const drops = [...script].map((mark, index) => ({
    word: `word${index}`,
    isRight: 'Rr'.includes(mark),
    lane: 'RW'.includes(mark) ? 0.5 : 0,
  }));
  return levelRules.start({ drops, level: 1, pace, field: FIELDS[5] });
}

function played(script) {
  const play = staged(script);
  playByKeys(play, () => 0);
  return play;
}

function answerAfter(play, ticks, catches) {
  for (let tick = 0; tick < ticks; tick++) levelRules.step(play, []);
  return levelRules.step(play, [{ type: 'choose', catches }]);
}

describe('difficulty', () => {
  test('distractors start at 30 and grow by 2 up to level 20', () => {
    expect([1, 2, 10, 20, 21, 500].map(distractorCount)).toEqual([30, 32, 48, 68, 68, 68]);
  });

  test('a fall takes 7 s, 4% less each level, down to 3.5 s; gaps go from 1.5 s to 1.2 s', () => {
    expect([1, 2, 10, 18, 500].map((level) => Object.values(timingOf(level, 'standard')))).toEqual([
      [420, 90],
      [403, 87],
      [291, 72],
      [210, 72],
      [210, 72],
    ]);
  });

  test('Gentle is slower', () => expect(timingOf(1, 'gentle')).toEqual({ fallTicks: 672, gapTicks: 144 }));

  test.each(FIELDS)('the first drop lands after 7 s at $width × $height', (field) => {
    const play = { ...staged('R'), field };
    playByKeys(play, () => 0);
    expect(play.tick).toBe(420);
  });

  test('a deal has 25 right drops, in the same lanes as the wrong ones', () => {
    const drops = Array.from({ length: 100 }, (_, seed) => dealt(seed, { level: 3 }).drops);
    for (const deal of drops)
      expect([deal.filter((drop) => drop.isRight).length, deal.length]).toEqual([25, 59]);
    for (const isRight of [true, false]) {
      const lanes = drops.flat().flatMap((drop) => (drop.isRight === isRight ? [drop.lane] : []));
      expect(lanes.filter((lane) => lane < 0.25).length / lanes.length).toBeCloseTo(0.25, 1);
      expect(lanes.filter((lane) => lane > 0.75).length / lanes.length).toBeCloseTo(0.25, 1);
    }
  });
});

describe('catching', () => {
  test.each([
    ['RRR', 3],
    ['RRW', 1],
    ['WWR', 1],
    ['Rrw', 1],
  ])('%s leaves %i in the bucket', (script, water) => expect(played(script).water).toBe(water));

  test('the tenth drop wins at once', () => {
    const play = played('R'.repeat(12));
    expect([isWon(play), play.caught.length]).toEqual([true, 10]);
  });

  test('a level is lost when the drops run out', () => expect(isWon(played('R'.repeat(9)))).toBe(false));

  test('a wrong catch holds the rain for 2 s, even on the last drop', () => {
    expect(played('WR').tick - played('RR').tick).toBe(120);
    expect(played('W').tick - played('R').tick).toBe(120);
  });

  test('a bucket that slides under a drop at the rim catches it', () => {
    const play = staged('r');
    while (ticksToRim(play, 0) > -3) levelRules.step(play, []);
    for (let tick = 0; tick < 6; tick++) levelRules.step(play, [{ type: 'aim', lane: 0 }]);
    expect(play.caught).toEqual([true]);
  });

  test('in Untimed a drop waits for its answer', () => {
    const play = staged('RWr', 'untimed');
    for (let tick = 0; tick < 5000; tick++) levelRules.step(play, []);
    expect(play.caught).toEqual([]);
    for (const catches of [true, false, true]) answerAfter(play, 30, catches);
    expect([play.water, levelRules.isOver(play)]).toEqual([2, true]);
  });

  test('in Untimed no answer lands on a word that has shown for under 0.4 s', () => {
    const play = staged('RWr', 'untimed');
    const waits = [10, 20, 0, 18, 10];
    expect(waits.map((ticks) => answerAfter(play, ticks, true).length)).toEqual([0, 1, 0, 0, 1]);
  });

  test('a change of pace keeps what was caught, and gives the next drop its whole fall', () => {
    const play = staged('RRWR');
    while (play.caught.length < 2) levelRules.step(play, []);
    const gentle = repaced(play, 'gentle');
    expect([gentle.water, ticksToRim(gentle, 2)]).toEqual([2, 672]);
    const untimed = repaced(gentle, 'untimed');
    expect([0, 30].map((ticks) => answerAfter(untimed, ticks, false).length)).toEqual([0, 1]);
  });

  test('the review lists each word once, mistakes first', () => {
    const play = played('RwrWR');
    play.drops[4].word = 'word2';
    expect(tallyOf(play)).toEqual({ right: 2, wrong: 1, missed: 1 });
    expect(reviewOf(play).map(({ word, verdict }) => `${word} ${verdict}`)).toEqual([
      'word3 wrong',
      'word2 missed',
      'word0 right',
      'word1 dodged',
    ]);
  });
});

describe.each(FIELDS.flatMap((field) => [field, { ...field, textScale: 1.5 }]))(
  'at $width × $height, text $textScale',
  (field) => {
    const layout = layoutOf(field);

    test('every word is in type of 16 px or more, clear of the drop above it', () => {
      const spacings = [1, 2, 5, 20].map((level) => timingOf(level, 'standard'));
      const spacing = Math.min(
        ...spacings.map(({ gapTicks, fallTicks }) => (layout.rim * gapTicks) / fallTicks),
      );
      const faulty = [...bank.words.keys()].filter((word) => {
        const { fontSize, belly, width } = dropShape(layout, word);
        return fontSize < 16 || belly + fontSize * 0.6 > spacing || width > field.width;
      });
      expect(faulty).toEqual([]);
    });

    test('a drop is caught when it overlaps the bucket, and never when it is clear', () => {
      const lane = fc.double({ min: 0, max: 1, noNaN: true });
      const looksRight = fc.property(
        fc.constantFrom(...bank.words.keys()),
        lane,
        lane,
        (word, dropLane, bucketLane) => {
          const { width } = dropShape(layout, word);
          const apart = Math.abs(
            centerAt(layout, width, dropLane) - centerAt(layout, layout.bucketWidth, bucketLane),
          );
          const overlap = (width + layout.bucketWidth) / 2 - apart;
          return isOverBucket(layout, { word, lane: dropLane }, bucketLane)
            ? overlap > 0
            : overlap < width * 0.07;
        },
      );
      fc.assert(looksRight, { seed: 1, numRuns: 200 });
    });
  },
);

test('a set-up and a log of actions are the whole level, through JSON too', () => {
  const play = dealt(7);
  const setup = { drops: play.drops, level: 1, pace: 'standard', field: play.field };
  const resize = { type: 'resize', field: FIELDS[2] };
  levelRules.step(play, [resize]);
  const log = [[0, resize], ...playByKeys(play, reader(7))];
  expect(replay(levelRules, setup, log, Infinity)).toEqual(play);

  const resumed = JSON.parse(JSON.stringify(replay(levelRules, setup, log, 900)));
  expect(
    replay(
      { ...levelRules, start: () => resumed },
      setup,
      log.filter(([tick]) => tick >= 900),
      Infinity,
    ),
  ).toEqual(play);
});
