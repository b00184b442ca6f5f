import { dayNumberOf } from '../platform/days';

let shortFormat: Intl.DateTimeFormat | undefined;

/** Noon, local time, so that no clock change moves it to another day. */
function noonOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

/** "Fri, Jan 15". */
export function formatDay(day: string): string {
  return noonOf(day).toLocaleDateString('en-US', { weekday: 'short', month: 'short', day: 'numeric' });
}

/** "Jan 15". */
export function formatShortDay(day: string): string {
  return (shortFormat ??= new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' })).format(
    noonOf(day),
  );
}

/** Negative once the day has passed. */
export function daysUntil(day: string, now: number): number {
  return dayNumberOf(noonOf(day).getTime()) - dayNumberOf(now);
}

/** "Due tomorrow", "Due Fri, Jan 15" or "Was due Fri, Jan 15". */
export function describeDue(day: string, now: number): string {
  const days = daysUntil(day, now);
  return days < 0 ? `Was due ${formatDay(day)}` : `Due ${['today', 'tomorrow'][days] ?? formatDay(day)}`;
}
