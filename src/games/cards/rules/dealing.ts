import { nextInt, shuffled } from '../../../core/random';
import { lettersOf } from './letters';
import { drawWait, LIVES, secondsPlayed, SHORT_WAIT_TICKS } from './pace';
import { SPECIAL_CARDS } from './picture-words';
import type { Card, Kind, State } from './types';

const FIRST_FREEZE_SECONDS = 15;

/** Of 60 cards, 3 freeze and 2 give a life. */
function drawKind(state: State): Kind {
  if (state.untimed) return 'plain';
  const lot = nextInt(state.random, 0, 59);
  if (lot < 3) return secondsPlayed(state) >= FIRST_FREEZE_SECONDS ? 'freeze' : 'plain';
  return lot < 5 && state.lives < LIVES ? 'life' : 'plain';
}

/** No word returns until the pile has none left with a free first letter. */
function drawWord(state: State, isFree: (word: string) => boolean): string | undefined {
  if (!state.pile.some(isFree)) {
    const dealt = state.words.filter((word) => !state.pile.includes(word));
    state.pile.push(...shuffled(state.random, dealt));
  }
  return state.pile.splice(state.pile.findIndex(isFree), 1)[0];
}

function drawCard(state: State): Card | undefined {
  const isFree = (word: string): boolean =>
    !state.cards.some((card) => card.letters[0] === lettersOf(word)[0]);
  if (!state.words.some(isFree)) return;
  const kind = drawKind(state);
  const special = kind === 'plain' ? undefined : SPECIAL_CARDS[kind].words.find(isFree);
  const word = special ?? drawWord(state, isFree) ?? '';
  return {
    id: ++state.dealt,
    kind: special ? kind : 'plain',
    word,
    letters: lettersOf(word),
    typed: 0,
    y: 0,
    age: 0,
    duration: 0,
  };
}

/** Counts down to the next card, and then has it wait for a seat. */
export function deal(state: State): void {
  if (state.waiting.length > 0 || (state.untimed && state.cards.length > 0)) return;
  const isIdle = state.cards.length === 0 && (state.untimed || state.mode === 'word');
  state.wait = Math.min(state.wait, isIdle ? SHORT_WAIT_TICKS : Infinity) - 1;
  if (state.wait > 0) return;
  const card = drawCard(state);
  if (card) state.waiting.push(card);
  state.wait = card ? drawWait(state, card) : SHORT_WAIT_TICKS;
}
