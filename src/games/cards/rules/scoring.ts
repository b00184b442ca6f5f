import { FREEZE_TICKS, LIVES } from './pace';
import type { Alert, Card, GameEvent, State } from './types';

const MOST_POINTS = 200;
const BONUS: Record<Alert, number> = { GREAT: 40, OK: 20, BAD: 0 };

function alertFor(card: Card): Alert {
  if (card.isShown) return 'OK';
  const thirds = (3 * card.age) / card.duration;
  return thirds < 1 ? 'GREAT' : thirds < 2 ? 'OK' : 'BAD';
}

export function take(state: State, card: Card): GameEvent {
  const alert = alertFor(card);
  const consecutive = alert === state.alert ? state.streak : 0;
  const earned = Math.round((1 - card.age / card.duration) * MOST_POINTS) + BONUS[alert] * consecutive;
  const points = card.isShown ? 0 : earned;
  state.cards = state.cards.filter((other) => other !== card);
  state.points += points;
  state.alert = alert;
  state.streak = card.isShown ? 0 : consecutive + 1;
  state.tally.taken++;
  state.tally.bestStreak = Math.max(state.tally.bestStreak, alert === 'BAD' ? 1 : state.streak);
  if (card.kind === 'freeze') state.freeze = FREEZE_TICKS;
  if (card.kind === 'life') state.lives = Math.min(LIVES, state.lives + 1);
  return { type: 'taken', card, alert, points };
}

/** A wrong key or a lost card ends the streak, and counts against the letter that `card` wanted. */
export function slip(state: State, card: Card | undefined): void {
  state.alert = null;
  state.streak = 0;
  const wanted = card?.letters[card.typed];
  if (wanted) state.tally.missed[wanted] = (state.tally.missed[wanted] ?? 0) + 1;
}
