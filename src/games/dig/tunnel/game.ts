// Tunnel as `play/` runs it. Play stops at each word's True Goal. docs/formats/dig.md describes what it stores.
import * as v from 'valibot';
import { count } from '../../../core/schemas';
import { counted } from '../../../core/text';
import type { Game } from '../../../play/game';
import { slotKind } from '../../../play/saved-runs';
import { asState } from '../../../play/saving';
import type { Placing } from '../../../records/records';
import { pieceSchema } from '../../schemas';
import { BOARD_ENTRIES, isUrgent } from '../digging';
import { feedback } from '../feedback';
import type { Direction } from '../rules/grid';
import { type DigEvent, isPlainStep } from '../rules/rules';
import { DROP_SECONDS } from '../view/drop';
import {
  gemsWon,
  secondsTunneling,
  spelledSoFar,
  tunnelRules,
  type TunnelState,
  WORDS,
  wordsDug,
} from './rules/rules';

export interface Tunnel {
  setup: TunnelState;
  state: TunnelState;
  action: Direction;
  event: DigEvent;
  ending: Placing | undefined;
}

const puzzle = v.object({
  size: count,
  cells: BOARD_ENTRIES.cells,
  letters: v.string(),
  sum: v.array(pieceSchema),
  definition: v.string(),
  dangers: v.array(v.object({ cell: count, rule: v.string() })),
});
const schema = v.pipe(
  v.object({
    ...BOARD_ENTRIES,
    letters: v.string(),
    puzzles: v.array(puzzle),
    fromMemory: count,
    slips: v.pipe(v.array(count), v.minLength(1)),
    ticksAbove: count,
  }),
  v.check((state) => state.slips.length <= state.puzzles.length && state.at < state.cells.length),
  v.check((state) => [state, ...state.puzzles].every(({ size, cells }) => cells.length === size ** 2)),
);

const game: Game<Tunnel> = {
  rules: tunnelRules,
  isPlaying: ({ outcome }) => outcome === null,
  isQuiet: isPlainStep,
  actionsAtOnce: () => 1,
  finaleSeconds: () => DROP_SECONDS,
  feedback(event, state) {
    const { sounds = [] } = feedback(event, state);
    // Each letter rings a whole tone above the last.
    const rate = 2 ** (spelledSoFar(state).length / 6) / 1.5;
    return { sounds: event.type === 'dig' ? [...sounds, ['tap', { rate, volume: 0.6 }]] : sounds };
  },
  save: {
    format: asState<Tunnel>(schema),
    everySeconds: 5,
    isUrgent,
    // Slips count before time, so that idling in a second tab wins back no gem.
    progress: (state) => [state.slips.length, wordsDug(state), state.found.length, state.dug.length],
    describe: (state) => `Tunnel, with ${counted(wordsDug(state), 'word')} dug`,
  },
  async record({ state }, keep) {
    if (!tunnelRules.isOver(state)) return undefined;
    const [gems, seconds, points] = [gemsWon(state), secondsTunneling(state), wordsDug(state)];
    return keep({
      game: 'dig',
      table: points === WORDS ? 'tunnel' : null,
      rank: [-gems, seconds],
      points,
      seconds,
      details: { gems },
    });
  },
};

/** One for each lesson. */
export const TUNNEL_SLOTS = slotKind(game, 'dig/tunnel/');
