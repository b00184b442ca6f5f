import type { VNode } from 'preact';
import { formatShortDay } from '../../assignments/due';
import type { Column } from '../store/book/cells';
import type { Growth } from './parts';

/** Past this many bars, only some have a label. */
const MOST_LABELS = 8;

interface Bar {
  column: Column;
  value: number | undefined;
  /** The paler bar behind it. */
  outOf: number;
}

function Chart({
  title,
  note,
  bars,
  class: className,
}: {
  title: string;
  note: string;
  bars: Bar[];
  class: string;
}): VNode {
  const top = Math.max(...bars.map(({ outOf }) => outOf));
  const every = Math.ceil(bars.length / MOST_LABELS);
  const spoken = bars.map(
    ({ column, value, outOf }) => `${column.title}: ${value === undefined ? 'none' : `${value} of ${outOf}`}`,
  );
  return (
    <figure class={`book-chart ${className}`}>
      <figcaption>
        <b>{title}</b> <span class="quiet">{note}</span>
      </figcaption>
      <div role="img" aria-label={`${title}. ${spoken.join('. ')}.`} translate={false}>
        {bars.map(({ column, value, outOf }, place) => {
          const isLabelled = (bars.length - 1 - place) % every === 0;
          return (
            <div
              key={column.id}
              title={spoken[place]}
              style={{ '--value': (value ?? 0) / top, '--whole': outOf / top }}
            >
              {isLabelled && <b>{value ?? '–'}</b>}
              {isLabelled && <small>{formatShortDay(column.day)}</small>}
            </div>
          );
        })}
      </div>
    </figure>
  );
}

interface ChartsProps {
  columns: Column[];
  /** One for each column, as is `growth`. */
  grades: (number | undefined)[];
  growth: Growth[];
}

export function Charts({ columns, grades, growth }: ChartsProps): VNode {
  const asked = growth.at(-1)?.asked ?? 0;
  const shown = (bars: Bar[]): Bar[] => bars.filter((_, place) => grades[place] !== undefined);
  const known = columns.map((column, place) => ({
    column,
    value: growth[place]?.known,
    outOf: growth[place]?.asked ?? 0,
  }));
  return (
    <div class="book-charts">
      {asked > 0 && (
        <Chart
          class="known"
          title="Parts known"
          note={`of the ${asked} checked so far`}
          bars={shown(known)}
        />
      )}
      <Chart
        class="grades"
        title="Grades"
        note="out of 100"
        bars={shown(columns.map((column, place) => ({ column, value: grades[place], outOf: 100 })))}
      />
    </div>
  );
}
