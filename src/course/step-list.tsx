import type { VNode } from 'preact';
import { isDone, type Lesson } from '../learning/lesson';
import { mayOpen, nextStep } from '../learning/order';
import type { LessonProgress } from '../learning/progress';
import { Icon } from '../ui/icon';
import { stepsOf } from './steps';
import './step-list.css';

const TICK = 'M5 13l5 5 9-11';

interface StepListProps {
  lesson: Lesson;
  progress: LessonProgress;
  onOpen(step: string): void;
}

/** The steps in order, each with how far it has got. The next one stands out. */
export function StepList({ lesson, progress, onOpen }: StepListProps): VNode {
  const next = nextStep(lesson, progress);
  return (
    <ol class="step-list plain-list">
      {stepsOf(lesson.steps).map(({ id, name, line, icon }) => {
        const { done = 0, total = 0 } = progress.steps[id] ?? {};
        const isFinished = isDone(progress.steps[id]);
        const state = isFinished ? 'Done' : done > 0 ? `${done} of ${total} done` : line;
        return (
          <li key={id}>
            <button
              class={`button ${id === next ? 'is-next' : ''} ${isFinished ? 'is-done' : ''}`}
              aria-current={id === next ? 'step' : undefined}
              data-focus={id === next || undefined}
              disabled={!mayOpen(lesson, progress, id)}
              onClick={() => onOpen(id)}
            >
              <Icon path={isFinished ? TICK : icon} />
              <b>{name}</b>{' '}
              <small key={state} class={state === line ? 'step-line' : undefined}>
                {state}
              </small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
