import { formatDay } from '../../assignments/due';
import type { Opened } from '../../assignments/open-assignment';
import { isJustGame } from '../../assignments/types';
import { counted } from '../../core/text';
import { hasPace, nameOfStep } from '../../course/steps';
import { describeLength } from './minutes';

/** All that can set an assignment apart from its copies, bar the parts themselves. */
export function summaryOf({ assignment, lesson }: Opened): string {
  const { steps, levels, pace, paces, parts } = lesson;
  if (isJustGame(assignment)) return `${counted(parts.length, 'part')} · Just the game · ${pace} pace`;
  const names = steps.map((step) =>
    step === 'rain' ? `Rain (${counted(levels, 'level')})` : nameOfStep(step),
  );
  return [
    counted(parts.length, 'part'),
    names.join(', '),
    `about ${describeLength(assignment)}`,
    hasPace(steps) && `${pace} pace${paces.length > 1 ? ' or slower' : ''}`,
    assignment.due && `due ${formatDay(assignment.due)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
