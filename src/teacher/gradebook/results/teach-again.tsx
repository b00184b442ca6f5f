import type { VNode } from 'preact';
import { percentOf } from '../../../learning/figures';
import type { Opened } from '../../../assignments/open-assignment';
import { MAX_TITLE_LETTERS } from '../../../assignments/types';
import { labelsOf } from '../../../words/bank/labels';
import { Card } from '../../kit/card';
import { DESK_ICONS } from '../../kit/icons';
import { usualLevels } from '../../lists/draft';
import { USUAL_STEPS } from '../../lists/draft-schema';
import { saveIfNew } from '../../store/shelf';
import { type ClassTable, SECURE_PERCENT } from './class-table';

function whyNone(hasCheck: boolean, { students }: ClassTable): string {
  if (!hasCheck)
    return `The class caught at least ${SECURE_PERCENT}% on every part that it played. To see what students know, give them a Check.`;
  return students.some(({ answers }) => answers.size > 0)
    ? `None. At least ${SECURE_PERCENT}% of those who took the check know every part.`
    : 'Nobody has finished the check yet.';
}

export function TeachAgain({
  opened: { assignment, parts },
  table,
}: {
  opened: Opened;
  table: ClassTable;
}): VNode | undefined {
  const { teachAgain } = table;
  const hasCheck = assignment.steps.includes('check');
  if (!hasCheck && !assignment.steps.includes('rain')) return undefined;
  async function assign(): Promise<void> {
    location.hash = await saveIfNew({
      ...assignment,
      title: `Again: ${assignment.title}`.slice(0, MAX_TITLE_LETTERS),
      steps: USUAL_STEPS,
      levels: usualLevels(teachAgain.length),
      parts: teachAgain.flatMap(({ place }) => assignment.parts[place] ?? []),
      follows: '',
      hasSentences: true,
      due: '',
    });
  }
  return (
    <Card title="Parts to teach again" badge={DESK_ICONS.again}>
      {teachAgain.length === 0 ? (
        <p>{whyNone(hasCheck, table)}</p>
      ) : (
        <>
          <ul class="desk-again">
            {teachAgain.map(({ place, share }) => (
              <li key={place} style={{ '--share': `${percentOf(share)}%` }}>
                <span>
                  <b translate={false}>{parts[place] && labelsOf(parts[place])}</b> {parts[place]?.meaning}
                </span>
                <span class="quiet">
                  {hasCheck ? `known by ${share.right} of ${share.of}` : `catching ${percentOf(share)}%`}
                </span>
              </li>
            ))}
          </ul>
          <button class="button filled" onClick={assign}>
            Make an assignment of these
          </button>
        </>
      )}
    </Card>
  );
}
