// The Meanings deck: a card shows a meaning, and any part that has it takes the card.
import { lettersOf } from './letters';
import { hasLives, HOLD_TICKS } from './pace';
import { refillPile } from './pile';
import { take } from './scoring';
import type { Card, GameEvent, Prompt, State } from './types';
import { followTails, forgive, miss, pickedCard } from './typing';

/** Lists differ on a part's last vowels: "phon" and "phone", "bibl" and "biblio". */
const LAST_VOWELS = [...'aeiouy', 'ia', 'io', 'eo'];
/** A lost card comes back after this many others, while its answer is fresh. */
const CARDS_BEFORE_RETURN = 2;
const MOST_KEYS = 40;

export function promptOf({ prompts }: State, word: string | undefined): Prompt | undefined {
  return prompts.find((prompt) => prompt.word === word);
}

/** What longer answers add to this one, as "manu" does to "man". */
function endingsOf({ answers }: Prompt, answer: string): string[] {
  return answers.filter((other) => other.startsWith(answer)).map((other) => other.slice(answer.length));
}

/** What a child may go on to type once `answer` has taken its card. One who has read "vis, vid" types both. */
function tailsOf(prompt: Prompt, answer: string): string[] {
  const longer = endingsOf(prompt, answer).flatMap((ending) => LAST_VOWELS.map((vowels) => ending + vowels));
  const printed = prompt.label.split(',').map(lettersOf);
  return [...longer, ...printed.filter((form) => form !== answer)];
}

const claims = new WeakMap<Prompt, string[]>();

/** The keys that begin an answer, or go on with one after it has taken its card. */
function claimedKeys(prompt: Prompt): string[] {
  const keys = claims.get(prompt) ?? [
    ...new Set(prompt.answers.flatMap((answer) => [answer.charAt(0), ...endingsOf(prompt, answer).join('')])),
  ];
  claims.set(prompt, keys);
  return keys;
}

export function areConfusable(one: Prompt, other: Prompt): boolean {
  const claimed = claimedKeys(one);
  return one.clashes.includes(other.word) || claimedKeys(other).some((key) => claimed.includes(key));
}

/** The answer that the longest ending of `keys` begins, so that a child may start again at any key. */
function readKeys(cards: Card[], keys: string): { card: Card; answer: string; typed: string } | undefined {
  for (let typed = keys; typed; typed = typed.slice(1)) {
    for (const card of cards) {
      const begun = card.prompt?.answers.filter((answer) => answer.startsWith(typed)) ?? [];
      const answer = begun.includes(typed) ? typed : begun[0];
      if (answer) return { card, answer, typed };
    }
  }
}

export function answerKey(state: State, key: string): GameEvent | undefined {
  // Kept through the lock, or the end of an answer that was begun in it would be another MISS.
  state.keys = (state.keys + key).slice(-MOST_KEYS);
  if (state.lock > 0) return;
  const isForgiven = followTails(state, key) || state.hold > 0;
  const reading = readKeys(state.cards, state.keys);
  const picked = pickedCard(state);
  if (picked) picked.typed = 0;
  state.keys = reading?.typed ?? '';
  if (!reading) return isForgiven ? picked && { type: 'dropped' } : miss(state, undefined);
  const { card, answer, typed } = reading;
  state.tally.rightKeys++;
  card.letters = answer;
  card.typed = typed.length;
  if (typed !== answer || !card.prompt) return { type: 'typed', card };
  state.keys = '';
  forgive(state, tailsOf(card.prompt, answer));
  return take(state, card);
}

function teachAgain(state: State, { word }: Prompt): void {
  state.toLearn = [...state.toLearn.filter((other) => other !== word), word];
  // A step's pile holds each card that is still to be taken, and no other.
  if (state.isStep) return;
  if (state.pile.length <= CARDS_BEFORE_RETURN) refillPile(state);
  state.pile = state.pile.filter((other) => other !== word);
  state.pile.splice(CARDS_BEFORE_RETURN, 0, word);
}

/** The table waits while the answer is read, and copying it out is not punished. */
export function showLostAnswer(state: State, prompt: Prompt): void {
  teachAgain(state, prompt);
  if (state.isStep) state.pile.splice(CARDS_BEFORE_RETURN, 0, prompt.word);
  forgive(state, prompt.answers);
  state.hold = HOLD_TICKS;
}

/** With no lives a card stays or returns until it is taken, so a child who does not know it must be able to ask. */
export function askForAnswer(state: State): GameEvent | undefined {
  const [card] = state.cards;
  if (hasLives(state) || !card?.prompt || card.isShown) return;
  teachAgain(state, card.prompt);
  state.keys = '';
  Object.assign(card, { isShown: true, typed: 0, letters: card.prompt.answers[0] });
  return { type: 'shown', card };
}
