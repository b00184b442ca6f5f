// The day on this device's calendar.
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const onLocalClock = (time: number): number => time - new Date(time).getTimezoneOffset() * MINUTE_MS;

/** Counted from 1 January 1970. */
export function dayNumberOf(time: number): number {
  return Math.floor(onLocalClock(time) / DAY_MS);
}

/** As "2027-01-15". */
export function dayTextOf(time: number): string {
  return new Date(onLocalClock(time)).toISOString().slice(0, 10);
}

/** A streak lives until the day after its last one is over. */
export function daysInARow(days: readonly number[], today: number): number {
  const kept = new Set(days);
  const last = kept.has(today) ? today : today - 1;
  let streak = 0;
  while (kept.has(last - streak)) streak += 1;
  return streak;
}
