// Figures as she reads them. They are rounded here, once.
import { PACE_NAMES } from '../../learning/paces';
import { stepsLeft } from '../../learning/figures';
import type { Cell } from '../store/book/cells';

/** A part is to be taught again when it is below this. */
export const SECURE_PERCENT = 75;
/** One student's gain is too noisy to show under this. */
const LEAST_GAIN = 25;

export const HOW_GRADED = [
  'A grade is the score of the first finished Check. With no Check it is the catching in Rain, which is practice and not proof, times the share of the work that was done. A grade that the teacher types stands over both.',
  'Missing work counts 0 once it is past due or closed. Until then it is left out of the average, and so are excused work and a “before”. Unfinished practice, lateness and a slower pace are shown, and cost nothing.',
];

/** The nudge keeps an exact half, which a sum of thirds can just miss, from rounding down. */
export function rounded(figure: number | undefined): number | undefined {
  return figure === undefined ? undefined : Math.round(figure + 1e-9);
}

export function signed(gain: number): string {
  const points = rounded(Math.abs(gain));
  return gain < 0 && points ? `−${points}` : `+${points}`;
}

export function gainOf({ score, before }: Cell): number | undefined {
  const gain = score === undefined || before === undefined ? 0 : score - before;
  return Math.abs(gain) + 1e-9 >= LEAST_GAIN ? gain : undefined;
}

const STATE_NAMES = {
  done: '',
  missing: 'Missing',
  awaited: 'To come',
  asked: 'Not matched yet',
  excused: 'Excused',
  unset: '',
};

/** All that a grade alone does not tell. */
export function remarksOf({ state, isLate, isTyped, counted, tries, assigned }: Cell): string[] {
  const { lesson } = assigned.opened;
  const pace = counted && (counted.turnIn.pace ?? lesson.pace);
  const others = tries.flatMap((one) => (one === counted && !isTyped ? [] : (rounded(one.grade) ?? [])));
  return [
    STATE_NAMES[state],
    isTyped && 'Typed',
    counted && stepsLeft(lesson, counted.turnIn).length > 0 && 'Unfinished',
    isLate && 'Late',
    pace && pace !== 'standard' && PACE_NAMES[pace],
    others.length > 0 && `Other ${others.length > 1 ? 'tries' : 'try'}: ${others.join(', ')}`,
  ].flatMap((remark) => remark || []);
}
