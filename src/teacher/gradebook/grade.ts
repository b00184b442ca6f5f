import { figuresOf, shareDone } from '../../learning/figures';
import type { TurnIn } from '../../assignments/turn-in';
import type { Lesson } from '../../learning/lesson';

export const HOW_GRADED = [
  'A grade is the score times the share of the work that was done: 80% on half of it is 40. The score is the Check, which counts 0 until it is finished. With no Check it is the catching in Rain, which is practice and not proof.',
  'Missing work counts 0 in the average. Work that is excused or not yet due is left out, and so is a “before” check. Lateness and a slower pace are shown, and cost nothing.',
];

/** From 0 to 100. */
export function gradeOf(lesson: Lesson, turnIn: TurnIn): number {
  const { check, catching } = figuresOf(turnIn);
  const { steps } = lesson;
  const { right, of } = steps.includes('check')
    ? check
    : steps.includes('rain')
      ? catching
      : { right: 1, of: 1 };
  return of > 0 ? Math.round((100 * right * shareDone(lesson, turnIn)) / of) : 0;
}

/** Of those that there are, to the nearest whole number. */
export function meanOf(figures: (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length > 0 ? Math.round(known.reduce((sum, one) => sum + one) / known.length) : undefined;
}

export function signed(gain: number): string {
  return gain < 0 ? `−${-gain}` : `+${gain}`;
}
