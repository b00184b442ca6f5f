import type { VNode } from 'preact';
import { formatShortDay } from '../../assignments/due';
import { percentOf } from '../../learning/figures';
import { NO_TERMS } from '../../assignments/types';
import { counted } from '../../core/text';
import { dayTextOf } from '../../platform/days';
import { labelOf } from '../../words/bank/labels';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { usualLevels } from '../lists/draft';
import { USUAL_STEPS } from '../lists/draft-schema';
import { SECURE_PERCENT } from './results/class-table';
import { saveIfNew } from '../store/shelf';
import { type Book, checkPercent, type Column, columnAverage } from './book';
import { type BookProps, FirstSteps } from './book-page';
import { Charts } from './charts';
import { meanOf, signed } from './grade';
import { PartLists } from './part-lists';
import { learningOf, type PartResult, weakestOf } from './parts';

function Review({ weakest, latest }: { weakest: PartResult[]; latest: Column }): VNode {
  async function assign(): Promise<void> {
    const { pace, form, allowsSlower } = latest.opened.assignment;
    location.hash = await saveIfNew({
      ...NO_TERMS,
      // Never the class's name: a title goes into the link.
      title: `Review, ${formatShortDay(dayTextOf(Date.now()))}`,
      steps: USUAL_STEPS,
      levels: usualLevels(weakest.length),
      parts: weakest.map(({ set }) => set),
      follows: '',
      hasSentences: true,
      pace,
      form,
      allowsSlower,
    });
  }
  return (
    <Card title="Weakest parts so far" badge={DESK_ICONS.again}>
      {weakest.length === 0 ? (
        <p>{`None is below ${SECURE_PERCENT}%.`}</p>
      ) : (
        <>
          <ul class="desk-again book-weakest" aria-label="Weakest parts">
            {weakest.map(({ part, known, catching }) => (
              <li key={part.id} style={{ '--share': `${percentOf(known) ?? percentOf(catching)}%` }}>
                <span>
                  <b translate={false}>{labelOf(part)}</b> {part.meaning}
                </span>
                <span class="quiet">
                  {known.of > 0
                    ? `known by ${known.right} of ${known.of}`
                    : `catching ${percentOf(catching)}%`}
                </span>
              </li>
            ))}
          </ul>
          <button class="button filled" onClick={assign}>
            Make a review of these
          </button>
        </>
      )}
    </Card>
  );
}

/** Only students who took both checks are compared. */
function Gain({ book: { columns, rows }, after }: { book: Book; after: Column }): VNode | undefined {
  const places = [after.opened.assignment.follows, after.id].map((id) =>
    columns.findIndex((one) => one.id === id),
  );
  const both = rows.filter(({ cells }) => cells[columns.indexOf(after)]?.gain !== undefined);
  const [then, now] = places.map((place) =>
    meanOf(both.map(({ cells }) => cells[place] && checkPercent(cells[place]))),
  );
  if (then === undefined || now === undefined) return undefined;
  const text = `From ${then}% before to ${now}% after, for the ${counted(both.length, 'student')} who took both. Each student’s gain is in the book.`;
  return (
    <Card title={`Gain: ${after.title}`} badge={DESK_ICONS.tick}>
      <p key={text} class="book-gain">
        <b>{signed(now - then)} points</b> <span>{text}</span>
      </p>
    </Card>
  );
}

export function ProgressPage({ book }: BookProps): VNode {
  const { columns, rows } = book;
  const latest = columns.at(-1);
  if (!latest) return <FirstSteps />;
  const { partResults, growth } = learningOf(rows);
  return (
    <>
      <Card title="The average student, week by week" badge={DESK_ICONS.chart}>
        <Charts
          columns={columns}
          growth={growth}
          grades={columns.map((_, place) => columnAverage(book, place))}
        />
      </Card>
      <Review weakest={weakestOf(partResults)} latest={latest} />
      {columns.map(
        (after) => after.opened.assignment.follows && <Gain key={after.id} book={book} after={after} />,
      )}
      <Card title="What the class knows" badge={DESK_ICONS.tick}>
        <p class="quiet">
          {`A student knows a part when both of its questions were right in the latest check. The class knows it when ${SECURE_PERCENT}% of those asked do.`}
        </p>
        <PartLists partResults={partResults} hasCounts />
      </Card>
    </>
  );
}
