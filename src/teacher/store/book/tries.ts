// Which of one student's tries at an assignment counts.
import type { Opened } from '../../../assignments/open-assignment';
import type { TurnIn } from '../../../assignments/turn-in';
import { readTurnIn } from '../../../assignments/turn-in-code';
import { gradeOf, shareDone } from '../../../learning/figures';
import { dayTextOf } from '../../../platform/days';
import type { Submission } from './facts';
import { groupsOf } from './groups';

export interface Try {
  /** Of the code that stands for it, and of all its codes. */
  id: string;
  ids: string[];
  turnIn: TurnIn;
  /** Absent while its Check is unfinished. */
  grade: number | undefined;
  /** When this work was first sent, if a timestamp says. */
  sentAt: number | undefined;
  /** When it was done, as nearly as is known. */
  at: number;
}

const decoded = new WeakMap<Submission, TurnIn | undefined>();

/** Undefined if it is damaged, or names a part that the assignment does not have. */
export function turnInIn(submission: Submission, { parts }: Opened): TurnIn | undefined {
  if (!decoded.has(submission)) decoded.set(submission, readTurnIn(submission.code));
  const turnIn = decoded.get(submission);
  const places = turnIn ? [...turnIn.tallies.keys(), ...turnIn.answers.keys()] : [];
  return places.every((place) => place < parts.length) ? turnIn : undefined;
}

/** The earliest reading of a timestamp. One from before the assignment was `made` gives way to another. */
function sentAtOf({ times }: Submission, made: string): number | undefined {
  return times.find((time) => dayTextOf(time) >= made) ?? times[0];
}

/** In the order that they were done. Codes from one go with one grade are one try, which the furthest stands for. */
export function triesOf(opened: Opened, submissions: Submission[], made: string): Try[] {
  const { lesson } = opened;
  const codes = submissions.flatMap((submission) => {
    const turnIn = turnInIn(submission, opened);
    return turnIn
      ? { submission, turnIn, grade: gradeOf(lesson, turnIn), done: shareDone(lesson, turnIn) }
      : [];
  });
  codes.sort((a, b) => b.done - a.done || b.submission.added - a.submission.added);
  return groupsOf(codes, ({ turnIn, grade }) => [`${turnIn.runTag} ${grade} ${turnIn.checkedAt}`])
    .map((same): Try => {
      const [{ submission, turnIn, grade }] = same;
      const times = same.flatMap((code) => sentAtOf(code.submission, made) ?? []);
      const sentAt = times.length > 0 ? Math.min(...times) : undefined;
      const pasted = Math.min(...same.map((code) => code.submission.added));
      return {
        id: submission.id,
        ids: same.map((code) => code.submission.id),
        turnIn,
        grade,
        sentAt,
        at: turnIn.checkedAt ?? sentAt ?? pasted,
      };
    })
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

/** The one that she chose, or the first finished Check, since a Check ends by showing its answers. Else the furthest, and of those the last. */
export function countedOf({ lesson }: Opened, tries: Try[], chosenId = ''): Try | undefined {
  const furthest = Math.max(...tries.map(({ turnIn }) => shareDone(lesson, turnIn)));
  return (
    tries.find(({ ids }) => ids.includes(chosenId)) ??
    tries.find(({ turnIn }) => lesson.steps.includes('check') && turnIn.answers.size > 0) ??
    tries.filter(({ turnIn }) => shareDone(lesson, turnIn) === furthest).at(-1)
  );
}
