// The figures that student and teacher both see. They are worked out and named here alone, so that they agree.
import { type Answer, type Lesson, type Progress, type Step, STEP_NAMES, type Tally } from './lesson';
import { sumTallies } from './tallies';
import type { TurnIn } from '../assignments/turn-in';

export const FIGURE_NAMES = { check: 'Check', known: 'Parts known', catching: 'Catching' };

/** So many right of so many. */
export interface Share {
  right: number;
  of: number;
}

export function sumShares(shares: Share[]): Share {
  return shares.reduce((sum, { right, of }) => ({ right: sum.right + right, of: sum.of + of }), {
    right: 0,
    of: 0,
  });
}

/** A whole percentage, or undefined where nothing was asked. */
export function percentOf({ right, of }: Share): number | undefined {
  return of > 0 ? Math.round((100 * right) / of) : undefined;
}

export function answerShare(answers: Answer[] = []): Share {
  return { right: answers.filter(({ isRight }) => isRight).length, of: answers.length };
}

/** A part is known when every question on it was right. Catching never counts: letters can be followed. */
export function isKnown(answers: Answer[] = []): boolean {
  return answers.length > 0 && answers.every(({ isRight }) => isRight);
}

/** Right catches, among right, wrong and missed. */
export function catchShare(tally?: Tally): Share {
  return { right: tally?.right ?? 0, of: tally ? tally.right + tally.wrong + tally.missed : 0 };
}

export function figuresOf({ answers, tallies }: TurnIn): Record<keyof typeof FIGURE_NAMES, Share> {
  const asked = [...answers.values()];
  return {
    check: answerShare(asked.flat()),
    known: { right: asked.filter((answered) => isKnown(answered)).length, of: asked.length },
    catching: catchShare(sumTallies([...tallies.values()])),
  };
}

export function hintsOf({ hints }: TurnIn): number {
  return [...hints.values()].reduce((sum, count) => sum + count, 0);
}

type Steps = Pick<Lesson, 'steps' | 'levels'>;
type Worked = Pick<TurnIn, 'progress'>;

/** A step that a code does not mention has not been begun. */
export function progressOf({ levels }: Steps, { progress }: Worked, step: Step): Progress {
  const { done = 0, total = 1 } = progress[step] ?? {};
  const due = step === 'rain' ? levels : total;
  return { done: Math.min(done, due), total: due };
}

export function stepsLeft(lesson: Steps, worked: Worked): Step[] {
  return lesson.steps.filter((step) => {
    const { done, total } = progressOf(lesson, worked, step);
    return done < total;
  });
}

/** From 0 to 1, with each step weighing the same. */
export function shareDone(lesson: Steps, worked: Worked): number {
  const shares = lesson.steps.map((step) => {
    const { done, total } = progressOf(lesson, worked, step);
    return total > 0 ? done / total : 1;
  });
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

/** "Rain (2 of 8 done), Check", or "" when all is done. */
export function describeLeft(lesson: Steps, worked: Worked): string {
  return stepsLeft(lesson, worked)
    .map((step) => {
      const { done, total } = progressOf(lesson, worked, step);
      return done > 0 ? `${STEP_NAMES[step]} (${done} of ${total} done)` : STEP_NAMES[step];
    })
    .join(', ');
}
