import { type Assignment, MAX_STUDIED } from '../../assignments/types';
import { counted } from '../../core/text';
import type { Pace, Step } from '../../learning/lesson';

const CARD_SECONDS = 15;
const QUESTION_SECONDS = 15;
/** A level that is won at the first try, and a look at its review. */
const LEVEL_SECONDS: Record<Pace, number> = { standard: 65, gentle: 90, untimed: 75 };
/** Build has about eight words, however many parts there are. */
const BUILD_LEVELS = 3;

/** About how long a step takes. It is worked out from the game's timings, not from watching children. */
export function minutesOf({ parts, levels, pace }: Assignment, step: Step): number {
  const studied = Math.min(parts.length, MAX_STUDIED);
  const seconds = {
    meet: studied * CARD_SECONDS,
    rain: levels * LEVEL_SECONDS[pace],
    build: BUILD_LEVELS * LEVEL_SECONDS[pace],
    check: 2 * studied * QUESTION_SECONDS,
  };
  return Math.max(1, Math.round(seconds[step] / 60));
}

/** "15 minutes". */
export function describeLength(assignment: Assignment): string {
  return counted(
    assignment.steps.reduce((sum, step) => sum + minutesOf(assignment, step), 0),
    'minute',
  );
}
