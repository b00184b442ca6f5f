import type { VNode } from 'preact';
import { FIGURE_NAMES, percentOf, type Share, sumShares } from '../../assignments/figures';
import { LinkError } from '../../assignments/link';
import { counted } from '../../core/text';
import { useLoaded } from '../../ui/use-loaded';
import { Card } from '../card';
import { DESK_ICONS } from '../icons';
import { openSaved } from '../open-saved';
import { type ClassTable, classTable } from './class-table';
import { readCodes } from './collected';

function checkOfClass({ totals }: ClassTable): Share {
  return sumShares(totals.map(({ answers }) => answers));
}

function checkedIn({ pupils }: ClassTable): number {
  return pupils.filter(({ answers }) => answers.size > 0).length;
}

function Bar({ name, table }: { name: string; table: ClassTable }): VNode {
  const percent = percentOf(checkOfClass(table));
  return (
    <li style={{ '--share': `${percent ?? 0}%` }}>
      <b>{name}</b>
      <span class="quiet">
        {percent === undefined
          ? 'no results yet'
          : `${FIGURE_NAMES.check} ${percent}% · ${counted(checkedIn(table), 'pupil')}`}
      </span>
    </li>
  );
}

/** For an "after" check: how the whole class did beside its "before". */
export function GainCard({ beforeId, table }: { beforeId: string; table: ClassTable }): VNode | undefined {
  const before = useLoaded(async () => {
    const opened = await openSaved(beforeId);
    return opened instanceof LinkError ? undefined : classTable(opened, await readCodes(beforeId));
  }, [beforeId]);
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
              : 'Not all pupils have taken both, so compare with care.'}
          </span>
        </p>
      )}
    </Card>
  );
}
