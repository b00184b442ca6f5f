// Which of a lesson's steps comes next, and which may be opened.
import { isDone, type Lesson } from './lesson';
import type { LessonProgress } from './progress';

/** After this many, a step no longer stands between a student and those after it. */
const MOST_LOSSES = 3;

type Steps = Pick<Lesson, 'kind' | 'steps'>;

/** The first unfinished step that follows this one. */
export function stepAfter({ steps }: Steps, progress: LessonProgress, step: string): string | undefined {
  return steps.slice(steps.indexOf(step) + 1).find((later) => !isDone(progress.steps[later]));
}

/** A Check that is under way comes first, and a graded one shuts the other steps, as they would show its answers. */
function isMidCheck({ steps: { check } }: LessonProgress): boolean {
  return check !== undefined && check.done > 0 && !isDone(check);
}

/** In the Journey, a step that she chose to pass over does not call her back. */
export function nextStep(lesson: Steps, progress: LessonProgress): string | undefined {
  if (isMidCheck(progress)) return 'check';
  const finished = lesson.steps.map((step) => isDone(progress.steps[step]));
  return lesson.steps[
    lesson.kind === 'assignment' ? finished.indexOf(false) : finished.lastIndexOf(true) + 1
  ];
}

/** Only an assignment keeps to its order. */
export function mayOpen(lesson: Steps, progress: LessonProgress, step: string): boolean {
  if (!lesson.steps.includes(step)) return false;
  if (lesson.kind !== 'assignment') return true;
  if (isMidCheck(progress)) return step === 'check';
  const isPassed = (id: string): boolean =>
    isDone(progress.steps[id]) || (progress.losses[id] ?? 0) >= MOST_LOSSES;
  const before = lesson.steps.slice(0, lesson.steps.indexOf(step));
  return isDone(progress.steps[step]) || before.every(isPassed);
}
