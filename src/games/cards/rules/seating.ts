import { nextInt } from '../../../core/random';
import { cardSize, type Table } from './card-size';
import { ticksToCross } from './pace';
import type { Card, FieldSize, GameEvent, State } from './types';

const TOP = 40;
const BOTTOM = 80;
const GAP = 6;
const TRIES_A_TICK = 6;

/** A card's left edge, `ahead` ticks from now. */
export function leftOf(card: Card, field: FieldSize, ahead = 0): number {
  return ((card.age + ahead) / card.duration) * field.width;
}

/** Later cards are faster, so two in a row must stay apart until one of them has left. */
function wouldTouch(one: Card, other: Card, table: Table): boolean {
  const { field } = table;
  const together = Math.min(one.duration - one.age, other.duration - other.age);
  function isClearOf(first: Card, second: Card): boolean {
    const { width, height } = cardSize(first.word, table);
    const staysBehind = [0, together].every(
      (ahead) => leftOf(first, field, ahead) + width + GAP <= leftOf(second, field, ahead),
    );
    return staysBehind || first.y + height + GAP <= second.y;
  }
  return !isClearOf(one, other) && !isClearOf(other, one);
}

function lowestY(card: Card, table: Table): number {
  const margin = Math.max(BOTTOM, cardSize(card.word, table).height + GAP);
  return Math.max(TOP, Math.floor(table.field.height - margin));
}

function hasRoom(state: State, card: Card): boolean {
  return !state.cards.some((other) => wouldTouch(card, other, state));
}

/** Puts the first waiting card on the table, if there is room. */
export function seatWaitingCard(state: State, events: GameEvent[]): void {
  const card = state.waiting[0];
  if (!card) return;
  if (card.age === 0) card.duration = ticksToCross(state, card);
  for (let tries = 0; tries < TRIES_A_TICK; tries++) {
    card.y = nextInt(state.random, TOP, lowestY(card, state));
    if (!hasRoom(state, card)) continue;
    state.waiting.shift();
    state.cards.push(card);
    events.push({ type: 'dealt', card });
    return;
  }
}

/** Cards keep their share of the way across and down. One that no longer fits waits for room. */
export function resize(state: State, field: FieldSize): void {
  const before = { ...state };
  const pickedFirst = state.cards.sort((one, other) => other.typed - one.typed);
  state.field = field;
  state.cards = [];
  for (const card of pickedFirst) {
    const share = (card.y - TOP) / Math.max(1, lowestY(card, before) - TOP);
    card.y = Math.round(TOP + share * (lowestY(card, state) - TOP));
    (hasRoom(state, card) ? state.cards : state.waiting).push(card);
  }
  state.cards.sort((one, other) => one.id - other.id);
}
