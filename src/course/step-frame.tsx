import type { ComponentChildren, VNode } from 'preact';
import { Screen } from '../ui/screen';
import { type Exit, TopBar } from '../ui/top-bar';
import type { Progress } from '../learning/lesson';
import { District } from './journey/district';
import './step-frame.css';

interface StepFrameProps {
  title: string;
  /** Focus is placed again whenever this changes. */
  step?: string;
  /** Whose district stands behind the panel, if any. Parts outside the course have null, and get the first. */
  unit?: number | null;
  back?: Exit;
  progress?: Progress;
  children: ComponentChildren;
}

/** The night city, behind whatever is read rather than caught. */
export function StepFrame({ title, step, unit, back, progress, children }: StepFrameProps): VNode {
  const middle = unit ?? 1;
  return (
    <Screen title={title} class="game rain night-city" step={step}>
      <TopBar back={back}>
        <div class="step-heading">
          <h1 key={title}>{title}</h1>
          {progress && <progress aria-label="Done so far" value={progress.done} max={progress.total} />}
        </div>
      </TopBar>
      <div class="stage">
        <div class="step-skyline">
          {unit !== undefined &&
            [middle, middle + 1, middle + 2].map((number) => (
              <District key={number} unit={number} light={number === middle ? 0.3 : 0} />
            ))}
        </div>
        <div key={step} class="overlay">
          {children}
        </div>
      </div>
    </Screen>
  );
}
