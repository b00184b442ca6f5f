import { seedRandom, shuffled } from '../../core/random';
import { replay, TICKS_PER_SECOND } from '../../core/rules';
import { afterFrame } from '../../platform/after-frame';
import { newId, randomSeed } from '../../platform/ids';
import { readSave, saveResult, writeSave } from '../../records/records';
import type { Placing } from '../../records/types';
import type { Choices } from './options';
import type { Deck } from './decks/deck';
import { accuracy, wordsPerMinute } from './rules/figures';
import { rules, RULES_VERSION } from './rules/rules';
import { secondsPlayed } from './rules/pace';
import type { Action, GameEvent, State } from './rules/types';
import { type SavedGame, savedGameSchema } from './saved-game';

/** A game in play, and its record. */
export interface Run {
  saveKey: string;
  saved: SavedGame;
  state: State;
  /** Actions that wait for the next tick. */
  pending: Action[];
}

/** More than most games deal, and few enough to save every second. */
const MOST_WORDS = 400;

export function startRun(saveKey: string, deck: Deck, { mode, untimed }: Choices): Run {
  const seed = randomSeed();
  const words = shuffled(seedRandom(seed), deck.words).slice(0, MOST_WORDS);
  // The field reports its true size before the first tick.
  const setup = { seed, mode, untimed, words, field: { width: 360, height: 360, textScale: 1 } };
  return {
    saveKey,
    saved: { version: RULES_VERSION, id: newId(), deck: deck.id, setup, log: [], tick: 0 },
    state: rules.start(setup),
    pending: [],
  };
}

export function saveRun({ saveKey, saved, state }: Run): void {
  if (!state.isOver) void writeSave(saveKey, saved);
}

export function stepRun(run: Run): GameEvent[] {
  const { saved, state } = run;
  const actions = run.pending.splice(0);
  for (const action of actions) saved.log.push([state.tick, action]);
  const events = rules.step(state, actions);
  saved.tick = state.tick;
  if (events.some(({ type }) => type === 'lost')) saveRun(run);
  else if (state.tick % TICKS_PER_SECOND === 0) afterFrame(() => saveRun(run));
  return events;
}

export async function finishRun({ saveKey, saved, state }: Run): Promise<Placing> {
  // Until the result is stored, the ended game stands in for it, and a reload cannot bring back its last life.
  void writeSave(saveKey, saved);
  const wasGivenUp = state.lives > 0 && state.points === 0;
  const seconds = secondsPlayed(state);
  const placing = await saveResult({
    id: saved.id,
    game: 'cards',
    table: state.untimed || wasGivenUp ? null : `${state.mode}/${saved.deck}`,
    rank: [-state.points, -seconds],
    points: state.points,
    seconds,
    details: {
      bestStreak: state.tally.bestStreak,
      accuracy: accuracy(state.tally),
      ...(state.mode === 'word' && { wordsPerMinute: wordsPerMinute(state.tally) }),
    },
  });
  if (placing.isStored) void writeSave(saveKey, null);
  return placing;
}

/** The game that was cut off, if there is one. */
export async function resumeRun(saveKey: string): Promise<Run | undefined> {
  const saved = await readSave(saveKey, savedGameSchema);
  if (!saved) return;
  const run = { saveKey, saved, state: replay(rules, saved.setup, saved.log, saved.tick), pending: [] };
  if (!run.state.isOver) return run;
  await finishRun(run);
}
