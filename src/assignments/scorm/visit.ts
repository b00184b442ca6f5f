// An assignment that an LMS has opened: whose it is, and what goes back.
import { useLayoutEffect, useState } from 'preact/hooks';
import { hashText } from '../../core/hash';
import { PROGRESS } from '../../course/progress';
import { gradeOf, stepsLeft } from '../../learning/figures';
import { type LessonProgress, mergeProgress } from '../../learning/progress';
import {
  currentPlayer,
  newGuest,
  type Player,
  savePlayer,
  saveOf,
  switchPlayer,
  switchToNewGuest,
} from '../../records/records';
import type { Opened } from '../open-assignment';
import type { TurnIn } from '../turn-in';
import { findApi, type Grade, Lms } from './lms';
import { readSuspendData, writeSuspendData } from './suspend-data';

const STUDENT_PREFIX = 'lms-';

/** Only the LMS may say who is one of these. */
export function isLmsStudent({ id }: Player): boolean {
  return id.startsWith(STUDENT_PREFIX);
}

/** Makes the LMS's student the player, alike on every device. The device keeps neither his name nor his id. */
export async function startVisit(): Promise<Lms | 'absent'> {
  const api = findApi(window);
  const lms = api && Lms.open(api);
  if (!lms) {
    if (isLmsStudent(currentPlayer())) await switchToNewGuest();
    return 'absent';
  }
  addEventListener('pagehide', () => lms.finish());
  const id = STUDENT_PREFIX + hashText(lms.studentId).toString(36);
  await switchPlayer(await savePlayer({ ...newGuest(), id }));
  return lms;
}

/** Brings in what he did on other devices. */
export async function takeUpPlace(lms: Lms, opened: Opened): Promise<void> {
  const kept = readSuspendData(opened, lms.readPlace() ?? '');
  if (kept) await saveOf(PROGRESS, opened.lesson.id).write(kept);
}

/** With no Check an unfinished lesson has a grade too, once he stops, and finishing can raise it. */
function earnedBy({ lesson }: Opened, turnIn: TurnIn, hasStopped: boolean): Grade | undefined {
  const points = gradeOf(lesson, turnIn);
  const isFinal = lesson.steps.includes('check') || stepsLeft(lesson, turnIn).length === 0;
  return points !== undefined && (isFinal || hasStopped)
    ? { points: Math.round(points), isFinal }
    : undefined;
}

export interface Report {
  /** What the grade book is known to hold. */
  grade?: Grade;
  /** The LMS lacks his grade or, until he has one, his place. */
  isRefused: boolean;
  /** He is on the last screen: the grade so far is sent, and a final one ends the visit. */
  send(): void;
}

/** Tells the LMS of each change, as a closing tab may get no further word out. */
export function useReport(
  lms: Lms | undefined,
  opened: Opened,
  progress: LessonProgress,
  turnIn: TurnIn,
): Report | undefined {
  const [outcome, setOutcome] = useState<Omit<Report, 'send'>>({ isRefused: false });
  const [isOver, setOver] = useState(false);

  function tell(hasStopped: boolean): void {
    if (!lms || isOver) return;
    // A place that cannot be read may be further on than this one, so it is left alone.
    const held = lms.readPlace();
    const merged = mergeProgress(readSuspendData(opened, held ?? '') ?? progress, progress);
    const place = held === undefined ? undefined : writeSuspendData(opened, merged);
    const earned = earnedBy(opened, turnIn, hasStopped);
    const isKept = lms.keep(place, earned);
    const { grade } = lms;
    const isEnding = hasStopped && !!earned?.isFinal && !!grade?.isFinal;
    const isFinished = isEnding && lms.finish();
    setOver(isFinished);
    setOutcome({ grade, isRefused: isEnding ? !isFinished : !isKept && !grade?.isFinal });
  }

  useLayoutEffect(() => tell(false), [JSON.stringify({ ...progress, workedAt: 0 })]);
  return lms && { ...outcome, send: () => tell(true) };
}
