import type { ComponentChildren, VNode } from 'preact';
import type { Lesson, LessonReport } from '../../../words/lesson';
import { earnsSummary, lessonCourse } from '../course';
import { reportOf } from '../rules/rules';
import { PlayScreen } from './play-screen';
import { RestartButton } from './restart-button';
import { useGame } from './use-game';
import { usePreferences } from './use-preferences';

interface LessonGameProps {
  lesson: Lesson;
  /** Shown when the rounds are cleared, or when the pupil stops early. */
  ending(report: LessonReport): ComponentChildren;
}

/** Rain with a teacher's roots, and no way through to anything else. */
export function LessonGame({ lesson, ending }: LessonGameProps): VNode | null {
  const preferences = usePreferences();
  const hand = useGame(lessonCourse(lesson));
  if (!hand || !preferences) return null;
  const { course, game } = hand;
  return (
    <PlayScreen
      hand={hand}
      preferences={preferences}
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
            {ending(reportOf(game))}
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
