// The day on which a form's row was sent.
import { isDay } from '../../assignments/link-text';
import { dayTextOf } from '../../platform/days';

const DATE = /\b(\d{1,4})([/.-])(\d{1,2})\2(\d{2,4})(?!\d)/;
const TIME = /T?\d{1,2}:\d\d(:\d\d(\.\d+)?)?Z?(\s?[ap]\.?m\b\.?)?( (GMT|UTC)[+\d:-]*| [A-Z]{1,3}T\b)?/;

export const TIMESTAMPS = new RegExp(`${DATE.source}|${TIME.source}`, 'gi');

/** Read with the month first, and with the day first. */
function readingsOf(line: string): (string | undefined)[] {
  const [, one = '', mark, two = '', three = ''] = DATE.exec(line) ?? [];
  const day = (year: string, month: string, date: string): string | undefined => {
    const text = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
    return isDay(text) ? text : undefined;
  };
  if (one.length === 4) return [day(one, two, three), day(one, two, three)];
  return [mark === '.' ? undefined : day(three, one, two), day(three, two, one)];
}

/**
 * For each line of one sheet, the days that its timestamp may mean, earliest first. 3/4/2027 keeps both,
 * unless another row settles the order, or one of them has not come yet.
 */
export function daysOf(lines: string[], now: number): string[][] {
  const readings = lines.map(readingsOf);
  const dated = readings.filter((both) => both.some(Boolean));
  const holds = (test: (day: string) => boolean): number[] =>
    [0, 1].filter((order) => dated.every(({ [order]: day }) => day !== undefined && test(day)));
  const today = dayTextOf(now);
  const orders = [holds((day) => day <= today), holds(() => true)].find(({ length }) => length > 0) ?? [0, 1];
  return readings.map((both) => [...new Set(orders.flatMap((order) => both[order] ?? []))].sort());
}
