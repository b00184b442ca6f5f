import { newId, randomSeed } from '../../platform/ids';
import { saveResult } from '../../records/records';
import type { Placing } from '../../records/types';
import { noteDailyWin, noteEnd, noteFirstMove, readDaily, readHistory, wentFurther } from './history';
import { boardFromSeed, type BoardId } from './rules/board';
import { secondsPlayed, type Setup, type State } from './rules/rules';
import { fewestSteps, type Size } from './rules/grid';
import { writeGhost } from './rules/ghost';
import { type Attempt, clearAttempt, readAttempt, readOptions, writeOptions } from './options';

export function randomBoard(size: Size): BoardId {
  return boardFromSeed(randomSeed(), size);
}

export async function beginAttempt(
  setup: Setup,
  day: number | null = null,
  rival: string | null = null,
): Promise<Attempt> {
  const { best } = await readHistory(setup.board);
  return { version: 1, id: newId(), setup, day, rival, best: best?.run ?? null, log: [], tick: 0 };
}

/** The attempt itself, or the same one as another tab has played it on, or nothing if that tab has ended it. */
export async function latestOf(attempt: Attempt): Promise<Attempt | undefined> {
  const saved = await readAttempt();
  const isAhead =
    saved?.id === attempt.id && (saved.tick > attempt.tick || saved.log.length > attempt.log.length);
  const latest = isAhead ? saved : attempt;
  if (!(await wentFurther(latest))) return latest;
  await clearAttempt(attempt.id);
  return undefined;
}

export interface Ending {
  placing?: Placing;
  /** Why a win stays out of the top 10. */
  unranked?: 'ghost' | 'hint' | 'repeat';
  /** The board's best time before this attempt. */
  bestSeconds?: number;
  /** Given for a daily board. */
  streak?: number;
}

async function recordWin(attempt: Attempt, state: State): Promise<Ending> {
  const { board, mode, size, sonar, lives } = state;
  const { first, best } = await readHistory(board);
  const seconds = secondsPlayed(state);
  let unranked: Ending['unranked'];
  if (attempt.rival || attempt.best) unranked = 'ghost';
  else if (first !== attempt.id) unranked = 'repeat';
  else if (state.hinted) unranked = 'hint';
  const [placing] = await Promise.all([
    saveResult({
      id: attempt.id,
      game: 'dig',
      table: unranked ? null : `${mode}-${size}-${sonar ? 'on' : 'off'}`,
      rank: mode === 'normal' ? [-lives, seconds] : [seconds, 0],
      points: 1,
      seconds,
      details: { steps: state.moves.length, fewest: fewestSteps(state), ...(mode === 'normal' && { lives }) },
    }),
    noteEnd(attempt, best && best.seconds <= seconds ? undefined : { seconds, run: writeGhost(state) }),
    attempt.day !== null && noteDailyWin(attempt.day),
  ]);
  const daily = attempt.day === null ? undefined : await readDaily(attempt.day);
  return { placing, unranked, bestSeconds: best?.seconds, streak: daily?.streak };
}

/** Records a finished game. Doing so again, as after a crash halfway, changes nothing. */
export async function endAttempt(attempt: Attempt, state: State): Promise<Ending> {
  await noteFirstMove(attempt);
  const ending = await (state.outcome === 'won' ? recordWin(attempt, state) : noteEnd(attempt));
  const options = await readOptions();
  if (state.sonar && !options.taught) await writeOptions({ ...options, taught: true });
  await clearAttempt(attempt.id);
  return ending ?? {};
}
