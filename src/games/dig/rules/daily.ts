import { boardFromSeed, type BoardId } from './board';

export function dailyBoard(day: number): BoardId {
  return boardFromSeed(`daily/${day}`, 10);
}
