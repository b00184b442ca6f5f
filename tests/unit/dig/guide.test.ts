import { describe, expect, test } from 'vitest';
import { pick, seedRandom } from '../../../src/core/random';
import { DIRECTIONS } from '../../../src/games/dig/rules/grid';
import { GUIDE_BOARDS, guideRules } from '../../../src/games/dig/rules/guide';
import { sightsOf } from '../../../src/games/dig/rules/sight';
import { planSteps } from '../../bots/dig-bot';
import { steps } from './support';

test('the boards teach 0, then 1, then a pair', () => {
  expect(GUIDE_BOARDS.map((_, stage) => guideRules.start({ stage }).idea)).toEqual(['zero', 'one', 'pair']);
});

describe.each(GUIDE_BOARDS.map((board, stage) => [board.idea, stage]))('the board for %s', (idea, stage) => {
  test('shows its idea, then asks for it, and takes a reasoner 14 steps at most', () => {
    const state = guideRules.start({ stage });
    const showsCell = new Set();
    while (!state.outcome) {
      if (state.idea === idea) showsCell.add(state.hint.cell !== undefined);
      guideRules.step(state, planSteps({ ...state, cells: sightsOf(state) }));
    }
    expect([...showsCell]).toEqual([true, false]);
    expect(state.found).toEqual([]);
    expect(state.moves.length).toBeLessThanOrEqual(14);
  });

  test('cannot be lost by mashing keys, and the coach always has a plain reason', () => {
    const random = seedRandom(idea);
    for (let game = 0; game < 10; game++) {
      const state = guideRules.start({ stage });
      const ideas = new Set();
      while (!state.outcome) {
        ideas.add(state.idea);
        guideRules.step(state, [pick(random, DIRECTIONS)]);
      }
      expect(state.outcome).toBe('won');
      expect(ideas).not.toContain('other');
    }
  });
});

test('a guess is stopped, even a lucky one, and the coach shows the safe cell again', () => {
  const state = guideRules.start({ stage: 2 });
  guideRules.step(state, steps('DDRR'));
  expect(state.hint.cell).toBeUndefined();
  expect(guideRules.step(state, steps('LD')).at(-1)).toEqual({ type: 'guess', cell: 13 });
  expect(state).toMatchObject({ at: 9, hint: { cell: expect.any(Number) } });
});
