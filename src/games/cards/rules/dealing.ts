import { nextInt } from '../../../core/random';
import { lettersOf } from './letters';
import { areConfusable, promptOf } from './meanings';
import { drawWait, hasLives, LIVES, secondsPlayed, SHORT_WAIT_TICKS } from './pace';
import { SPECIAL_CARDS } from './picture-words';
import { drawWord } from './pile';
import type { Card, CardKind, State } from './types';

const FIRST_FREEZE_SECONDS = 15;

/** Of 60 cards, 3 freeze and 2 give a life. */
function drawKind(state: State): CardKind {
  if (!hasLives(state)) return 'plain';
  const lot = nextInt(state.random, 0, 59);
  if (lot < 3) return secondsPlayed(state) >= FIRST_FREEZE_SECONDS ? 'freeze' : 'plain';
  return lot < 5 && state.lives < LIVES ? 'life' : 'plain';
}

/** Whether a word can join the table with no doubt about which card a key is for. */
export function canJoin(state: State, word: string): boolean {
  const prompt = promptOf(state, word);
  return !state.cards.some((card) =>
    prompt && card.prompt ? areConfusable(prompt, card.prompt) : card.letters[0] === lettersOf(word)[0],
  );
}

function drawCard(state: State): Card | undefined {
  const isFree = (word: string): boolean => canJoin(state, word);
  if (!(state.isStep ? state.pile : state.words).some(isFree)) return;
  const kind = drawKind(state);
  // In Meanings, "life" would read as a meaning, so a special card is a prompt like any other.
  const special =
    kind === 'plain' || state.mode === 'meaning' ? undefined : SPECIAL_CARDS[kind].words.find(isFree);
  const word = special ?? drawWord(state, isFree) ?? '';
  const prompt = promptOf(state, word);
  return {
    id: ++state.dealt,
    kind: special || prompt ? kind : 'plain',
    word,
    letters: prompt?.answers[0] ?? lettersOf(word),
    typed: 0,
    y: 0,
    age: 0,
    duration: 0,
    ...(prompt && { prompt }),
  };
}

/** Counts down to the next card, and then has it wait for a seat. */
export function deal(state: State): void {
  if (state.waiting.length > 0 || (state.untimed && state.cards.length > 0)) return;
  const isIdle = state.cards.length === 0 && (state.untimed || state.mode !== 'letter');
  state.wait = Math.min(state.wait, isIdle ? SHORT_WAIT_TICKS : Infinity) - 1;
  if (state.wait > 0) return;
  const card = drawCard(state);
  if (card) state.waiting.push(card);
  state.wait = card ? drawWait(state, card) : SHORT_WAIT_TICKS;
}
