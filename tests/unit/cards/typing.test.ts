import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/cards/rules/rules';
import { lettersOf, playableWords } from '../../../src/games/cards/rules/letters';
import { setupWith } from '../../bots/cards-player';
import { CROSSING, emptyTable, idle, lay, type, typesOf } from './table';

describe('First letter', () => {
  test('a wrong key locks every key for exactly a second, while the cards move on', () => {
    const state = emptyTable();
    const card = lay(state, 'cat');
    expect(typesOf(type(state, 'xc'))).toEqual(['miss']);
    for (let tick = 1; tick < 60; tick++) expect(type(state, 'cx')).toEqual([]);
    expect(card.age).toBe(60);
    expect(typesOf(type(state, 'c'))).toEqual(['taken']);
    expect(state.tally.wrongKeys).toBe(1);
  });

  test.each(['elephant', 'elphant', 'ele'])('going on to type "%s" is not punished', (keys) => {
    const state = emptyTable();
    lay(state, 'elephant');
    expect([...keys].flatMap((key) => typesOf(type(state, key)))).toEqual(['taken']);
    expect(state.streak).toBe(1);
  });

  test('it is forgiven for a moment after each of its letters, and no longer', () => {
    const state = emptyTable();
    lay(state, 'elephant');
    type(state, 'e');
    for (const key of 'lep') {
      idle(state, 85);
      expect(type(state, key)).toEqual([]);
    }
    idle(state, 90);
    expect(typesOf(type(state, 'h'))).toEqual(['miss']);
  });

  test('a game of the first release forgives it for ever, as it did', () => {
    const state = emptyTable({ edition: undefined });
    lay(state, 'elephant');
    type(state, 'e');
    idle(state, 600);
    expect(type(state, 'l')).toEqual([]);
  });

  test.each(['catt', 'cx', 'cta'])('"%s" is no longer typing cat', (keys) => {
    const state = emptyTable();
    lay(state, 'cat');
    expect(typesOf(type(state, keys))).toEqual(['taken', 'miss']);
  });

  test.each(['cat', 'cant'])('in "%s" a letter of the word takes the card that it begins', (keys) => {
    const state = emptyTable();
    lay(state, 'cat');
    lay(state, 'ant');
    expect(typesOf(type(state, keys))).toEqual(['taken', 'taken']);
  });
});

describe('Whole word', () => {
  const wordTable = () => emptyTable({ mode: 'word' });

  test('the first letter picks a card, and the last takes it by the same formula', () => {
    const state = wordTable();
    lay(state, 'ant');
    const cat = lay(state, 'cat');
    expect(typesOf(type(state, 'ca'))).toEqual(['typed', 'typed']);
    idle(state, 59);
    expect(type(state, 't')).toEqual([{ type: 'taken', card: cat, alert: 'GREAT', points: 150 }]);
    expect(state.cards).toMatchObject([{ word: 'ant', typed: 0 }]);
  });

  test('a wrong key keeps what was typed, and counts against the next letter', () => {
    const state = wordTable();
    lay(state, 'dog');
    lay(state, 'cat');
    expect(typesOf(type(state, 'cd'))).toEqual(['typed', 'miss']);
    idle(state, 60);
    expect(typesOf(type(state, 'at'))).toEqual(['typed', 'taken']);
    expect(state.tally.missed).toEqual({ a: 1 });
  });

  test('letting go of a card frees the keys for another', () => {
    const state = wordTable();
    lay(state, 'cat');
    lay(state, 'ox');
    type(state, 'c');
    rules.step(state, ['drop']);
    expect(typesOf(type(state, 'ox'))).toEqual(['typed', 'taken']);
  });

  test('finishing a word that has just been lost is not punished', () => {
    const state = wordTable();
    lay(state, 'tiger');
    type(state, 'ti');
    idle(state, CROSSING);
    expect(type(state, 'ge')).toEqual([]);
    idle(state, 90);
    expect(typesOf(type(state, 'r'))).toEqual(['miss']);
  });

  test('any number of keys in one tick all count', () => {
    const state = wordTable();
    for (const word of ['Ice cream', 'crème brûlée', 'x-ray']) lay(state, word);
    type(state, 'icecreamcremebruleexray');
    expect(state.tally).toMatchObject({ taken: 3, wrongKeys: 0 });
  });
});

describe('Untimed', () => {
  test('each of 20 cards waits alone for as long as it takes, and a wrong key locks nothing', () => {
    const state = rules.start(setupWith({ untimed: true }));
    for (let taken = 0; taken < 20; taken++) {
      expect(typesOf(idle(state, 1200))).toEqual(['dealt']);
      if (taken === 0)
        expect(typesOf(type(state, state.cards[0].letters[0] === 'x' ? 'q' : 'x'))).toEqual(['miss']);
      expect(type(state, state.cards[0].letters[0])[0]).toMatchObject({ points: 200 + 40 * taken });
    }
    expect(state).toMatchObject({ isOver: true, lives: 3 });
  });
});

test.each([
  ['Élan', 'elan'],
  ['e\u0301te\u0301', 'ete'],
  ['İzmir', 'izmir'],
  ['Straße', 'strasse'],
  ['Œuf', 'oeuf'],
  ['Łódź', 'lodz'],
  ['-ology', 'ology'],
  ['jack-o’-lantern', 'jackolantern'],
  ['3D printer', 'dprinter'],
  ['λόγος', ''],
])('%s is typed as "%s"', (word, letters) => {
  expect(lettersOf(word)).toBe(letters);
});

test('a deck keeps each word that can be typed, once', () => {
  expect(playableWords([' café ', 'cafe\u0301', '', '123', 'вода', 'New York'])).toEqual([
    'café',
    'New York',
  ]);
});
