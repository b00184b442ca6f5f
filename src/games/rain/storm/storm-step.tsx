import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/rules';
import type { StepProps } from '../../step';
import { landmarkIn } from '../view/landmarks';
import { StormScreen } from './storm-screen';

/** It is one short go and cannot be failed, so on another device it starts over. */
export function StormStep({ lesson, onProgress, ...props }: StepProps): VNode {
  return (
    <StormScreen
      {...props}
      contest={lesson.id}
      title={`${lesson.title} · Storm`}
      earlier={lesson.earlier}
      landmark={landmarkIn(lesson)}
      onWave={({ finished, waves, ticks }) =>
        onProgress({ done: finished.length, total: waves.length, seconds: ticks / TICKS_PER_SECOND })
      }
    />
  );
}
