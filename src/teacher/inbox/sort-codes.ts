// Gives each collected code to its student, and keeps the marks in step with the codes and with what she has said.
import { idOfCode } from '../../assignments/link';
import { fold } from '../../core/text';
import { storageTrouble } from '../../records/records';
import { type Mark, marksOf, type Match, matchRows, NOBODY, readMarks } from '../roster/marks';
import { type Class, type Student, studentsOf, readClasses } from '../roster/roster';
import { removal, type Undo } from '../removal';
import { type Collected, readCodes, settled } from '../store/collected';
import { readShelf } from '../store/shelf';
import { createMatcher, type Matcher, matchOf, type Verdict } from './matcher';
import { classesNamed, suggestionsOf } from './suggestions';

/** A code that is nobody's yet. */
export interface Loose {
  code: Collected;
  likely: Student[];
  /** The likeliest has handed this assignment in already, and a wrong answer would replace his grade. */
  isTaken: boolean;
}

export interface Sorted {
  codes: Collected[];
  /** The id of each code's student, or `NOBODY`, by the code's id. */
  owners: Map<string, string>;
  doubtful: Loose[];
  /** Less those whose student has since sent a sound one. */
  damaged: Loose[];
  hasChanged: boolean;
}

interface Knowledge {
  classes: Class[];
  students: Map<string, Student>;
  matches: Map<string, Match>;
  matcher: Matcher;
}

async function readKnowledge(): Promise<Knowledge> {
  const [classes, rows] = await Promise.all([readClasses(), matchRows.read()]);
  const students = studentsOf(classes);
  return {
    classes,
    students: new Map(students.map((student) => [student.id, student])),
    matches: new Map(rows.map(({ id, data }) => [id, data])),
    matcher: createMatcher(students, rows),
  };
}

/** A nickname settles nothing if the row names a class that its student is not in. */
function freshVerdict(code: Collected, isNicknameShared: boolean, known: Knowledge): Verdict | undefined {
  const { matcher, students, classes } = known;
  const verdict = matcher.verdict(code, isNicknameShared);
  const student = verdict?.via ? students.get(verdict.pupilId) : undefined;
  const named = student ? classesNamed(code.senders, classes) : [];
  const isElsewhere = named.length > 0 && !student?.classIds.some((id) => named.includes(id));
  return isElsewhere ? matcher.verdict(code, true) : verdict;
}

/** Her word on a code comes first, then its mark, so that a renaming or a new namesake unsettles nothing. */
function verdictsOf(codes: Collected[], marks: Map<string, Mark>, known: Knowledge): Map<string, Verdict> {
  const { students, matches } = known;
  const players = new Map<string, Set<number>>();
  for (const { turnIn } of codes)
    if (turnIn)
      players.set(
        fold(turnIn.nickname),
        (players.get(fold(turnIn.nickname)) ?? new Set()).add(turnIn.playerTag),
      );
  const said = (via: string): Verdict | undefined => {
    const pupilId = matches.get(via)?.pupilId;
    return pupilId === NOBODY || (pupilId && students.has(pupilId)) ? { pupilId, via } : undefined;
  };
  const verdicts = new Map<string, Verdict>();
  const goes = new Map<number, Verdict[]>();
  for (const code of codes) {
    const { id, turnIn } = code;
    if (!turnIn) continue;
    const [mark, own] = [marks.get(id), said(id)];
    const fresh = (): Verdict | undefined =>
      freshVerdict(code, players.get(fold(turnIn.nickname))?.size !== 1, known);
    const hasJoinedSince =
      own?.pupilId === NOBODY &&
      (students.get(fresh()?.pupilId ?? '')?.added ?? 0) > (matches.get(id)?.date ?? 0);
    const kept = mark && (mark.via ? said(mark.via) : mark);
    const verdict = (hasJoinedSince ? undefined : own) ?? kept ?? fresh();
    if (!verdict) continue;
    verdicts.set(id, verdict);
    goes.set(turnIn.runTag, [...(goes.get(turnIn.runTag) ?? []), verdict]);
  }
  // A bare code from later in the same go is the same student's.
  for (const { id, turnIn, senders } of codes) {
    const [first, ...others] =
      (turnIn && senders.length === 0 && !verdicts.has(id) && goes.get(turnIn.runTag)) || [];
    if (first && others.every(({ pupilId }) => pupilId === first.pupilId)) verdicts.set(id, first);
  }
  return verdicts;
}

/** The nicknames that are new on codes which the roster settled. */
function nicknamesIn(
  codes: Collected[],
  verdicts: Map<string, Verdict>,
  known: Knowledge,
): Map<string, Match> {
  const nameOf = ({ pupilId, nickname }: Match): string => `${pupilId} ${nickname}`;
  const seen = new Set([...known.matches.values()].map(nameOf));
  const learned = new Map<string, Match>();
  for (const code of codes) {
    const verdict = verdicts.get(code.id);
    if (!verdict || verdict.via || known.matches.has(code.id)) continue;
    const name = `${verdict.pupilId} ${fold(code.turnIn?.nickname ?? '')}`;
    if (!seen.has(name) && seen.add(name)) learned.set(code.id, matchOf(code, verdict.pupilId, 0));
  }
  return learned;
}

/** As after an Undo or an import, which bring students and their codes together. */
async function hasNewStudents({ students }: Knowledge): Promise<boolean> {
  return studentsOf(await readClasses()).some(({ id }) => !students.has(id));
}

async function sortWith(assignmentId: string, known: Knowledge): Promise<Sorted> {
  // Marks first: one that is read before the codes, and has no code, has really lost it.
  const [filed, codes] = await Promise.all([
    readMarks(assignmentId, [...known.students.values()]),
    readCodes(assignmentId),
  ]);
  const marks = filed.filter(({ pupilId }) => known.students.has(pupilId));
  const byId = new Map(marks.map((mark) => [mark.id, mark]));
  const verdicts = verdictsOf(codes, byId, known);
  const isUnmarked = ([id, { pupilId }]: [string, Verdict]): boolean => pupilId !== NOBODY && !byId.has(id);
  if ([...verdicts].some(isUnmarked) && (await hasNewStudents(known)))
    return sortWith(assignmentId, Object.assign(known, await readKnowledge()));
  const learned = [...nicknamesIn(codes, verdicts, known)].map(([id, data]) => ({ id, data }));
  const writes: Promise<unknown>[] = learned.length > 0 ? [matchRows.restore(learned)] : [];
  const stale = marks.filter(({ id, pupilId }) => verdicts.get(id)?.pupilId !== pupilId && !storageTrouble());
  for (const [place, { id, date, code, days }] of codes.entries()) {
    const { pupilId = NOBODY, via = '' } = verdicts.get(id) ?? {};
    const [student, mark] = [known.students.get(pupilId), byId.get(id)];
    const isHis = mark?.pupilId === pupilId;
    if (!student || (isHis && mark.days.join() === days.join())) continue;
    const classId = isHis ? mark.classId : student.classId;
    const replaced = stale.findIndex((one) => one.id === id && one.classId === classId);
    if (replaced >= 0) stale.splice(replaced, 1);
    // Marks keep the order of their codes, whenever they are made, as the last of a student's goes counts.
    writes.push(
      marksOf(assignmentId, classId).restore([
        { id, date: date + place, data: { version: 2, pupilId, code, days, via } },
      ]),
    );
  }
  await Promise.all([
    ...writes,
    ...stale.map(({ id, classId }) => marksOf(assignmentId, classId).remove([id])),
  ]);
  if (learned.length > 0) {
    Object.assign(known, await readKnowledge());
    // A bare code may carry one of the nicknames that have just been learned.
    if (verdicts.size < codes.length && !storageTrouble())
      return { ...(await sortWith(assignmentId, known)), hasChanged: true };
  }
  const turnedIn = new Set([...verdicts.values()].map(({ pupilId }) => pupilId));
  const loose = codes
    .filter(({ id }) => !verdicts.has(id))
    .map((code): Loose => {
      const likely = suggestionsOf(known.matcher.likely(code), code.senders, known.classes, turnedIn);
      return { code, likely, isTaken: likely.slice(0, 1).some(({ id }) => turnedIn.has(id)) };
    });
  const isSentAgain = ({ code, likely: [student, rival] }: Loose): boolean =>
    !!student &&
    !rival &&
    codes.slice(codes.indexOf(code)).some(({ id }) => verdicts.get(id)?.pupilId === student.id);
  return {
    codes,
    owners: new Map([...verdicts].map(([id, { pupilId }]) => [id, pupilId])),
    doubtful: known.students.size > 0 ? loose.filter(({ code }) => code.turnIn) : [],
    damaged: loose.filter((one) => !one.code.turnIn && !isSentAgain(one)),
    hasChanged: writes.length + stale.length > 0,
  };
}

export async function sortCodes(assignmentId: string): Promise<Sorted> {
  return sortWith(assignmentId, await readKnowledge());
}

export type Unsorted = Pick<Sorted, 'doubtful' | 'damaged' | 'hasChanged'>;

/** Sorts every assignment's codes, oldest first and one at a time, so that the page keeps answering. */
export async function sortShelf(): Promise<Unsorted> {
  const [known, shelf] = await Promise.all([readKnowledge(), readShelf()]);
  const all: Unsorted = { doubtful: [], damaged: [], hasChanged: false };
  for (const id of shelf.map(({ code }) => idOfCode(code)).reverse()) {
    if (settled.has(id)) continue;
    const { codes, owners, doubtful, damaged, hasChanged } = await sortWith(id, known);
    if (codes.length > 0 && codes.every((code) => owners.get(code.id))) settled.add(id);
    all.doubtful.push(...doubtful);
    all.damaged.push(...damaged);
    all.hasChanged ||= hasChanged;
  }
  return all;
}

/** Remembers whose these codes are. The next sorting moves their marks, and those of the codes that followed them. */
export async function answer(answers: [code: Collected, pupilId: string][]): Promise<Undo> {
  const before = new Map((await matchRows.read()).map(({ id, data }) => [id, data.date]));
  if (answers.some(([{ id }]) => before.has(id))) settled.clear();
  await matchRows.restore(
    answers.map(([code, pupilId]) => ({
      id: code.id,
      data: matchOf(code, pupilId, Math.max(Date.now(), (before.get(code.id) ?? 0) + 1)),
    })),
  );
  return () => {
    settled.clear();
    return removal(
      matchRows,
      answers.map(([{ id }]) => id),
    );
  };
}
