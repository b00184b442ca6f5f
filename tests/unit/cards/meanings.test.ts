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
const wholeBank = promptsFor(bank, [...bank.parts.values()]);

function tableOf(prompts, change = {}) {
  const state = emptyTable({ ...meaningsOf({ prompts, words: prompts.map(({ word }) => word) }), ...change });
  for (const prompt of prompts) Object.assign(lay(state, prompt.word), { prompt });
  return state;
}

const tableWith = (ids, change) => tableOf(deckOf(partsOf(ids)).prompts, change);
const idleWithNoDeal = (state, ticks) => idle(Object.assign(state, { freeze: ticks }), ticks);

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

  test('every part of the bank has a card, which takes every part with its meaning and cannot be copied', () => {
    const phrasesOf = (meaning) => meaning.split(', ');
    expect(wholeBank.flatMap(({ parts }) => parts)).toHaveLength(bank.parts.size);
    for (const { prompt, parts } of wholeBank) {
      const asked = [prompt.word, ...parts.map(({ meaning }) => meaning)].flatMap(phrasesOf);
      const refused = [...bank.parts.values()]
        .filter(({ meaning }) => phrasesOf(meaning).some((phrase) => asked.includes(phrase)))
        .flatMap(({ forms }) => forms.filter((form) => !prompt.answers.includes(form)));
      const copied = prompt.word
        .split(/\W+/)
        .filter((word) => prompt.answers.some((answer) => answer.length > 1 && word.startsWith(answer)));
      expect({ refused, copied }, prompt.word).toEqual({ refused: [], copied: [] });
    }
  });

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

  test('every answer in the bank is right, though it begins with another and each further key takes 3 s to find', () => {
    const refused = wholeBank.flatMap(({ prompt }) =>
      prompt.answers.filter((answer) => {
        const state = tableOf([prompt]);
        for (const key of answer) {
          if (state.tally.taken > 0) idleWithNoDeal(state, 180);
          type(state, key);
        }
        return state.tally.taken === 0 || state.tally.wrongKeys > 0;
      }),
    );
    expect(refused).toEqual([]);
  });

  test.each([
    ['bibl', 'biblio'],
    ['aud', 'audio'],
    ['vis', 'video'],
    ['phob', 'phobia'],
    ['vis', 'visvid'],
    ['er', 'eror'],
  ])('%s may be typed as a class list prints it: "%s"', (id, keys) => {
    const state = tableWith(id);
    type(state, keys);
    expect(state.tally).toMatchObject({ taken: 1, wrongKeys: 0 });
  });

  test('the end of an answer is not forgiven for ever', () => {
    const state = tableWith('man');
    type(state, 'man');
    idleWithNoDeal(state, 240);
    expect(typesOf(type(state, 'u'))).toEqual(['miss']);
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
