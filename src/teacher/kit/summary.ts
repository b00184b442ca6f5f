import { formatDay } from '../../assignments/due';
import type { Opened } from '../../assignments/open-assignment';
import { counted } from '../../core/text';
import { hasPace, nameOfStep } from '../../course/steps';
import { describeLength } from './minutes';

/** All that can set an assignment apart from its copies, bar the parts themselves. */
export function summaryOf({ assignment, lesson }: Opened): string {
  const { steps, levels, pace, paces, parts } = lesson;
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
