import type { VNode } from 'preact';
import { FIGURE_NAMES, percentOf, type Share, sumShares } from '../../../learning/figures';
import { counted } from '../../../core/text';
import { useLoaded } from '../../../ui/use-loaded';
import { Card } from '../../kit/card';
import type { Class } from '../../roster/roster';
import { readTable } from '../../inbox/named-table';
import { DESK_ICONS } from '../../kit/icons';
import type { ClassTable } from './class-table';

function checkOfClass({ totals }: ClassTable): Share {
  return sumShares(totals.map(({ answers }) => answers));
}

function checkedIn({ students }: ClassTable): number {
  return students.filter(({ answers }) => answers.size > 0).length;
}

function Bar({ name, table }: { name: string; table: ClassTable }): VNode {
  const percent = percentOf(checkOfClass(table));
  return (
    <li style={{ '--share': `${percent ?? 0}%` }}>
      <b>{name}</b>
      <span class="quiet">
        {percent === undefined
          ? 'no results yet'
          : `${FIGURE_NAMES.check} ${percent}% · ${counted(checkedIn(table), 'student')}`}
      </span>
    </li>
  );
}

interface GainCardProps {
  beforeId: string;
  /** The class that `table` is of, unless it is of everybody. */
  group: Class | undefined;
  table: ClassTable;
}

/** For an "after" check: how the class did beside its "before". */
export function GainCard({ beforeId, group, table }: GainCardProps): VNode | undefined {
  const before = useLoaded(() => readTable(beforeId, group), [beforeId, group?.id]);
  if (!before) return undefined;
  const [then, now] = [percentOf(checkOfClass(before)), percentOf(checkOfClass(table))];
  return (
    <Card title="Before and after" badge={DESK_ICONS.tick}>
      <ul class="desk-again desk-gain">
        <Bar name="Before" table={before} />
        <Bar name="After" table={table} />
      </ul>
      {then !== undefined && now !== undefined && (
        <p>
          <b>
            {now === then
              ? 'No change.'
              : `${now > then ? 'Up' : 'Down'} ${counted(Math.abs(now - then), 'point')}.`}
          </b>{' '}
          <span class="quiet">
            {checkedIn(before) === checkedIn(table)
              ? 'Guessing alone scores about 25%.'
              : 'Not all students have taken both, so compare with care.'}
          </span>
        </p>
      )}
    </Card>
  );
}
