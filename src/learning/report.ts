import type { Lesson, LessonReport, Progress, Step } from './lesson';
import { PACES } from './paces';
import { reportOf, type State } from '../games/rain/rules/rules';
import { byPart, isDone, type Work } from './progress';

/** The one kind of assignment that the first release had. It can be played again, each game as a go of its own. */
export function isRainAlone({ steps }: Lesson): boolean {
  return steps.length === 1 && steps[0] === 'rain';
}

/** While it is, the other steps are shut: they would show the answers. */
export function isCheckUnderWay({ progress: { check } }: LessonReport): boolean {
  return check !== undefined && check.done > 0 && !isDone(check);
}

/** How an assignment stands, given its game of Rain and the rest of its work. */
export function lessonReport(lesson: Lesson, game: State, work: Work, wordsToBuild: number): LessonReport {
  const rain = reportOf(game);
  const { length } = lesson.studied;
  const counted = (step: Step, total: number): Progress => ({
    done: Math.min(total, work.progress[step]?.done ?? 0),
    total,
  });
  const progress = {
    meet: counted('meet', length),
    rain: { done: rain.levelsCleared, total: lesson.levels },
    build: counted('build', wordsToBuild),
    check: counted('check', 2 * length),
  };
  // A game from the first release has no work beside it.
  const played =
    work.paces.length > 0 ? work.paces : [game.finishedLevels.length > 0 ? game.pace : lesson.pace];
  return {
    ...rain,
    runId: isRainAlone(lesson) ? game.id : work.runId,
    seconds: Object.values(work.seconds).reduce((sum, seconds) => sum + seconds, rain.seconds),
    pace: PACES.filter((pace) => played.includes(pace)).at(-1) ?? lesson.pace,
    progress: Object.fromEntries(lesson.steps.map((step) => [step, progress[step]])),
    hints: work.hints,
    answers: isDone(progress.check)
      ? byPart(work.sitting.answers, ({ kind, isRight }) => ({ kind, isRight }))
      : {},
  };
}
