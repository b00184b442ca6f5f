// The moment at which a form's row was sent.
import { isDay } from '../../assignments/link-text';

const DATE = /\b(\d{1,4})(?:[/-](\d{1,2})[/-]|(\.) ?(\d{1,2})\. ?)(\d{2,4})(?!\d)\.?/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}\\.?`;
/** "14 Jan 2027", "14-Jan-27" or "January 14, 2027". */
const SPELLED = new RegExp(
  `\\b(?:(\\d\\d?)[ -](${MONTH}),?[ -](\\d{4}|\\d\\d(?!:))|(${MONTH}) (\\d\\d?),? (\\d{4}))\\b`,
  'i',
);
/** By their hours from UTC. */
const ZONES: Record<string, number> = {
  AST: -4,
  ADT: -3,
  EST: -5,
  EDT: -4,
  CST: -6,
  CDT: -5,
  MST: -7,
  MDT: -6,
  PST: -8,
  PDT: -7,
  AKST: -9,
  AKDT: -8,
  HST: -10,
};
const TIME =
  /(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?:\s?([ap])\.?m\b\.?)?(?: ?(Z|GMT|UTC|(?:AK|[AECMPH])[SD]T|BST|CES?T)\b)?(?: ?([+-])(\d\d?):?(\d\d)?\b)?/i;
/** A spreadsheet's own count of days, in a cell that has lost its format. A whole number may be a student's id. */
const SERIAL = /\b[45]\d{4}[.,]\d{4,}(?=$|[\t,;])/;

/** A date with its time, or either alone. */
export const TIMESTAMPS = new RegExp(
  `(?:${DATE.source}|${SPELLED.source})(?:(?:,? at |,? |T|\\t)${TIME.source})?|${TIME.source}|${SERIAL.source}`,
  'gi',
);

/** A date of any other form, rewritten with its year first. */
function numeric(stamp: string): string {
  if (SERIAL.test(stamp)) {
    const seconds = Math.round(Number(stamp.replace(',', '.')) * 86_400);
    return new Date(Date.UTC(1899, 11, 30, 0, 0, seconds)).toISOString().slice(0, 19);
  }
  return stamp.replace(SPELLED, (...found: string[]) => {
    const [, date = found[5] ?? '', month = found[4] ?? '', year = found[6] ?? ''] = found;
    return `${year.padStart(4, '20')}-${MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1}-${date.padStart(2, '0')}`;
  });
}

/** With no zone it is on her own clock. With no time it is the day's last moment. */
function momentOf(day: string, stamp: string): number {
  const [, hour = '23', minute = '59', second = '0', half, zone = '', sign, hours = '0', minutes = '0'] =
    TIME.exec(stamp) ?? [];
  const clock = [
    half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour),
    Number(minute),
    Number(second),
  ] as const;
  const named = /^(Z|GMT|UTC)$/i.test(zone) ? 0 : ZONES[zone.toUpperCase()];
  const offset = sign ? Number(`${sign}1`) * (Number(hours) + Number(minutes) / 60) : named;
  if (offset === undefined) return new Date(`${day}T12:00`).setHours(...clock);
  return new Date(day).setUTCHours(...clock) - offset * 3_600_000;
}

/** Read with the month first, and with the day first. */
function readingsOf(written: string): (number | undefined)[] {
  const stamp = numeric(written);
  const [, one = '', slashed, dot, two = slashed ?? '', three = ''] = DATE.exec(stamp) ?? [];
  const read = (year: string, month: string, date: string): number | undefined => {
    const day = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
    return isDay(day) ? momentOf(day, stamp) : undefined;
  };
  if (one.length === 4) return [read(one, two, three), read(one, two, three)];
  return [dot ? undefined : read(three, one, two), read(three, two, one)];
}

/**
 * For each timestamp of one sheet, the moments that it may mean, earliest first. 3/4/2027 keeps both,
 * unless another row settles the order, or one of them has not come yet.
 */
export function timesOf(stamps: string[], now: number): number[][] {
  const readings = stamps.map(readingsOf);
  const dated = readings.filter((both) => both.some(Boolean));
  const holds = (latest: number): number[] =>
    [0, 1].filter((order) => dated.every(({ [order]: time }) => time !== undefined && time <= latest));
  const orders = [holds(now + 86_400_000), holds(Infinity)].find(({ length }) => length > 0) ?? [0, 1];
  return readings.map((both) =>
    [...new Set(orders.flatMap((order) => both[order] ?? []))].sort((a, b) => a - b),
  );
}
