import type { VNode } from 'preact';
import { formatShortDay } from '../../assignments/due';
import { dayTextOf } from '../../platform/days';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import type { ClassBook } from '../store/book/book';
import { FirstSteps } from './book-page';
import { columnAverage } from './book-table';
import { Charts } from './charts';
import { GainCard } from './gain-card';
import { PartLists, TeachAgain } from './part-lists';
import { learningOf, weakestOf } from './parts';
import { SECURE_PERCENT } from './wording';

export function ProgressPage({ own }: { own: ClassBook }): VNode {
  const { group, columns, rows } = own;
  const latest = columns.at(-1)?.opened.assignment;
  if (!latest) return <FirstSteps />;
  const { partResults, growth } = learningOf(rows.map(({ cells }) => cells));
  const weakest = weakestOf(partResults);
  const title = `Review, ${formatShortDay(dayTextOf(Date.now()))}`;
  return (
    <>
      <Card title="The average student, week by week" badge={DESK_ICONS.chart}>
        <Charts
          columns={columns}
          growth={growth}
          grades={columns.map((column, place) => (column.isSet ? columnAverage(own, place) : undefined))}
        />
      </Card>
      <div class="desk-pair">
        <TeachAgain
          {...{ weakest, title }}
          like={latest}
          audience={{ classIds: [group.id], studentIds: [] }}
        />
        {columns.map(({ id, title: after }, place) => (
          <GainCard
            key={id}
            title={`Gain: ${after}`}
            cells={rows.flatMap(({ cells }) => cells[place] ?? [])}
          />
        ))}
      </div>
      <Card title="What the class knows" badge={DESK_ICONS.tick}>
        <p class="quiet">
          {`A student knows a part when both of its questions were right in the latest Check. The class knows it when ${SECURE_PERCENT}% of those asked do, and is unsure if half of its answers were right.`}
        </p>
        <PartLists results={partResults} hasCounts />
      </Card>
    </>
  );
}
