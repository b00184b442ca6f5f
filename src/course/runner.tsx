import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Lesson, StepReport } from '../learning/lesson';
import { mayOpen, stepAfter } from '../learning/order';
import { useOptions } from '../play/hooks';
import { lazy } from '../ui/lazy';
import { PaceChoice } from '../ui/pace-choice';
import { useToday } from '../ui/use-today';
import { OPTIONS } from './options';
import type { ProgressInHand } from './progress';
import { addShown } from './stars/entries';
import { STEPS } from './steps';

const SCREENS = new Map(STEPS.map((step) => [step.id, { step, Screen: lazy(step.load) }]));
/** Any other step may show any of the lesson's answers, which puts off their third stars. */
const TELL_WHAT_THEY_SHOW = ['rain', 'check'];

interface RunnerProps {
  lesson: Lesson;
  progress: ProgressInHand;
  /** The id of the step that is open. */
  open: string | undefined;
  /** With no step, the lesson is left for its own page. */
  onOpen(step?: string): void;
  /** Says whose lesson it is. */
  owner?: ComponentChildren;
  /** The lesson's own page. */
  children?: ComponentChildren;
}

/** Plays any lesson: a unit, a review or an assignment. One step leads straight into the next. */
export function Runner(props: RunnerProps): VNode | undefined {
  const { lesson, progress, open = '', onOpen, owner, children } = props;
  const options = useOptions(OPTIONS);
  const found = SCREENS.get(open);
  const isOpen = found && mayOpen(lesson, progress, open);
  const today = useToday();
  useLayoutEffect(() => {
    if (isOpen && !TELL_WHAT_THEY_SHOW.includes(open)) addShown(lesson.studied.map(({ id }) => id));
  }, [open, isOpen, today]);
  if (!options) return;
  if (!isOpen) return <>{children}</>;

  const { step, Screen } = found;
  const chosen = [options.pace, progress.paces.at(-1)];
  const pace = chosen.find((each) => each && lesson.paces.includes(each)) ?? lesson.pace;

  function report({ done, total, seconds = 0, losses = 0, tallies = {} }: StepReport): void {
    if (done + seconds + losses === 0 && total > 0) return;
    progress.note({
      steps: { [open]: { done, total } },
      seconds: { [open]: seconds },
      losses: { [open]: losses },
      tallies,
      paces: step.hasClock ? [pace] : [],
    });
  }

  return (
    <Screen
      key={open}
      {...{ lesson, progress, pace }}
      parts={open === 'meet' && lesson.kind === 'unit' ? lesson.parts : lesson.studied}
      reached={progress.steps[open]}
      controls={
        <>
          {step.hasClock && (
            <PaceChoice
              paces={lesson.paces}
              pace={pace}
              onChange={(next) => options.change({ pace: next })}
            />
          )}
          {owner}
        </>
      }
      onProgress={report}
      onHint={(id) => progress.note({ hints: { [id]: (progress.hints[id] ?? 0) + 1 } })}
      onDone={() => onOpen(stepAfter(lesson, progress, open))}
      onBack={() => onOpen()}
    />
  );
}
