import { ANSWER_GRACE_TICKS, GRACE_TICKS, LOCK_TICKS } from './pace';
import { slip, take } from './scoring';
import type { Card, GameEvent, State } from './types';

export function pickedCard(state: State): Card | undefined {
  return state.cards.find((card) => card.typed > 0);
}

/** For a moment, going on with any of `tails` is not punished. */
export function forgive(state: State, tails: string[]): void {
  state.tails = tails;
  state.grace = state.mode === 'meaning' ? ANSWER_GRACE_TICKS : GRACE_TICKS;
}

/** Keeps the tails that `key` carries on, even past a skipped letter. True if there was one. */
export function followTails(state: State, key: string): boolean {
  const followed = state.tails.filter((tail) => tail.includes(key));
  forgive(
    state,
    followed.map((tail) => tail.slice(tail.indexOf(key) + 1)),
  );
  return followed.length > 0;
}

export function miss(state: State, wanted: Card | undefined): GameEvent {
  state.tally.wrongKeys++;
  slip(state, wanted);
  if (!state.untimed) state.lock = LOCK_TICKS;
  return { type: 'miss' };
}

export function pressKey(state: State, key: string): GameEvent | undefined {
  if (state.lock > 0) return;
  const isForgiven = followTails(state, key);
  const picked = pickedCard(state);
  const card = (picked ? [picked] : state.cards).find(({ letters, typed }) => letters[typed] === key);
  if (!card) return isForgiven ? undefined : miss(state, picked ?? state.cards[0]);
  state.tally.rightKeys++;
  card.typed++;
  if (state.mode === 'word' && card.typed < card.letters.length) return { type: 'typed', card };
  forgive(state, [...state.tails, card.letters.slice(card.typed)]);
  return take(state, card);
}

export function dropPick(state: State): GameEvent | undefined {
  const picked = pickedCard(state);
  if (!picked || state.lock > 0) return;
  picked.typed = 0;
  state.keys = '';
  return { type: 'dropped' };
}
