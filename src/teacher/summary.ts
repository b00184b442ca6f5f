import { formatDay } from '../assignments/due';
import type { Opened } from '../assignments/open-assignment';
import { counted } from '../core/text';
import { STEP_NAMES } from '../words/lesson';

/** All that can set an assignment apart from its copies, bar the parts themselves. */
export function summaryOf({ assignment, lesson }: Opened): string {
  const { steps, rounds, pace, paces, roots } = lesson;
  const names = steps.map((step) =>
    step === 'rain' ? `Rain (${counted(rounds, 'round')})` : STEP_NAMES[step],
  );
  const hasClock = steps.includes('rain') || steps.includes('build');
  return [
    counted(roots.length, 'part'),
    names.join(', '),
    hasClock && `${pace} pace${paces.length > 1 ? ' or slower' : ''}`,
    assignment.due && `due ${formatDay(assignment.due)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
