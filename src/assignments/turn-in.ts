// What a student turns in.
import { hashText } from '../core/hash';
import { fold } from '../core/text';
import { byPart } from '../learning/answers';
import { type Answer, isDone, type Pace, type Progress, type Tally } from '../learning/lesson';
import type { LessonProgress } from '../learning/progress';
import type { Opened } from './open-assignment';

export const MAX_NICKNAME_LETTERS = 24;

/** Its maps go by the part's place in the assignment. */
export interface TurnIn {
  /** Of the code. */
  version: 1 | 2 | 3;
  assignmentId: string;
  nickname: string;
  /**
   * It tells two students called Sam from one Sam twice. From version 3 it is alike in every assignment, for one
   * player under one name. Before, it had 14 bits, and differed from one assignment to the next.
   */
  playerTag: number;
  /** The same for one go at the assignment. */
  runTag: number;
  seconds: number;
  /** When its Check was finished, by the student's clock. Only version 3 has it. */
  checkedAt?: number;
  /** The slowest that was used. Version 1 has none, as it is the link's. */
  pace?: Pace;
  /** By step id. Version 1 knows only the levels that were cleared, and has 0 for their total. */
  progress: Record<string, Progress>;
  tallies: Map<number, Tally>;
  hints: Map<number, number>;
  /** Empty unless the Check was finished. */
  answers: Map<number, Answer[]>;
}

export function tidyNickname(typed: string): string {
  return [...typed.replace(/\s+/g, ' ').trim()].slice(0, MAX_NICKNAME_LETTERS).join('');
}

export function turnInOf(
  { lesson, parts }: Opened,
  progress: LessonProgress,
  name: string,
  playerId: string,
): TurnIn {
  const byPlace = <Value>(byId: Record<string, Value>): Map<number, Value> =>
    new Map(parts.flatMap(({ id }, place) => (byId[id] ? [[place, byId[id]]] : [])));
  const { sitting, steps } = progress;
  const nickname = tidyNickname(name);
  return {
    version: 3,
    assignmentId: lesson.id,
    nickname,
    // With the name, as two children may share one guest.
    playerTag: hashText(`${playerId}/${fold(nickname)}`),
    runTag: hashText(lesson.id + progress.runId),
    seconds: Math.round(Object.values(progress.seconds).reduce((sum, seconds) => sum + seconds, 0)),
    checkedAt: sitting.finishedAt,
    pace: progress.paces.at(-1) ?? lesson.pace,
    progress: steps,
    tallies: byPlace(progress.tallies),
    hints: byPlace(progress.hints),
    answers: byPlace(
      isDone(steps.check) ? byPart(sitting.answers, ({ kind, isRight }) => ({ kind, isRight })) : {},
    ),
  };
}
