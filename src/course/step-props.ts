import type { StepProps } from '../games/step';
import type { ProgressInHand } from './progress';

/** The course's own steps also keep their place in the lesson's progress. */
export interface CourseStepProps extends StepProps {
  progress: ProgressInHand;
}
