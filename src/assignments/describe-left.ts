import { nameOfStep } from '../course/steps';
import { progressOf, type Steps, stepsLeft, type Worked } from '../learning/figures';

/** "Rain (2 of 8 done), Check", or "" when all is done. */
export function describeLeft(lesson: Steps, worked: Worked): string {
  return stepsLeft(lesson, worked)
    .map((step) => {
      const { done, total } = progressOf(lesson, worked, step);
      return done > 0 ? `${nameOfStep(step)} (${done} of ${total} done)` : nameOfStep(step);
    })
    .join(', ');
}
