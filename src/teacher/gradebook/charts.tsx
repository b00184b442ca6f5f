import type { VNode } from 'preact';
import { formatShortDay } from '../../assignments/due';
import type { Column } from '../store/book/cells';
import type { Growth } from './parts';

/** Past this many bars, only some have a label. */
const MOST_LABELS = 8;

/** `outOf` is the paler bar behind it. */
type Bar = Column & { value: number; outOf: number };

function Chart({ title, note, bars }: { title: string; note: string; bars: Bar[] }): VNode {
  const top = Math.max(...bars.map(({ outOf }) => outOf));
  const every = Math.ceil(bars.length / MOST_LABELS);
  const spoken = bars.map((bar) => `${bar.title}: ${bar.value} of ${bar.outOf}`);
  return (
    <figure class="book-chart">
      <figcaption>
        <b>{title}</b> <span class="quiet">{note}</span>
      </figcaption>
      <div role="img" aria-label={`${title}. ${spoken.join('. ')}.`} translate={false}>
        {bars.map(({ id, day, value, outOf }, place) => {
          const isLabeled = (bars.length - 1 - place) % every === 0;
          return (
            <div key={id} title={spoken[place]} style={{ '--value': value / top, '--whole': outOf / top }}>
              {isLabeled && <b>{value}</b>}
              {isLabeled && <small>{formatShortDay(day)}</small>}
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
  const graded = columns.flatMap((column, place) => {
    const [value, parts] = [grades[place], growth[place]];
    return value !== undefined && parts ? { ...column, value, outOf: 100, parts } : [];
  });
  const known = graded.map((bar) => ({ ...bar, value: bar.parts.known, outOf: bar.parts.asked }));
  return (
    <div class="book-charts">
      {asked > 0 && <Chart title="Parts known" note={`of the ${asked} checked so far`} bars={known} />}
      <Chart title="Grades" note="out of 100" bars={graded} />
    </div>
  );
}
