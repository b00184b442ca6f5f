import type { VNode } from 'preact';
import { type LessonReport, type Step, STEP_NAMES } from '../../learning/lesson';
import type { LessonProps } from '../../games/listing';
import { isCheckUnderWay } from '../../learning/report';
import { isDone } from '../../learning/progress';
import { StepFrame } from '../../course/step-frame';
import { StepList } from '../../course/step-list';

/** After this many, Rain no longer stands between a child and the steps after it. */
const MOST_LEVELS_LOST = 3;

interface LessonStepsProps extends Omit<LessonProps, 'onReport'> {
  report: LessonReport;
  levelsLost: number;
  /** By default, the list while a step is left, and then the ending. */
  page: 'list' | 'ending' | undefined;
  onOpen(page: Step | 'list' | 'ending'): void;
}

/** What an assignment shows between its steps, and after them. */
export function LessonSteps({
  lesson,
  report,
  levelsLost,
  page,
  owner,
  ending,
  onOpen,
}: LessonStepsProps): VNode {
  const { progress } = report;
  const steps = lesson.steps.filter((step) => progress[step]?.total !== 0);
  const left = steps.filter((step) => !isDone(progress[step]));
  const isMidCheck = isCheckUnderWay(report);
  const next = isMidCheck ? 'check' : left[0];
  const isBegun = levelsLost > 0 || steps.some((step) => progress[step]?.done !== 0);
  const shown = page ?? (next ? 'list' : 'ending');

  function isOpen(step: Step): boolean {
    if (isMidCheck) return step === 'check';
    if (!left.includes(step)) return step !== 'rain';
    return left
      .slice(0, left.indexOf(step))
      .every((before) => before === 'rain' && levelsLost >= MOST_LEVELS_LOST);
  }

  return (
    <StepFrame title={lesson.title} step={shown} unit={lesson.studied[0]?.unit}>
      {shown === 'ending' ? (
        <div class="panel stack centered step-ending">
          <h2 data-focus>{next ? 'Your work so far' : 'All done!'}</h2>
          {ending(report)}
          <button class="button" onClick={() => onOpen('list')}>
            {next ? 'Keep playing' : 'See the steps again'}
          </button>
        </div>
      ) : (
        <div class="panel stack centered step-panel step-narrow">
          <h2 key={next}>{next ? `${isBegun ? 'Next' : 'First'} up: ${STEP_NAMES[next]}` : 'All done!'}</h2>
          <StepList {...{ steps, progress, next, isOpen, onOpen }} />
          {left.includes('check') && <p class="quiet">You take the Check once. It has no clock.</p>}
          {isBegun && (
            <button class="button" onClick={() => onOpen('ending')}>
              {next ? 'Finish now' : 'Turn in'}
            </button>
          )}
          {owner}
        </div>
      )}
    </StepFrame>
  );
}
