import { blankProgress, PROGRESS } from '../course/progress';
import { LESSON_SLOTS } from '../games/rain/game';
import { reportOf } from '../games/rain/rules/rules';
import { mergeProgress } from '../learning/progress';
import { saveOf } from '../records/records';
import type { Opened } from './open-assignment';

/**
 * Up to version 1 of a lesson's progress, Rain's figures were in its saved game alone, and an assignment of only Rain
 * kept the rest under the id of that game. This brings both into the progress.
 */
export async function carryOverRain({ id, steps, levels }: Opened['lesson']): Promise<void> {
  const save = saveOf(PROGRESS, id);
  const [stored, slot] = await Promise.all([save.read(), saveOf(LESSON_SLOTS, id).read()]);
  const [saved] = slot?.runs ?? [];
  if (!saved || stored?.seconds.rain !== undefined) return;
  const { state } = LESSON_SLOTS.game.save.format.read(saved);
  const { done, seconds, losses, tallies } = reportOf(state);
  const isAlone = steps.join() === 'rain';
  const rest = (isAlone ? await saveOf(PROGRESS, `${id}/${state.id}`).read() : stored) ?? blankProgress(id);
  const rain = {
    steps: { rain: { done, total: levels } },
    seconds: { rain: seconds },
    losses: { rain: losses },
  };
  const merged = mergeProgress(rest, { ...rest, ...rain, tallies, paces: [state.pace] });
  await save.write({ ...merged, runId: isAlone ? state.id : rest.runId });
}
