// Dig as `play/` runs it. docs/formats/dig.md describes what it stores.
import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../core/rules';
import { randomSeed } from '../../platform/ids';
import type { Game, KeepResult, RunFacts } from '../../play/game';
import { slotKind } from '../../play/saved-runs';
import { asReplay, migratedRun, replaySchema } from '../../play/saving';
import { type Kind, type NewResult, type Placing, saveResult } from '../../records/records';
import { DESCENT_SLOT } from './descent-game';
import { actionSchema, DIGGING, type Digging, isUrgent } from './digging';
import { GUIDE_SLOT } from './guide-game';
import {
  BOARD_NOTES,
  DAILY_WINS,
  noteBest,
  noteDailyWin,
  noteFirstMove,
  readDaily,
  readHistory,
} from './history';
import { OPTIONS } from './options';
import { BOARD_COUNT, boardFromSeed, type BoardId } from './rules/board';
import { writeGhost } from './rules/ghost';
import { fewestSteps, type Size, SIZES } from './rules/grid';
import { MODES, rules, secondsPlayed, type Setup, type State } from './rules/rules';
import { FINALE_SECONDS } from './view/view';
import { MODE_NAMES, timeText } from './wording';

export interface Ending {
  placing?: Placing;
  /** Why a win stays out of the top 10. */
  unranked?: 'ghost' | 'hint' | 'repeat';
  /** The board's best time before this game. */
  bestSeconds?: number;
  /** Given for a daily board. */
  streak?: number;
}

export interface Dig extends Digging {
  setup: Setup & {
    /** The day whose daily board this is. */
    day: number | null;
    /** Those to race: a challenger's and the player's own best. */
    ghosts: { challenge: string | null; best: string | null };
  };
  state: State;
  ending: Ending;
}

export function randomBoard(size: Size): BoardId {
  return boardFromSeed(randomSeed(), size);
}

export async function setUp(
  { board, mode, sonar }: Setup,
  day: number | null = null,
  challenge: string | null = null,
): Promise<Dig['setup']> {
  const { best } = await readHistory(board);
  return { board, mode, sonar, day, ghosts: { challenge, best: best?.ghost ?? null } };
}

/** It counts as a game, and ranks below any other result of that game. */
function unwon(seconds: number): Omit<NewResult, 'id' | 'trail'> {
  return { game: 'dig', table: null, rank: [Number.MAX_SAFE_INTEGER, 0], points: 0, seconds, details: {} };
}

/** Counts a game that the player gives up for another. What it has already recorded stays. */
export function recordGivenUp({ id, trail, playerId, state }: RunFacts<Digging>): void {
  if (!trail) void saveResult({ ...unwon(secondsPlayed(state)), id, trail }, playerId);
}

async function recordWin(run: RunFacts<Dig>, keep: KeepResult): Promise<Ending> {
  const { state, playerId } = run;
  const { board, mode, size, sonar, lives } = state;
  const { day, ghosts } = run.setup;
  const { first, best } = await readHistory(board, playerId);
  const seconds = secondsPlayed(state);
  let unranked: Ending['unranked'];
  if (ghosts.challenge || ghosts.best) unranked = 'ghost';
  else if (first !== run.id) unranked = 'repeat';
  else if (state.hinted) unranked = 'hint';
  const [placing] = await Promise.all([
    keep({
      game: 'dig',
      table: unranked ? null : `${mode}-${size}-${sonar ? 'on' : 'off'}`,
      rank: mode === 'normal' ? [-lives, seconds] : [seconds, 0],
      points: 1,
      seconds,
      details: { steps: state.moves.length, fewest: fewestSteps(state), ...(mode === 'normal' && { lives }) },
    }),
    seconds < (best?.seconds ?? Infinity) && noteBest(run, { seconds, ghost: writeGhost(state) }),
    day !== null && noteDailyWin(day, playerId),
  ]);
  const daily = day === null ? undefined : await readDaily(day, playerId);
  return { placing, unranked, bestSeconds: best?.seconds, streak: daily?.streak };
}

const boardNumber = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(BOARD_COUNT - 1));
const rulesSetup = v.object({
  board: v.object({ size: v.picklist(SIZES), number: boardNumber }),
  mode: v.picklist(MODES),
  sonar: v.boolean(),
});
const [day, ghost] = [v.nullable(v.number()), v.nullable(v.string())];
const savedSetup = v.object({
  ...rulesSetup.entries,
  day,
  ghosts: v.object({ challenge: ghost, best: ghost }),
});

const version1 = v.pipe(
  v.object({
    version: v.literal(1),
    id: v.string(),
    day,
    rival: ghost,
    best: ghost,
    ...replaySchema(rulesSetup, actionSchema).entries,
  }),
  v.transform(({ id, setup, rival, best, log, tick, ...saved }) =>
    migratedRun(id, tick, {
      setup: { ...setup, day: saved.day, ghosts: { challenge: rival, best } },
      log,
      tick,
    }),
  ),
);

const game: Game<Dig> = {
  ...DIGGING,
  rules,
  finaleSeconds: () => FINALE_SECONDS,
  save: {
    format: asReplay<Dig>(rules, replaySchema(savedSetup, actionSchema), TICKS_PER_SECOND),
    older: version1,
    everySeconds: 0.5,
    isUrgent,
    describe: (state) => `Dig in ${MODE_NAMES[state.mode]} at ${timeText(secondsPlayed(state))}`,
  },
  remember: (_event, run) => void (run.state.moves.length === 1 && noteFirstMove(run)),
  async record(run, keep) {
    void noteFirstMove(run);
    return run.state.outcome === 'won'
      ? recordWin(run, keep)
      : { placing: await keep(unwon(secondsPlayed(run.state))) };
  },
};

export const SLOT = slotKind(game, 'dig/game');

export const KINDS: Kind[] = [SLOT, DESCENT_SLOT, GUIDE_SLOT, OPTIONS, BOARD_NOTES, DAILY_WINS];
