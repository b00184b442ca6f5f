import type { ComponentChildren, VNode } from 'preact';
import type { Pace } from '../learning/lesson';
import { BuildGame } from '../games/rain/build/screens/build-screen';
import type { StepProps } from './step-props';

interface BuildStepProps extends StepProps {
  /** Of Build's own save. */
  id: string;
  pace: Pace;
  controls: ComponentChildren;
}

/** Build, with its progress noted in the work. */
export function BuildStep({ work, ...props }: BuildStepProps): VNode {
  return (
    <BuildGame
      {...props}
      onProgress={({ done, total, seconds }) =>
        work.note({ progress: { build: { done, total } }, seconds: { build: seconds }, paces: [props.pace] })
      }
    />
  );
}
