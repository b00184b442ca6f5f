import { expect, test } from 'vitest';
import { replay } from '../../../src/core/rules';
import { meaningsDeck } from '../../../src/games/cards/decks/meanings-deck';
import { rules } from '../../../src/games/cards/rules/rules';
import { bank } from '../../../src/words/bank/bank';
import { meaningsOf, playGame, setupWith, typist } from '../../bots/cards-player';
import { ownPart, partOf } from '../bank/support';
import { idle, type } from './table';

const stepOf = (parts) => setupWith({ ...meaningsOf(meaningsDeck('', parts, new Map())), isStep: true });
const setup = stepOf(bank.units[3].parts.map(partOf));

function nextCard(state) {
  while (state.cards.length === 0 || state.hold > 0) idle(state, 1);
  return state.cards[0];
}

test('a child who thinks for 3 s and types 15 words a minute takes one to two and a half minutes', () => {
  const { state, log } = playGame(setup, { ...typist(15, 0.05), firstKeySeconds: 3 });
  expect(state.tally.taken).toBe(2 * setup.words.length);
  expect(state.tick / 60).toBeGreaterThan(60);
  expect(state.tick / 60).toBeLessThan(150);
  expect(replay(rules, setup, log, state.tick)).toEqual(state);
});

test.each(['standard', 'gentle', 'untimed'])(
  'at %s pace it cannot be failed, and asks every part twice',
  (pace) => {
    const state = rules.start(setup);
    idle(state, 120 * 60);
    rules.step(state, [{ pace }]);
    const taken = [];
    while (!state.isOver) {
      const card = nextCard(state);
      rules.step(state, ['show']);
      taken.push(...type(state, card.letters).filter((event) => event.type === 'taken'));
    }
    expect(taken.map(({ card }) => card.word).sort()).toEqual([...setup.words, ...setup.words].sort());
    expect(state).toMatchObject({ lives: 3, points: 0, wasEased: pace !== 'standard' });
  },
);

test('Gentle gives half as long again', () => {
  const [standard, gentle] = ['standard', 'gentle'].map((pace) => {
    const state = rules.start(setup);
    rules.step(state, [{ pace }]);
    return nextCard(state).duration;
  });
  expect(gentle / standard).toBeCloseTo(1.5);
});

test('a teacher’s one own part is a whole step', () => {
  const { state } = playGame(stepOf([ownPart(['zyx'], 'wood')]), typist(20, 0));
  expect(state).toMatchObject({ isOver: true, goal: 2, tally: { taken: 2 } });
});
