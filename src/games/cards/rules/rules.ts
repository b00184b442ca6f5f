import { seedRandom } from '../../../core/random';
import type { Rules } from '../../../core/rules';
import { deal } from './dealing';
import { answerKey, askForAnswer, showLostAnswer } from './meanings';
import { LIVES, SHORT_WAIT_TICKS, UNTIMED_CARDS } from './pace';
import { slip } from './scoring';
import { resize, seatWaitingCard } from './seating';
import type { Action, GameEvent, Setup, State } from './types';
import { dropPick, forgive, pressKey } from './typing';

function start({ edition, seed, mode, untimed, words, prompts = [], hasNotes = false, field }: Setup): State {
  return {
    edition: edition ?? 1,
    tick: 0,
    random: seedRandom(seed),
    mode,
    untimed,
    field,
    words,
    prompts,
    hasNotes,
    pile: [],
    dealt: 0,
    cards: [],
    waiting: [],
    wait: SHORT_WAIT_TICKS,
    lock: 0,
    freeze: 0,
    hold: 0,
    lives: LIVES,
    points: 0,
    alert: null,
    streak: 0,
    tails: [],
    grace: 0,
    keys: '',
    toLearn: [],
    tally: { taken: 0, bestStreak: 0, rightKeys: 0, wrongKeys: 0, busyTicks: 0, missed: {} },
    isOver: false,
  };
}

function act(state: State, action: Action): GameEvent | undefined {
  if (action === 'drop') return dropPick(state);
  if (action === 'show') return askForAnswer(state);
  if (action === 'quit') state.isOver = true;
  else if ('key' in action) return (state.mode === 'meaning' ? answerKey : pressKey)(state, action.key);
  else resize(state, action);
}

function moveCards(state: State, events: GameEvent[]): void {
  for (const card of state.cards) {
    if (++card.age < card.duration) continue;
    state.cards = state.cards.filter((other) => other !== card);
    if (card.prompt) showLostAnswer(state, card.prompt);
    else if (card.typed > 0) forgive(state, [card.letters.slice(card.typed)]);
    if (card.kind === 'plain') {
      state.lives = Math.max(0, state.lives - 1);
      slip(state, card);
    }
    events.push({ type: card.kind === 'plain' ? 'lost' : 'passed', card });
  }
}

function step(state: State, actions: readonly Action[]): GameEvent[] {
  if (state.isOver) return [];
  const events = actions.flatMap((action) => act(state, action) ?? []);
  state.tick++;
  if (state.cards.length > 0) state.tally.busyTicks++;
  if (state.lock > 0) state.lock--;
  if (state.edition > 1 && state.grace > 0 && --state.grace === 0) state.tails = [];
  if (state.hold > 0) state.hold--;
  else if (state.freeze > 0) state.freeze--;
  else {
    if (!state.untimed) moveCards(state, events);
    deal(state);
    seatWaitingCard(state, events);
  }
  state.isOver ||= state.lives === 0 || (state.untimed && state.tally.taken === UNTIMED_CARDS);
  if (state.isOver) events.push({ type: 'over' });
  return events;
}

export const rules: Rules<Setup, State, Action, GameEvent> = {
  start,
  step,
  isOver: (state) => state.isOver,
};
