import { boardFromSeed, type BoardId } from './board';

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
