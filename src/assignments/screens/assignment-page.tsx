import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { StepFrame } from '../../course/step-frame';
import { StepList } from '../../course/step-list';
import { nameOfStep } from '../../course/steps';
import { isDone, type Lesson } from '../../learning/lesson';
import { nextStep } from '../../learning/order';
import type { LessonProgress } from '../../learning/progress';

interface AssignmentPageProps {
  lesson: Lesson;
  progress: LessonProgress;
  isBegun: boolean;
  name: string;
  /** An LMS takes the grade, so there is nothing to turn in. */
  isReported: boolean;
  owner: ComponentChildren;
  onOpen(step: string): void;
  /** The student's figures, and the code to turn in. */
  children: ComponentChildren;
}

/** What an assignment shows between its steps, and after them. */
export function AssignmentPage(props: AssignmentPageProps): VNode {
  const { lesson, progress, isBegun, name, isReported, owner, onOpen, children } = props;
  const next = nextStep(lesson, progress);
  const isCheckLeft = lesson.steps.includes('check') && !isDone(progress.steps.check);
  const [asked, setAsked] = useState<'list' | 'ending' | undefined>(undefined);
  const shown = asked ?? (next && (isCheckLeft || !progress.steps.check) ? 'list' : 'ending');
  return (
    <StepFrame title={lesson.title} step={shown} unit={lesson.studied[0]?.unit}>
      {shown === 'ending' ? (
        <div class="panel stack centered step-ending assignment-ending">
          <h2 data-focus>
            {next ? 'So far' : 'All done'}
            <bdi translate={false}>{name && `, ${name}`}</bdi>!
          </h2>
          {children}
          <button class="button" onClick={() => setAsked('list')}>
            {next ? 'Keep playing' : 'See the steps again'}
          </button>
          {!isReported && owner}
        </div>
      ) : (
        <div class="panel stack centered step-panel step-narrow">
          {name && (
            <p>
              Hi, <bdi translate={false}>{name}</bdi>!
            </p>
          )}
          <h2 key={next}>{next ? `${isBegun ? 'Next' : 'First'} up: ${nameOfStep(next)}` : 'All done!'}</h2>
          <StepList {...{ lesson, progress, onOpen }} />
          {isCheckLeft && <p class="quiet">You take the Check once. It has no clock.</p>}
          {isBegun && (
            <button class="button" onClick={() => setAsked('ending')}>
              {next ? 'Finish now' : isReported ? 'See my grade' : 'Turn in'}
            </button>
          )}
          {owner}
        </div>
      )}
    </StepFrame>
  );
}
