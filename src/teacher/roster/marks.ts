// Which code is whose, and what she has said about it.
import * as v from 'valibot';
import { type Collection, collectionOf, idsOf, type Topic } from '../../records/records';
import type { Student } from './roster';

const version = v.literal(2);
const texts = v.array(v.string());

const MarkSchema = v.object({
  version,
  pupilId: v.string(),
  /** A copy, so that one class's book need not read every class's codes. */
  code: v.string(),
  /** Each day that the form's timestamp may mean. */
  days: texts,
  /** The id of the match that it rests on, or "" if the roster alone settled it. */
  via: v.string(),
});
export type Mark = v.InferOutput<typeof MarkSchema>;

/** A row for each matched code, under the code's id. */
export const MARKS: Topic<Mark> = {
  key: 'teacher/marks/',
  owner: 'device',
  isPrivate: true,
  schema: MarkSchema,
  merge: (_older, newer) => newer,
};

export function marksOf(assignmentId: string, classId: string): Collection<Mark> {
  return collectionOf(MARKS, `${assignmentId}/${classId}`);
}

export interface FiledMark extends Mark {
  id: string;
  assignmentId: string;
  classId: string;
}

async function readFiled([assignmentId = '', classId = '']: string[]): Promise<FiledMark[]> {
  const rows = await marksOf(assignmentId, classId).read();
  return rows.map(({ id, data }) => ({ ...data, id, assignmentId, classId }));
}

/** The marks for an assignment in every class that these students have been in. */
export async function readMarks(assignmentId: string, students: Student[]): Promise<FiledMark[]> {
  const classIds = [...new Set(students.flatMap((student) => student.classIds))];
  return (await Promise.all(classIds.map((classId) => readFiled([assignmentId, classId])))).flat();
}

/** Slow, but misses none: for deleting. */
export async function findMarks(
  isWanted: (assignmentId: string, classId: string) => boolean,
): Promise<FiledMark[]> {
  const places = (await idsOf(MARKS)).map((id) => id.split('/'));
  const wanted = places.filter(([assignmentId = '', classId = '']) => isWanted(assignmentId, classId));
  return (await Promise.all(wanted.map(readFiled))).flat();
}

/** The student of a code that she says is from none of her classes. */
export const NOBODY = '';

const MatchSchema = v.object({
  version,
  pupilId: v.string(),
  emails: texts,
  names: texts,
  nickname: v.string(),
  /** When she said so, or 0 if it only notes the nickname on a code that the roster settled. */
  date: v.number(),
});
export type Match = v.InferOutput<typeof MatchSchema>;

/** Whose a code is, under the code's id, with the clues by which his next one will be known. */
export const MATCHES: Topic<Match> = {
  key: 'teacher/matches',
  owner: 'device',
  isPrivate: true,
  schema: MatchSchema,
  merge: (older, newer) => (older.date > newer.date ? older : newer),
};

/** A row for each assignment that a student or a whole class is excused from. */
export const EXCUSES: Topic<{ version: 2 }> = {
  key: 'teacher/excuses',
  owner: 'device',
  isPrivate: true,
  schema: v.object({ version }),
};

export const matchRows = collectionOf(MATCHES);
export const excuseRows = collectionOf(EXCUSES);

export function excuseId(assignmentId: string, studentOrClassId: string): string {
  return `${assignmentId}/${studentOrClassId}`;
}

export async function readExcuses(): Promise<Set<string>> {
  return new Set((await excuseRows.read()).map(({ id }) => id));
}

export function setExcused(id: string, isExcused: boolean): Promise<unknown> {
  return isExcused ? excuseRows.restore([{ id, data: { version: 2 } }]) : excuseRows.remove([id]);
}
