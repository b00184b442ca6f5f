// The day on which a form's row was sent.
import { isDay } from '../../assignments/link-text';
import { dayTextOf } from '../../platform/days';

const DATE = /\b(\d{1,4})([/.-])(\d{1,2})\2(\d{2,4})(?!\d)/;
const TIME = /T?\d{1,2}:\d\d(:\d\d(\.\d+)?)?Z?(\s?[ap]\.?m\b\.?)?( (GMT|UTC)[+\d:-]*| [A-Z]{1,3}T\b)?/;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]{0,6}\\.?`;
/** "14 Jan 2027", "14-Jan-27" or "January 14, 2027". */
const SPELLED = new RegExp(
  `\\b(?:(\\d\\d?)[ -]${MONTH},?[ -](\\d{4}|\\d\\d(?!:))|${MONTH} (\\d\\d?),? (\\d{4}))\\b`,
  'i',
);
/** A spreadsheet's own count of days, in a cell that has lost its format. A whole number may be a student's id. */
const SERIAL = /(?:^|[\t,;])([45]\d{4})[.,]\d{4,}(?=$|[\t,;])/;

export const TIMESTAMPS = new RegExp(`${DATE.source}|${SPELLED.source}|${TIME.source}`, 'gi');

/** A date of any other form, rewritten with its year first. */
function numericDateIn(line: string): string {
  const spelled = SPELLED.exec(line);
  if (spelled) {
    const [, date = spelled[5] ?? '', month = spelled[4] ?? '', year = spelled[6] ?? ''] = spelled;
    return `${year.padStart(4, '20')}-${MONTHS.indexOf(month.toLowerCase()) + 1}-${date.padStart(2, '0')}`;
  }
  const serial = SERIAL.exec(line)?.[1];
  return serial ? new Date(Date.UTC(1899, 11, 30 + Number(serial))).toISOString() : '';
}

/** Read with the month first, and with the day first. */
function readingsOf(line: string): (string | undefined)[] {
  const [, one = '', mark, two = '', three = ''] = DATE.exec(line) ?? DATE.exec(numericDateIn(line)) ?? [];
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
