// Rain as `play/` runs it. docs/formats/rain.md describes what it stores.
import { counted } from '../../core/text';
import type { Game } from '../../play/game';
import { slotKind } from '../../play/saved-runs';
import { asState } from '../../play/saving';
import { type Kind, loadStore, type Placing } from '../../records/records';
import { feedbackOf } from './feedback';
import { DRAWN_ROOTS, EARLIER_ROOTS, LEVELS, noteDrawnRoot, noteLevel } from './history';
import { CHOICES, UNLOCKS_SEEN } from './looks/choices';
import { upToFirstPress } from './input/controls';
import { OPTIONS } from './options';
import type { Action } from './rules/level';
import {
  accuracyOf,
  pointsOf,
  progressOf,
  type RainEvent,
  reportOf,
  rules,
  sightOf,
  type State,
  wonLevels,
} from './rules/rules';
import { FULL_BUCKET } from './rules/tuning';
import { stateSchema, version1 } from './schema';

export interface Rain {
  setup: State;
  state: State;
  action: Action;
  event: RainEvent;
  ending: Placing;
}

const THUNDER_SECONDS = 2.5;
const DRIZZLE_SECONDS = 1;

const rankOf = (state: State): [number, number] => [0 - pointsOf(state), 0 - accuracyOf(state)];

/** A game stays its player's best from level to level, but only the win that made it so sets a record. */
async function hasJustSetRecord(state: State, playerId: string): Promise<boolean> {
  const { pace, finishedLevels } = state;
  const wins = finishedLevels.map(({ isWon }) => isWon);
  if (!wins.at(-1)) return false;
  const untilWinBefore = finishedLevels.slice(0, wins.slice(0, -1).lastIndexOf(true) + 1);
  const [points, accuracy] = rankOf({ ...state, finishedLevels: untilWinBefore });
  const [, beaten] = await (await loadStore()).bestResults('rain', pace, 2, playerId);
  return !!beaten && (points - beaten.rank[0] || accuracy - beaten.rank[1]) >= 0;
}

/** Only the standard game enters the top 10, and uses up parts. */
function rainGame(name: string, isStandard = false): Game<Rain> {
  return {
    rules,
    feedback: (event, state) =>
      feedbackOf(event, sightOf(state).streak, `Bucket ${event.play.water} of ${FULL_BUCKET}.`),
    isPlaying: ({ stage }) => stage.name === 'playing',
    actionsAtOnce: upToFirstPress,
    finaleSeconds: ({ state }) => (state.finishedLevels.at(-1)?.isWon ? THUNDER_SECONDS : DRIZZLE_SECONDS),
    save: {
      format: asState<Rain>(stateSchema),
      storedAs: { part: 'root' },
      older: version1,
      everySeconds: 2,
      isUrgent: (event) => event.type === 'landed' && event.isCaught,
      progress: progressOf,
      describe: (state) => `${name} at level ${state.level}, with ${counted(pointsOf(state), 'point')}`,
    },
    remember(event, run) {
      if (isStandard && event.type === 'began') noteDrawnRoot(run);
    },
    /** Adds the level to its root's record, and updates the game's one row. */
    async record(run, keep) {
      const state = { ...run.state };
      noteLevel(run);
      const placing = await keep({
        game: 'rain',
        table: isStandard && pointsOf(state) > 0 ? state.pace : null,
        rank: rankOf(state),
        // Not those of levels that were won on another device, which has counted them.
        points: FULL_BUCKET * wonLevels(state).filter(({ right }) => right > 0).length,
        seconds: reportOf(state).seconds,
        details: { accuracy: Math.round(accuracyOf(state) * 100), levels: wonLevels(state).length },
      });
      return { ...placing, isRecord: placing.isRecord && (await hasJustSetRecord(state, run.playerId)) };
    },
  };
}

// Each pace, and each assignment, has a slot of its own, so switching loses nothing.
export const STANDARD_SLOTS = slotKind(rainGame('Greek & Latin Rain', true), 'rain/game/');
export const PRACTICE_SLOTS = slotKind(rainGame('Practice'), 'rain/practice/');
export const LESSON_SLOTS = slotKind(rainGame('A lesson'), 'rain/lesson/');
export const LIST_SLOTS = slotKind(rainGame('A teacher’s list'), 'rain/list/');
export const UNIT_SLOTS = slotKind(rainGame('A unit of the Journey'), 'rain/unit/');

export const KINDS: Kind[] = [
  STANDARD_SLOTS,
  PRACTICE_SLOTS,
  LESSON_SLOTS,
  LIST_SLOTS,
  UNIT_SLOTS,
  OPTIONS,
  LEVELS,
  DRAWN_ROOTS,
  EARLIER_ROOTS,
  CHOICES,
  UNLOCKS_SEEN,
];
