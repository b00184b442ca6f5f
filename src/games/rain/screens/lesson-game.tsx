import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useOptions } from '../../../play/hooks';
import { NewGameButton } from '../../../play/notices';
import type { Lesson, LessonReport } from '../../../words/lesson';
import type { LessonProps } from '../../listing';
import { earnsSummary, goOn, lessonCourse, restart, showSummary, useCourse } from '../course';
import { OPTIONS } from '../options';
import { reportOf, type State } from '../rules/rules';
import { PlayScreen } from './play-screen';

function lessonReport({ rounds }: Lesson, state: State): LessonReport {
  const report = reportOf(state);
  const progress = { rain: { done: report.roundsCleared, total: rounds } };
  return { ...report, runId: state.id, pace: state.pace, progress, hints: {}, answers: {} };
}

/** Rain with a teacher's roots, and no way through to anything else. */
export function LessonGame({ lesson, owner, onReport, ending }: LessonProps): VNode | undefined {
  const options = useOptions(OPTIONS);
  const course = lessonCourse(lesson);
  const slot = useCourse(course);
  const run = slot?.run.value;
  useLayoutEffect(
    () => run && onReport(lessonReport(lesson, run.state)),
    [run, run?.state.finishedLevels.length],
  );
  if (!slot || !run || !options) return;
  const { state } = run;
  return (
    <PlayScreen
      {...{ course, slot, run, options, owner }}
      controls={
        state.finishedLevels.length > 0 && (
          <button class="button" onClick={() => showSummary(slot, state)}>
            Finish now
          </button>
        )
      }
      ending={
        state.stage.name === 'summary' && (
          <>
            {ending(lessonReport(lesson, state))}
            {earnsSummary(course, state) ? (
              <NewGameButton
                warning="Hand in your code first: a new game makes a new one."
                confirm="Start at level 1"
                onConfirm={() => restart(course, slot)}
              />
            ) : (
              <button class="button" onClick={() => goOn(course, slot, state)}>
                Keep playing
              </button>
            )}
          </>
        )
      }
    />
  );
}
