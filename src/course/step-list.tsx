import type { VNode } from 'preact';
import { Icon } from '../ui/icon';
import { type Progress, type Step, STEP_NAMES } from '../learning/lesson';
import { isDone } from '../learning/progress';
import './step-list.css';

const TICK = 'M5 13l5 5 9-11';

export const STEP_LOOKS: Record<Step, { icon: string; line: string }> = {
  meet: { icon: 'M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 100 4 2 2 0 100-4', line: 'See words come apart' },
  rain: { icon: 'M12 3q7 8 7 12a7 6.5 0 01-14 0q0-4 7-12z', line: 'Fill the bucket for a star' },
  build: { icon: 'M3 13h8v7H3zM13 13h8v7h-8zM8 4h8v7H8z', line: 'Catch the pieces of a word' },
  check: { icon: 'M8 9a4 4 0 116 3.4q-2 1-2 3M12 20v.1', line: 'Answer for more stars' },
};

interface StepListProps {
  steps: readonly Step[];
  progress: Partial<Record<Step, Progress>>;
  next: Step | undefined;
  isOpen?(step: Step): boolean;
  onOpen(step: Step): void;
}

/** The steps in order, each with how far it has got. The next one stands out. */
export function StepList({ steps, progress, next, isOpen, onOpen }: StepListProps): VNode {
  return (
    <ol class="step-list">
      {steps.map((step) => {
        const { done = 0, total = 0 } = progress[step] ?? {};
        const isFinished = isDone(progress[step]);
        const state = isFinished ? 'Done' : done > 0 ? `${done} of ${total} done` : STEP_LOOKS[step].line;
        return (
          <li key={step}>
            <button
              class={`button ${step === next ? 'is-next' : ''} ${isFinished ? 'is-done' : ''}`}
              aria-current={step === next ? 'step' : undefined}
              data-focus={step === next || undefined}
              disabled={isOpen && !isOpen(step)}
              onClick={() => onOpen(step)}
            >
              <Icon path={isFinished ? TICK : STEP_LOOKS[step].icon} />
              <b>{STEP_NAMES[step]}</b> <small key={state}>{state}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
