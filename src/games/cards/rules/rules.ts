import { seedRandom } from '../../../core/random';
import type { Rules } from '../../../core/rules';
import type { Pace } from '../../../learning/lesson';
import { deal } from './dealing';
import { answerKey, askForAnswer, showLostAnswer } from './meanings';
import { hasLives, LIVES, paceOf, SHORT_WAIT_TICKS, UNTIMED_CARDS } from './pace';
import { stepPile } from './pile';
import { slip } from './scoring';
import { resize, seatWaitingCard } from './seating';
import type { Action, GameEvent, Setup, State } from './types';
import { dropPick, forgive, pressKey } from './typing';

function start(setup: Setup): State {
  const {
    edition,
    seed,
    mode,
    untimed,
    words,
    prompts = [],
    hasNotes = false,
    isStep = false,
    field,
  } = setup;
  const random = seedRandom(seed);
  const pile = isStep ? stepPile(random, words) : [];
  return {
    edition: edition ?? 1,
    tick: 0,
    random,
    mode,
    isStep,
    untimed,
    isGentle: false,
    wasEased: untimed,
    goal: isStep ? pile.length : UNTIMED_CARDS,
    field,
    words,
    prompts,
    hasNotes,
    pile,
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

/** The cards on the table are dealt again, at the new pace. */
function changePace(state: State, pace: Pace): void {
  if (pace === paceOf(state)) return;
  state.pile.unshift(...[...state.cards, ...state.waiting].map(({ word }) => word));
  Object.assign(state, {
    untimed: pace === 'untimed',
    isGentle: pace === 'gentle',
    cards: [],
    waiting: [],
    lock: 0,
  });
  state.wasEased ||= pace !== 'standard';
}

function act(state: State, action: Action): GameEvent | undefined {
  if (action === 'drop') return dropPick(state);
  if (action === 'show') return askForAnswer(state);
  if (action === 'quit') state.isOver = true;
  else if ('key' in action) return (state.mode === 'meaning' ? answerKey : pressKey)(state, action.key);
  else if ('pace' in action) changePace(state, action.pace);
  else resize(state, action);
}

function moveCards(state: State, events: GameEvent[]): void {
  for (const card of state.cards) {
    if (++card.age < card.duration) continue;
    state.cards = state.cards.filter((other) => other !== card);
    if (card.prompt) showLostAnswer(state, card.prompt);
    else if (card.typed > 0) forgive(state, [card.letters.slice(card.typed)]);
    if (card.kind === 'plain') {
      if (!state.isStep) state.lives = Math.max(0, state.lives - 1);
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
  state.isOver ||= state.lives === 0 || (!hasLives(state) && state.tally.taken === state.goal);
  if (state.isOver) events.push({ type: 'over' });
  return events;
}

export const rules: Rules<Setup, State, Action, GameEvent> = {
  start,
  step,
  isOver: (state) => state.isOver,
};
