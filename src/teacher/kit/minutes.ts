import { type Assignment, MAX_STUDIED } from '../../assignments/types';
import { counted } from '../../core/text';
import { stepsOf } from '../../course/steps';

/** About how long these steps take, by default all of its own. */
export function minutesOf(assignment: Assignment, steps = assignment.steps): number {
  const studied = Math.min(assignment.parts.length, MAX_STUDIED);
  return stepsOf(steps).reduce(
    (sum, step) => sum + Math.max(1, Math.round(step.minutes(studied, assignment))),
    0,
  );
}

/** "15 minutes". */
export function describeLength(assignment: Assignment): string {
  return counted(minutesOf(assignment), 'minute');
}
