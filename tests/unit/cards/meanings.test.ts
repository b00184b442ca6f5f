import { describe, expect, test } from 'vitest';
import { pick, seedRandom } from '../../../src/core/random';
import { meaningsDeck, metDeck } from '../../../src/games/cards/decks/meanings-deck';
import { promptsFor } from '../../../src/games/cards/decks/prompts';
import { rules } from '../../../src/games/cards/rules/rules';
import { bank } from '../../../src/words/bank/bank';
import { partsClash } from '../../../src/words/bank/fairness';
import { meaningsOf, setupWith } from '../../bots/cards-player';
import { CROSSING, emptyTable, idle, lay, type, typesOf } from './table';

const partsOf = (ids) => ids.split(' ').map((id) => bank.parts.get(id));
const deckOf = (parts) => meaningsDeck('test', parts, new Map());
const ownPart = (form, meaning) => ({
  id: `own:${form}`,
  kind: 'root',
  forms: [form],
  meaning,
  picture: '',
  words: [],
});
const standingsOf = (ids, due = []) => new Map(ids.map((id) => [id, { isDue: due.includes(id) }]));
const course = bank.units.flatMap((unit) => unit.parts);

function tableWith(ids, change = {}) {
  const state = emptyTable({ ...meaningsOf(deckOf(partsOf(ids))), ...change });
  for (const prompt of state.prompts) Object.assign(lay(state, prompt.word), { prompt });
  return state;
}

describe('the cards', () => {
  test.each([
    ['aqua', 'water', 'aqua aqu hydr hydro', 'mar aer'],
    ['un', 'not', 'un non in im il ir dis a', 're not'],
    ['man', 'hand', 'man manu chir', 'ped'],
    ['port', 'carry', 'port fer phor', 'tract'],
    ['vis', 'see', 'vis vid spec spect scope', 'aud'],
    ['micro', 'small', 'micro mini min let', 'mega'],
    ['er', 'person who', 'er or ist ian', 'est'],
    ['centr', 'middle point', 'centr medi', 'circ'],
    ['sub', 'below', 'sub under hypo', 'super'],
  ])('%s is asked as "%s", and takes %s but not %s', (id, word, right, wrong) => {
    const [prompt] = deckOf(partsOf(id)).prompts;
    // "Middle" would give "mid" away.
    if (id !== 'centr') expect(prompt.word).toBe(word);
    expect(prompt.answers).toEqual(expect.arrayContaining(right.split(' ')));
    expect(wrong.split(' ').filter((form) => prompt.answers.includes(form))).toEqual([]);
  });

  test('every part of the course has a card, which takes every part with its meaning and cannot be copied', () => {
    for (const unit of bank.units) {
      const asked = promptsFor(bank, partsOf(unit.parts.join(' ')));
      expect(asked.flatMap(({ parts }) => parts)).toHaveLength(unit.parts.length);
      for (const { prompt, parts } of asked) {
        const alike = [...bank.parts.values()].filter(({ meaning }) =>
          [prompt.word, parts[0].meaning].includes(meaning),
        );
        expect(prompt.answers).toEqual(expect.arrayContaining(alike.flatMap(({ forms }) => forms)));
        const copied = prompt.word
          .split(/\W+/)
          .filter((word) => prompt.answers.some((answer) => answer.length > 1 && word.startsWith(answer)));
        expect(copied).toEqual([]);
      }
    }
  }, 30_000);

  test("a teacher's own parts take the bank's answers and each other's, and one that gives itself away is left out", () => {
    const deck = deckOf([
      ownPart('Wäss', 'Waters'),
      ownPart('eau', 'the water'),
      ownPart('graph', 'a graph'),
      ownPart('λόγ', 'word'),
    ]);
    expect(deck.words).toEqual(['Waters', 'the water']);
    expect(deck.prompts[0]).toMatchObject({
      answers: expect.arrayContaining(['wass', 'eau', 'hydr']),
      clashes: ['the water'],
    });
    expect(deck.leftOut).toMatch(/2 parts/);
  });

  test('two parts with one meaning share a card', () => {
    expect(deckOf(partsOf('port fer')).prompts).toMatchObject([{ word: 'carry', label: 'port, fer' }]);
  });

  test('a new player gets the first unit to look at, and later the parts that she has met, those due first', () => {
    expect(metDeck(new Map()).unmet).toHaveLength(bank.units[0].parts.length);
    const few = metDeck(standingsOf(['aqua', 'own:x:y']));
    expect([few.words.length, few.words[0], few.unmet.length]).toEqual([7, 'water', 6]);
    const many = metDeck(standingsOf(course, ['aqua', 'port', 'tele']));
    expect(many.words).toEqual(expect.arrayContaining(['water', 'carry', 'far']));
    expect(many.words.length).toBeLessThanOrEqual(30);
    expect(many.unmet).toEqual([]);
  });
});

describe('typing', () => {
  test.each(['man', 'manu', 'mani', 'chiro', 'mchir', 'maman'])('"%s" takes "hand" with no MISS', (keys) => {
    const state = tableWith('man port');
    type(state, keys);
    expect(state.tally).toMatchObject({ taken: 1, wrongKeys: 0 });
    expect(state.cards).toMatchObject([{ word: 'carry', typed: 0 }]);
  });

  test('a half-typed answer can be left for another card', () => {
    const state = tableWith('man port');
    type(state, 'poman');
    expect(state).toMatchObject({ cards: [{ word: 'carry', typed: 0 }], tally: { wrongKeys: 0 } });
  });

  test('a wrong part is a MISS and clears the card, and an answer begun in the lock is not a second one', () => {
    const state = tableWith('port');
    expect(typesOf(type(state, 'pe'))).toEqual(['typed', 'miss']);
    expect(type(state, 'dpo')).toEqual([]);
    expect(state.cards[0].typed).toBe(0);
    idle(state, 60);
    expect(typesOf(type(state, 'rt'))).toEqual(['typed', 'taken']);
  });

  test('a lost card holds the table while its answer shows, may be copied out, and soon comes back', () => {
    const state = tableWith('port man tele aqua bio');
    state.cards = state.cards.slice(0, 2);
    state.cards[0].age = CROSSING - 1;
    expect(typesOf(idle(state, 100))).toEqual(['lost']);
    expect(type(state, 'port')).toEqual([]);
    expect(state).toMatchObject({ lives: 2, toLearn: ['carry'], cards: [{ age: 1 }] });
    expect(state.pile.indexOf('carry')).toBe(2);
  });

  test('only an untimed card can be asked for its answer', () => {
    expect(rules.step(tableWith('port'), ['show'])).toEqual([]);
    expect(typesOf(rules.step(tableWith('port', { untimed: true }), ['show']))).toEqual(['shown']);
  });
});

test('on a crowded table no two cards can be confused, and any right answer takes its own card alone', () => {
  const random = seedRandom('crowds');
  let mostCards = 0;
  for (let seed = 0; seed < 8; seed++) {
    const parts = [
      ...new Set([
        ...partsOf('un non aqua mar'),
        ...Array.from({ length: 20 }, () => bank.parts.get(pick(random, course))),
      ]),
    ];
    const asked = promptsFor(bank, parts);
    const prompts = asked.map(({ prompt }) => prompt);
    const partOf = (card) => asked.find(({ prompt }) => prompt === card.prompt).parts[0];
    const state = rules.start(
      setupWith({ seed, mode: 'meaning', prompts, words: prompts.map(({ word }) => word) }),
    );
    for (let turn = 0; turn < 60; turn++) {
      for (let tick = 0; tick < 100; tick++) {
        Object.assign(state, { lives: 3, hold: 0, freeze: 0, wait: tick % 25 === 0 ? 1 : 9 });
        rules.step(state, []);
      }
      if (state.cards.length === 0) continue;
      mostCards = Math.max(mostCards, state.cards.length);
      const card = pick(random, state.cards);
      expect(
        state.cards.filter((other) => other !== card && partsClash(bank, partOf(card), partOf(other))),
      ).toEqual([]);
      const taken = type(state, pick(random, card.prompt.answers)).filter((event) => event.type === 'taken');
      expect(taken.map((event) => event.card.id)).toEqual([card.id]);
    }
    expect(state.tally.wrongKeys).toBe(0);
  }
  expect(mostCards).toBeGreaterThan(2);
}, 30_000);
