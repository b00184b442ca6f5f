// What a student turns in.
import { hashText } from '../core/hash';
import type { Part } from '../words/bank/types';
import type { Answer, LessonReport, Pace, Tally } from '../learning/lesson';

export const MAX_NICKNAME_LETTERS = 24;

/** Its maps go by the part's place in the assignment. */
export interface TurnIn {
  assignmentId: string;
  nickname: string;
  /** The same for one player on one device. It tells two students called Sam from one Sam twice. */
  playerTag: number;
  /** The same for one go at the assignment, whatever nickname is typed. */
  runTag: number;
  seconds: number;
  /** The slowest that was used. Version 1 has none, as it is the link's. */
  pace?: Pace;
  /** Version 1 knows only the levels that were cleared, and has 0 for their total. */
  progress: LessonReport['progress'];
  tallies: Map<number, Tally>;
  hints: Map<number, number>;
  /** Empty unless the check was finished. */
  answers: Map<number, Answer[]>;
}

export function turnInOf(
  assignmentId: string,
  parts: Part[],
  report: LessonReport,
  nickname: string,
  playerId: string,
): TurnIn {
  const byPlace = <Value>(byId: Record<string, Value>): Map<number, Value> =>
    new Map(parts.flatMap(({ id }, place) => (byId[id] ? [[place, byId[id]]] : [])));
  return {
    assignmentId,
    nickname: [...nickname.replace(/\s+/g, ' ').trim()].slice(0, MAX_NICKNAME_LETTERS).join(''),
    // Mixed with the assignment, so that it cannot follow a child from one to the next.
    playerTag: hashText(assignmentId + playerId) % 0x4000,
    runTag: hashText(assignmentId + report.runId),
    seconds: Math.round(report.seconds),
    pace: report.pace,
    progress: report.progress,
    tallies: byPlace(report.tallies),
    hints: byPlace(report.hints),
    answers: byPlace(report.answers),
  };
}
