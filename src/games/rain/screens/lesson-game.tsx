import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Lesson, LessonReport } from '../../../words/lesson';
import type { LessonProps } from '../../listing';
import { earnsSummary, lessonCourse } from '../course';
import { reportOf, type State } from '../rules/rules';
import { PlayScreen } from './play-screen';
import { RestartButton } from './restart-button';
import { useGame } from './use-game';
import { usePreferences } from './use-preferences';

function lessonReport({ rounds }: Lesson, game: State): LessonReport {
  const report = reportOf(game);
  const progress = { rain: { done: report.roundsCleared, total: rounds } };
  return { ...report, runId: game.id, pace: game.pace, progress, hints: {}, answers: {} };
}

/** Rain with a teacher's roots, and no way through to anything else. */
export function LessonGame({ lesson, owner, onReport, ending }: LessonProps): VNode | null {
  const preferences = usePreferences();
  const hand = useGame(lessonCourse(lesson));
  useLayoutEffect(() => hand && onReport(lessonReport(lesson, hand.game)), [hand?.game.attempts.length]);
  if (!hand || !preferences) return null;
  const { course, game } = hand;
  return (
    <PlayScreen
      hand={hand}
      preferences={preferences}
      owner={owner}
      options={
        game.attempts.length > 0 && (
          <button class="button" onClick={hand.showSummary}>
            Finish now
          </button>
        )
      }
      ending={
        game.stage.name === 'summary' && (
          <>
            {ending(lessonReport(lesson, game))}
            {earnsSummary(course, game) ? (
              <RestartButton
                warning="Hand in your code first: a new game makes a new one."
                onRestart={hand.restart}
              />
            ) : (
              <button class="button" onClick={hand.goOn}>
                Keep playing
              </button>
            )}
          </>
        )
      }
    />
  );
}
