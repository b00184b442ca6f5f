// When a part comes back for review.
import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { DAY, isPassed, type LevelEntry, scoreOf } from './history';

/** It counts whole days, so nothing comes back on the day that it was played. */
const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false });

/** A level or a check, as the scheduler sees it. */
export interface Meeting {
  day: number;
  grade: Grade;
}

/** A level can be won by following letters, so the best one counts for less than a check. */
export function levelMeeting(level: LevelEntry & { day: number }): Meeting {
  return { day: level.day, grade: level.isWon && scoreOf(level) >= 0.65 ? Rating.Hard : Rating.Again };
}

export function checkMeeting(day: number, answers: boolean[]): Meeting {
  return { day, grade: isPassed(answers) ? Rating.Good : Rating.Again };
}

export function wentBadly({ grade }: Meeting): boolean {
  return grade === Rating.Again;
}

/** The day of a part's return, given one meeting for each day that it was played, oldest first. */
export function dueDayOf(meetings: Meeting[]): number {
  if (!meetings[0]) return Infinity;
  const card = meetings.reduce<Card>(
    (before, { day, grade }) => scheduler.next(before, day * DAY, grade).card,
    createEmptyCard(meetings[0].day * DAY),
  );
  return Math.round(card.due.getTime() / DAY);
}
