import { boardFromSeed, type BoardId } from './board';

const DAY_MS = 86_400_000;

/** Days from 1 January 1970 to the local calendar date. Counting dates, not hours, ignores daylight saving. */
export function dayOf(moment: Date): number {
  // oxlint-disable-next-line no-restricted-globals -- Date.UTC reads no clock.
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS;
}

export function dailyBoard(day: number): BoardId {
  return boardFromSeed(`daily/${day}`, 10);
}

/** Days in a row with the daily board won. A streak lives until the day after its last win is over. */
export function streakOf(daysWon: readonly number[], today: number): number {
  const won = new Set(daysWon);
  const last = won.has(today) ? today : today - 1;
  let streak = 0;
  while (won.has(last - streak)) streak += 1;
  return streak;
}
