import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardSize } from '../../../src/games/cards/rules/card-size';
import { rules } from '../../../src/games/cards/rules/rules';
import { drawWait, ticksToCross } from '../../../src/games/cards/rules/pace';
import { leftOf } from '../../../src/games/cards/rules/seating';
import { setupWith } from '../../bots/cards-player';
import { emptyTable, idle, lay } from './table';

const fieldOf = (width, height = 660, textScale = 1) => ({ width, height, textScale });

/** The first `count` cards dealt, each taken away at once, with the clock and the lives held as given. */
function dealCards(count, held, change = {}) {
  const state = rules.start(setupWith(change));
  return Array.from({ length: count }, () => {
    Object.assign(state, { cards: [], wait: 0 }, held);
    return idle(state, 1)[0].card;
  });
}

const shareOf = (cards, kind) => cards.filter((card) => card.kind === kind).length / cards.length;

describe('pace', () => {
  test.each([
    [320, 0, 6],
    [360, 0, 6],
    [820, 0, 5],
    [1280, 0, 4],
    [2560, 0, 4],
    [1280, 70, 2],
    [360, 140, 2],
  ])('at %i px, after %i s, a card crosses in %i s', (width, seconds, crossing) => {
    const state = { ...emptyTable({ field: fieldOf(width) }), tick: seconds * 60 };
    expect(ticksToCross(state, lay(state, 'cat')) / 60).toBeCloseTo(crossing);
  });

  test.each([
    [0, 2.7],
    [5, 1.7],
    [70, 0.75],
    [350, 0.25],
  ])('after %i s the wait is from %f s to a second more', (seconds, least) => {
    const state = { ...emptyTable(), tick: seconds * 60 };
    const card = lay(state, 'cat');
    const waits = Array.from({ length: 500 }, () => drawWait(state, card) / 60);
    expect(Math.min(...waits)).toBeCloseTo(least, 1);
    expect(Math.max(...waits)).toBeCloseTo(least + 1, 1);
  });

  test('a card keeps its time to cross through heat and a resize', () => {
    const state = rules.start(setupWith());
    const [{ card }] = idle(state, 30);
    const { duration } = card;
    rules.step(state, [fieldOf(360, 420)]);
    idle(state, 100);
    expect(state.cards[0]).toMatchObject({ id: card.id, duration });
  });

  test('in Whole word a longer word has longer, and an empty table is soon dealt to', () => {
    const state = emptyTable({ mode: 'word' });
    expect(ticksToCross(state, lay(state, 'caterpillar'))).toBeCloseTo(
      3 * ticksToCross(state, lay(state, 'ant')),
    );
    state.cards = [];
    expect(idle(state, 24)).toMatchObject([{ type: 'dealt' }]);
  });
});

describe('dealing', () => {
  test('cards enter at the left, anywhere from 40 px down to 80 px from the bottom', () => {
    const field = fieldOf(360, 420);
    const cards = dealCards(3000, { tick: 0 }, { field });
    expect(Math.min(...cards.map(({ y }) => y))).toBe(40);
    expect(Math.max(...cards.map(({ y }) => y))).toBe(340);
    expect(new Set(cards.map((card) => leftOf(card, field)))).toEqual(new Set([0]));
  });

  test('no special card comes in the first 15 s with every life left', () => {
    expect(shareOf(dealCards(1000, { tick: 14 * 60 }), 'plain')).toBe(1);
  });

  test('later, about 1 in 20 freezes, and under 3 lives about 1 in 30 gives a life', () => {
    const cards = dealCards(12_000, { tick: 15 * 60, lives: 2 });
    expect(shareOf(cards, 'freeze')).toBeCloseTo(1 / 20, 2);
    expect(shareOf(cards, 'life')).toBeCloseTo(1 / 30, 2);
  });

  test('no word returns until the deck is used up', () => {
    const { words } = setupWith();
    expect(new Set(dealCards(words.length, { tick: 0 }).map(({ word }) => word))).toEqual(new Set(words));
  });

  test('a deck with one first letter is dealt a card at a time', () => {
    const state = rules.start(setupWith({ words: ['pré-', 'Preview', 'predict'], field: fieldOf(360) }));
    const crowds = new Set();
    while (state.tick < 14 * 60) {
      idle(state, 1);
      crowds.add(state.cards.length);
    }
    expect(crowds).toEqual(new Set([0, 1]));
    expect(state.dealt).toBe(3);
  });

  test('on a low field cards are compact, and one waits, unharmed, until there is room', () => {
    const field = fieldOf(568, 125);
    const state = emptyTable({ field, words: ['dog'] });
    const ahead = lay(state, 'cat');
    Object.assign(ahead, { duration: 600 });
    state.wait = 1;
    expect(cardSize('dog', state).isCompact).toBe(true);
    expect(idle(state, 60)).toEqual([]);
    expect(state.waiting).toMatchObject([{ word: 'dog', age: 0 }]);
    expect(idle(state, 400)[0]).toMatchObject({ type: 'dealt', card: { word: 'dog' } });
  });
});

test('on a laptop a card is over a third as high as the table', () => {
  expect(cardSize('cat', emptyTable({ field: fieldOf(1366, 716) })).height).toBeGreaterThan(716 / 3);
});

function faultsOf(state) {
  const { cards, field } = state;
  const boxes = cards.map((card) => ({ ...card, x: leftOf(card, field), ...cardSize(card.word, state) }));
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  return boxes.flatMap((box, index) => [
    ...(box.y < 40 || box.y > field.height - 80 || box.y + box.height > field.height
      ? [`${box.word} is off the table`]
      : []),
    ...boxes
      .slice(0, index)
      .filter((other) => other.letters[0] === box.letters[0] || overlap(box, other))
      .map((other) => `${box.word} clashes with ${other.word}`),
  ]);
}

test('whatever the deck, the heat and the resizes, no card covers another or shares its first letter', () => {
  const field = fc.record({
    width: fc.integer({ min: 320, max: 2560 }),
    height: fc.oneof(fc.integer({ min: 130, max: 420 }), fc.integer({ min: 130, max: 1400 })),
    textScale: fc.constantFrom(1, 1.25, 1.5),
  });
  const words = fc.constantFrom(setupWith().words, [
    'Éclair',
    'egg',
    'I',
    'fig',
    'the water cycle and all of its parts',
    'Llama',
  ]);
  const game = fc.record({
    seed: fc.nat(),
    mode: fc.constantFrom('letter', 'word'),
    words,
    field,
    hasNotes: fc.boolean(),
  });
  let mostCards = 0;
  fc.assert(
    fc.property(
      game,
      fc.array(field, { minLength: 4, maxLength: 4 }),
      fc.nat(90),
      (change, sizes, seconds) => {
        const state = { ...rules.start(setupWith(change)), tick: seconds * 60 };
        for (let tick = 1; tick < 1500; tick++) {
          // Dealt far faster than in play, and never out of lives.
          Object.assign(state, { lives: 3, wait: Math.min(state.wait, 20) });
          rules.step(state, tick % 300 === 0 ? [sizes[tick / 300 - 1]] : []);
          mostCards = Math.max(mostCards, state.cards.length);
          const faults = tick % 5 === 0 ? faultsOf(state) : [];
          if (faults.length > 0) throw new Error(faults.join(', '));
        }
      },
    ),
    { seed: 7, numRuns: 30 },
  );
  expect(mostCards).toBeGreaterThan(5);
});
