// The figures that student and teacher both see. They are worked out and named here alone, so that they agree.
import type { Answer, Progress, Tally } from './lesson';
import { sumTallies } from './tallies';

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

export const KNOWING_NAMES = { known: 'Known', unsure: 'Unsure', notYet: 'Not yet' };
export type Knowing = keyof typeof KNOWING_NAMES;

/** By whether every question on a part was right, some or none. Catching never counts: letters can be followed. */
export function knowingOf(answers: Answer[] = []): Knowing {
  const { right, of } = answerShare(answers);
  return right === 0 ? 'notYet' : right < of ? 'unsure' : 'known';
}

export function isKnown(answers: Answer[] = []): boolean {
  return knowingOf(answers) === 'known';
}

/** Right catches, among right, wrong and missed. */
export function catchShare(tally?: Tally): Share {
  return { right: tally?.right ?? 0, of: tally ? tally.right + tally.wrong + tally.missed : 0 };
}

/** What a lesson showed of each part, however the parts are keyed. */
interface Shown {
  tallies: ReadonlyMap<unknown, Tally>;
  hints: ReadonlyMap<unknown, number>;
  answers: ReadonlyMap<unknown, Answer[]>;
}

export function figuresOf({ answers, tallies }: Shown): Record<keyof typeof FIGURE_NAMES, Share> {
  const asked = [...answers.values()];
  return {
    check: answerShare(asked.flat()),
    known: { right: asked.filter((answered) => isKnown(answered)).length, of: asked.length },
    catching: catchShare(sumTallies([...tallies.values()])),
  };
}

export function hintsOf({ hints }: Shown): number {
  return [...hints.values()].reduce((sum, count) => sum + count, 0);
}

export interface Steps {
  steps: string[];
  levels?: number;
}

export interface Worked {
  progress: Record<string, Progress>;
}

/** A step that a code does not mention has not been begun. */
export function progressOf({ levels }: Steps, { progress }: Worked, step: string): Progress {
  const { done = 0, total = 1 } = progress[step] ?? {};
  const due = step === 'rain' ? (levels ?? total) : total;
  return { done: Math.min(done, due), total: due };
}

export function stepsLeft(lesson: Steps, worked: Worked): string[] {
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

/**
 * From 0 to 100, not rounded: the Check's score, and nothing until that is finished. With no Check it is the
 * catching, if there is any Rain, times the share of the steps that was done.
 */
export function gradeOf(lesson: Steps, work: Shown & Worked): number | undefined {
  const { check, catching } = figuresOf(work);
  if (lesson.steps.includes('check')) return check.of > 0 ? (100 * check.right) / check.of : undefined;
  const { right, of } = lesson.steps.includes('rain') ? catching : { right: 1, of: 1 };
  return of > 0 ? (100 * right * shareDone(lesson, work)) / of : 0;
}
