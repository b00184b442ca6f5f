import type { VNode } from 'preact';
import { type ClassTable, isWeak, percentRight, SECURE_SHARE } from './class-table';
import { writeCode } from '../../assignments/link';
import type { Opened } from '../../assignments/open-assignment';
import { MAX_TITLE_LETTERS } from '../../assignments/types';
import { Card } from '../card';
import { DESK_ICONS } from '../icons';
import { usualRounds } from '../list/draft';
import { saveAssignment } from '../storage';

export function TeachAgain({
  opened: { assignment, roots },
  table,
}: {
  opened: Opened;
  table: ClassTable;
}): VNode {
  const { teachAgain, totals, pupils } = table;
  async function assign(): Promise<void> {
    const again = {
      title: `Again: ${assignment.title}`.slice(0, MAX_TITLE_LETTERS),
      rounds: usualRounds(teachAgain.length),
      pace: assignment.pace,
      roots: teachAgain.flatMap((place) => assignment.roots[place] ?? []),
    };
    location.hash = await saveAssignment(writeCode(again), again);
  }
  return (
    <Card title="Roots to teach again" badge={DESK_ICONS.again}>
      {teachAgain.length === 0 ? (
        <p>None. The class got at least {SECURE_SHARE * 100}% on every root that it played.</p>
      ) : (
        <>
          <ul class="desk-again">
            {teachAgain.map((place) => {
              const tallies = pupils.flatMap((pupil) => pupil.tallies.get(place) ?? []);
              return (
                <li key={place} style={{ '--share': `${percentRight(totals[place])}%` }}>
                  <span>
                    <b>{roots[place]?.forms.join(', ')}</b> {roots[place]?.meaning}
                  </span>
                  <span class="quiet">
                    {percentRight(totals[place])}% right · hard for {tallies.filter(isWeak).length} of{' '}
                    {tallies.length}
                  </span>
                </li>
              );
            })}
          </ul>
          <button class="button filled" onClick={assign}>
            Make an assignment of these
          </button>
        </>
      )}
    </Card>
  );
}
