import { rules } from '../../../src/games/cards/rules/rules';
import { lettersOf } from '../../../src/games/cards/rules/letters';
import { setupWith } from '../../bots/cards-player';

export const CROSSING = 240;

/** A game that deals nothing for a long while, so that a test can lay its own cards. */
export function emptyTable(change = {}) {
  return { ...rules.start(setupWith(change)), wait: 100_000 };
}

export function lay(state, word, share = 0, kind = 'plain') {
  const card = {
    id: ++state.dealt,
    kind,
    word,
    letters: lettersOf(word),
    typed: 0,
    y: 40,
    age: share * CROSSING,
    duration: CROSSING,
  };
  state.cards.push(card);
  return card;
}

/** All within one tick. */
export function type(state, keys) {
  return rules.step(
    state,
    [...keys].map((key) => ({ key })),
  );
}

export function idle(state, ticks) {
  return Array.from({ length: ticks }, () => rules.step(state, [])).flat();
}

export const typesOf = (events) => events.map((event) => event.type);
