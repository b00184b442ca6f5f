import { LOCK_TICKS } from './pace';
import { slip, take } from './scoring';
import type { Card, GameEvent, State } from './types';

export function pickedCard(state: State): Card | undefined {
  return state.cards.find((card) => card.typed > 0);
}

/** Keeps the tails that `key` carries on, even past a skipped letter. True if there was one. */
function followTails(state: State, key: string): boolean {
  state.tails = state.tails
    .filter((tail) => tail.includes(key))
    .map((tail) => tail.slice(tail.indexOf(key) + 1));
  return state.tails.length > 0;
}

export function pressKey(state: State, key: string): GameEvent | undefined {
  if (state.lock > 0) return;
  const isForgiven = followTails(state, key);
  const picked = pickedCard(state);
  const card = (picked ? [picked] : state.cards).find(({ letters, typed }) => letters[typed] === key);
  if (!card) {
    if (isForgiven) return;
    state.tally.wrongKeys++;
    slip(state, picked ?? state.cards[0]);
    if (!state.untimed) state.lock = LOCK_TICKS;
    return { type: 'miss' };
  }
  state.tally.rightKeys++;
  card.typed++;
  if (state.mode === 'word' && card.typed < card.letters.length) return { type: 'typed', card };
  state.tails.push(card.letters.slice(card.typed));
  return take(state, card);
}

export function dropPick(state: State): GameEvent | undefined {
  const picked = pickedCard(state);
  if (!picked || state.lock > 0) return;
  picked.typed = 0;
  return { type: 'dropped' };
}
