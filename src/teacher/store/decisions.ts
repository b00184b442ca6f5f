// What she says about students, classes and codes. Each change is merged into what is stored, field by field.
import type { Dated } from '../../records/records';
import {
  type ClassRecord,
  keyOf,
  type MatchRecord,
  signatureOf,
  type StudentRecord,
  type Submission,
} from './book/facts';
import type { Class, Student } from './book/people';
import { changed } from './shelf';
import { classRows, entryOf, matchRows, studentRows } from './topics';

export type Undo = () => Promise<unknown>;

export function changeStudent(
  { records: [first] }: Student,
  change: Partial<StudentRecord>,
): Promise<unknown> {
  return studentRows.add([entryOf<StudentRecord>({ ...first, ...change })]);
}

export function changeClass({ records: [first] }: Class, change: Partial<ClassRecord>): Promise<unknown> {
  return classRows.add([entryOf<ClassRecord>({ ...first, ...change })]);
}

function deciding<Value>(
  all: Record<string, Dated<Value>>,
  id: string,
  value: Value,
): Record<string, Dated<Value>> {
  return { [id]: changed(value, all[id]) };
}

/** With null, his own grade stands again. */
export function typeGrade(student: Student, assignmentId: string, grade: number | null): Promise<unknown> {
  const { grades, excuses } = student.record;
  return changeStudent(student, {
    grades: deciding(grades, assignmentId, grade),
    excuses: excuses[assignmentId]?.value ? deciding(excuses, assignmentId, false) : {},
  });
}

export function chooseTry(student: Student, assignmentId: string, codeId: string): Promise<unknown> {
  return changeStudent(student, { tries: deciding(student.record.tries, assignmentId, codeId) });
}

export function excuse(who: Student | Class, assignmentId: string, isExcused: boolean): Promise<unknown> {
  const excuses = deciding(who.record.excuses, assignmentId, isExcused);
  return 'students' in who ? changeClass(who, { excuses }) : changeStudent(who, { excuses });
}

/** Makes one student of two, or one class of two. */
export async function join<Who extends Student | Class>(who: Who, other: Who): Promise<Undo> {
  // A record can name only one other, and the later of two that she joined is left free.
  const free = who.records.find(({ sameAs }) => !sameAs.value) ?? who.records[0];
  const sameAs = changed(other.id, free.sameAs);
  const write = (field: Dated<string>): Promise<unknown> =>
    'names' in free
      ? studentRows.add([entryOf<StudentRecord>({ ...free, sameAs: field })])
      : classRows.add([entryOf<ClassRecord>({ ...free, sameAs: field })]);
  await write(sameAs);
  return () => write(changed(free.sameAs.value, sameAs));
}

export function matchOf(submission: Submission, studentId: string, date: number): MatchRecord {
  return { version: 3, ...signatureOf(submission), player: submission.player, studentId, date };
}

/** Remembers whose these are. */
export async function answer(answers: [submission: Submission, studentId: string][]): Promise<Undo> {
  const keys = answers.map(([submission]) => keyOf(submission));
  const before = (await matchRows.read()).filter(({ id }) => keys.includes(id));
  const date = Math.max(Date.now(), ...before.map(({ data }) => data.date + 1));
  await matchRows.restore(
    answers.map(([one, studentId]) => ({ id: keyOf(one), data: matchOf(one, studentId, date) })),
  );
  return () =>
    Promise.all([
      matchRows.remove(keys),
      matchRows.restore(before.map(({ id, data }) => ({ id, data: { ...data, date: date + 1 } }))),
    ]);
}
