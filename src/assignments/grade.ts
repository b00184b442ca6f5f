import { figuresOf, shareDone, type Steps } from '../learning/figures';
import type { TurnIn } from './turn-in';

/**
 * From 0 to 100, not rounded, for the desk and an LMS alike. It is the Check's score, and there is none until the
 * Check is finished. With no Check, it is the catching times the share of the lesson that was done.
 */
export function gradeOf(lesson: Steps, turnIn: TurnIn): number | undefined {
  const { check, catching } = figuresOf(turnIn);
  if (lesson.steps.includes('check')) return check.of > 0 ? (100 * check.right) / check.of : undefined;
  const caught = lesson.steps.includes('rain') ? catching.right / Math.max(1, catching.of) : 1;
  return 100 * caught * shareDone(lesson, turnIn);
}
