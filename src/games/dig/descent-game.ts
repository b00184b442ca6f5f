// Descent as `play/` runs it. Play stops at each floor's True Goal, so each floor is recorded as it is won.
import * as v from 'valibot';
import { count } from '../../core/schemas';
import { newId } from '../../platform/ids';
import type { Game } from '../../play/game';
import { slotKind } from '../../play/saved-runs';
import { asState } from '../../play/saving';
import { currentPlayer, loadStore, type Placing } from '../../records/records';
import { BOARD_ENTRIES, DIGGING, type Digging, isUrgent } from './digging';
import { depthOf, descentRules, type DescentState, startDescent } from './rules/descent';
import { DROP_SECONDS } from './view/drop';
import { FINALE_SECONDS } from './view/view';

const TABLE = 'descent';

export interface Descent extends Digging {
  setup: DescentState;
  state: DescentState;
  ending: Placing;
}

export function newDescent(): DescentState {
  return startDescent(newId());
}

/** The current player's deepest floor, or 0. */
export async function readDeepest(): Promise<number> {
  const store = await loadStore().catch(() => undefined);
  const [best] = (await store?.bestResults('dig', TABLE, 1, currentPlayer().id)) ?? [];
  return Number(best?.details.floor ?? 0);
}

const stateSchema = v.pipe(
  v.object({
    seed: v.string(),
    floor: v.pipe(count, v.minValue(1)),
    hintsLeft: count,
    ticksAbove: count,
    ...BOARD_ENTRIES,
  }),
  v.check((state) => state.cells.length === state.size ** 2 && state.at < state.cells.length),
);

const game: Game<Descent> = {
  ...DIGGING,
  rules: descentRules,
  isPlaying: ({ outcome }) => outcome === null,
  finaleSeconds: ({ state }) => (state.outcome === 'won' ? DROP_SECONDS : FINALE_SECONDS),
  save: {
    format: asState<Descent>(stateSchema),
    everySeconds: 2,
    isUrgent,
    // Hazards hit count before time, so that idling in a second tab wins back no life.
    progress: ({ floor, outcome, found }) => [floor, Number(outcome !== null), found.length],
    describe: ({ floor }) => `Descent on floor ${floor}`,
  },
  record({ state }, keep) {
    const { floor, seconds } = depthOf(state);
    const table = floor > 1 ? TABLE : null;
    return keep({
      game: 'dig',
      table,
      rank: [-floor, seconds],
      points: floor - 1,
      seconds,
      details: { floor },
    });
  },
};

export const DESCENT_SLOT = slotKind(game, 'dig/descent');
