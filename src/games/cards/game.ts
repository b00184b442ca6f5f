// Card Rush as `play/` runs it. docs/formats/cards.md describes what it stores.
import * as v from 'valibot';
import { seedRandom, shuffled } from '../../core/random';
import { TICKS_PER_SECOND } from '../../core/rules';
import { counted } from '../../core/text';
import { PACES } from '../../learning/paces';
import { randomSeed } from '../../platform/ids';
import type { Game } from '../../play/game';
import { slotKind } from '../../play/saved-runs';
import { asReplay, migratedRun, replaySchema } from '../../play/saving';
import type { Kind, Placing } from '../../records/records';
import { fieldSchema } from '../schemas';
import type { Deck } from './decks/deck';
import { feedback } from './feedback';
import { type CardOptions, OPTIONS } from './options';
import { accuracy, wordsPerMinute } from './rules/figures';
import { HOLD_TICKS, secondsPlayed } from './rules/pace';
import { rules } from './rules/rules';
import type { Action, GameEvent, Setup, State } from './rules/types';

export interface Cards {
  setup: Setup & { deck: string };
  state: State;
  action: Action;
  event: GameEvent;
  ending: Placing | undefined;
}

/** More than most games deal, and few enough to save every second. */
const MOST_WORDS = 400;
/** The last effects play out, and a child stops typing, before the summary comes. */
const FINALE_SECONDS = 1.1;

/** A game takes its own copy of its words, and so outlives any change to its deck. */
export function setUp(deck: Deck, { mode, untimed }: Pick<CardOptions, 'mode' | 'untimed'>): Cards['setup'] {
  const seed = randomSeed();
  const words = shuffled(seedRandom(seed), deck.words).slice(0, MOST_WORDS);
  const { id, prompts, hasNotes } = deck;
  return {
    edition: 2,
    deck: id,
    seed,
    untimed,
    words,
    ...(prompts ? { mode: 'meaning', prompts } : { mode, hasNotes }),
    // The field reports its true size before the first tick.
    field: { width: 360, height: 360, textScale: 1 },
  };
}

// Keys come first: a log is thousands of them, and each option that fails costs time.
const action = v.union([
  v.object({ key: v.string() }),
  v.picklist(['drop', 'show', 'quit']),
  fieldSchema,
  v.object({ pace: v.picklist(PACES) }),
]);
const prompt = v.object({
  word: v.string(),
  picture: v.string(),
  kind: v.picklist(['prefix', 'root', 'suffix']),
  label: v.string(),
  answers: v.pipe(v.array(v.string()), v.minLength(1)),
  clashes: v.array(v.string()),
});
const rulesSetup = v.object({
  edition: v.optional(v.literal(2)),
  seed: v.number(),
  mode: v.picklist(['letter', 'word', 'meaning']),
  untimed: v.boolean(),
  words: v.pipe(v.array(v.string()), v.minLength(1)),
  prompts: v.optional(v.array(prompt)),
  hasNotes: v.optional(v.boolean()),
  isStep: v.optional(v.boolean()),
  field: fieldSchema,
});

const version1 = v.pipe(
  v.object({
    version: v.literal(1),
    id: v.string(),
    deck: v.string(),
    ...replaySchema(rulesSetup, action).entries,
  }),
  v.transform(({ id, deck, setup, log, tick }) =>
    migratedRun(id, tick, { setup: { ...setup, deck }, log, tick }),
  ),
);

const game: Game<Cards> = {
  rules,
  feedback,
  isQuiet: ({ type }, { untimed }) => type === 'dealt' && !untimed,
  finaleSeconds({ log, state }) {
    if (log.at(-1)?.[1] === 'quit') return 0;
    return state.hold > 0 ? HOLD_TICKS / TICKS_PER_SECOND : FINALE_SECONDS;
  },
  save: {
    format: asReplay<Cards>(
      rules,
      replaySchema(v.object({ ...rulesSetup.entries, deck: v.string() }), action),
    ),
    older: version1,
    isUrgent: ({ type }) => type === 'lost',
    describe: ({ points }) => `Card Rush at ${counted(points, 'point')}`,
  },
  async record({ setup, state }, keep) {
    // With no clock every card is GREAT, so such points would swamp the top 10 and the lifetime total.
    if (state.wasEased) return undefined;
    const seconds = secondsPlayed(state);
    return keep({
      game: 'cards',
      table: state.points === 0 ? null : `${state.mode}/${setup.deck}`,
      rank: [-state.points, -seconds],
      points: state.points,
      seconds,
      details: {
        bestStreak: state.tally.bestStreak,
        accuracy: accuracy(state.tally),
        ...(state.mode === 'word' && { wordsPerMinute: wordsPerMinute(state.tally) }),
      },
    });
  },
};

export const SLOT = slotKind(game, 'cards/game');
/** One for each teacher's deck. */
export const DECK_SLOTS = slotKind(game, 'cards/game/');
/** One for each lesson. */
export const STEP_SLOTS = slotKind(game, 'cards/step/');

export const KINDS: Kind[] = [SLOT, DECK_SLOTS, STEP_SLOTS, OPTIONS];
