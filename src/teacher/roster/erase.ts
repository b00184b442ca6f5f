// Deleting a class or a student, with everything that is theirs.
import * as v from 'valibot';
import { collectionOf, idsOf, type Topic } from '../../records/records';
import { createMatcher } from '../inbox/matcher';
import { classesNamed } from '../inbox/suggestions';
import { CODES, forgetSendersOfRemoved, readCodes, removeRows } from '../store/collected';
import { removal, together, type Undo } from '../removal';
import { excuseRows, findMarks, matchRows, NOBODY, readMarks } from './marks';
import { classRows, type Student, studentRows, studentsOf, readClasses } from './roster';

const GoneSchema = v.object({ version: v.literal(2), classIds: v.array(v.string()) });

/** A row for each deleted class and student. It holds only ids, so every backup carries the deletion. */
export const GONE: Topic<v.InferOutput<typeof GoneSchema>> = {
  key: 'teacher/gone',
  owner: 'device',
  schema: GoneSchema,
};

const goneRows = collectionOf(GONE);

type Leaver = Pick<Student, 'id' | 'classIds'>;

/** `leavers` are classes and students alike. Resolves to what erases all that is theirs, if anything is left. */
async function findRemains(leavers: Leaver[]): Promise<(() => Promise<Undo>) | undefined> {
  const [classes, students, matches, excuses] = await Promise.all([
    classRows.read(),
    studentRows.read(),
    matchRows.read(),
    excuseRows.read(),
  ]);
  const gone = new Set(leavers.map(({ id }) => id));
  const leaving = students.filter(({ id, data }) => gone.has(id) || gone.has(data.classId.value));
  const closing = classes.filter(({ id }) => gone.has(id));
  for (const { id } of leaving) gone.add(id);
  if (closing.length > 0 && closing.length === classes.length) gone.add(NOBODY);
  const places = new Set([...leavers, ...leaving.map(({ data }) => data)].flatMap((one) => one.classIds));
  const marks = (await findMarks((_, classId) => places.has(classId))).filter(({ pupilId }) =>
    gone.has(pupilId),
  );
  const theirCodes = new Set(marks.map(({ id }) => id));
  // A code may have been put down to nobody before its student was added.
  const theirMatches = matches.filter(({ id, data }) => gone.has(data.pupilId) || theirCodes.has(id));
  const theirExcuses = excuses.filter(({ id }) => gone.has(id.slice(id.indexOf('/') + 1)));
  if ([closing, leaving, marks, theirMatches, theirExcuses].every(({ length }) => length === 0))
    return undefined;
  const idsIn = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  return () =>
    together([
      removal(classRows, idsIn(closing)),
      removal(studentRows, idsIn(leaving)),
      removal(matchRows, idsIn(theirMatches)),
      removal(excuseRows, idsIn(theirExcuses)),
      ...[...new Set(marks.map(({ assignmentId }) => assignmentId))].map((id) => {
        const own = marks.filter(({ assignmentId }) => assignmentId === id);
        return removeRows(id, idsIn(own), own);
      }),
    ]);
}

/** The codes that have no mark, being damaged, doubtful or for an assignment that is not here, yet name these students alone. */
async function eraseUnmatched(leaving: Student[]): Promise<Undo> {
  const [classes, matches, assignmentIds] = await Promise.all([
    readClasses(),
    matchRows.read(),
    idsOf(CODES),
  ]);
  const students = studentsOf(classes);
  const matcher = createMatcher(students, matches);
  const strangers = matches.filter(({ data }) => data.pupilId === NOBODY);
  const isLeaving = (student: Student): boolean => leaving.some(({ id }) => id === student.id);
  return together(
    assignmentIds.map(async (assignmentId) => {
      const [codes, marks] = await Promise.all([readCodes(assignmentId), readMarks(assignmentId, students)]);
      const placed = new Set([...marks, ...strangers].map(({ id }) => id));
      const theirs = codes.filter((code) => {
        if (placed.has(code.id)) return false;
        const classIds = classesNamed(code.senders, classes);
        const ofItsClass = matcher.likely(code).filter(({ classId }) => classIds.includes(classId));
        const named = ofItsClass.length > 0 ? ofItsClass : matcher.named(code);
        return named.length > 0 && named.every(isLeaving);
      });
      return removeRows(
        assignmentId,
        theirs.map(({ id }) => id),
        [],
      );
    }),
  );
}

async function depart(leavers: Leaver[], students: Student[]): Promise<Undo> {
  const undoUnmatched = await eraseUnmatched(students);
  const erase = await findRemains(leavers);
  const [undoRest] = await Promise.all([
    erase?.(),
    goneRows.restore(leavers.map(({ id, classIds }) => ({ id, data: { version: 2, classIds } }))),
  ]);
  return () => Promise.all([goneRows.remove(leavers.map(({ id }) => id)), undoUnmatched(), undoRest?.()]);
}

export async function deleteClass(classId: string): Promise<Undo> {
  const students = (await readClasses()).find(({ id }) => id === classId)?.students ?? [];
  return depart([{ id: classId, classIds: [classId] }, ...students], students);
}

export function removeStudent(student: Student): Promise<Undo> {
  return depart([student], [student]);
}

/** Another tab or device may have added to a class before it heard of its deletion. */
async function sweep(): Promise<void> {
  const [gone, classes] = await Promise.all([goneRows.read(), readClasses()]);
  if (gone.length === 0) return;
  const isGone = (id: string): boolean => gone.some((row) => row.id === id);
  const leaving = studentsOf(classes).filter(({ id, classId }) => isGone(id) || isGone(classId));
  if (leaving.length > 0) await eraseUnmatched(leaving);
  const erase = await findRemains(gone.map(({ id, data }) => ({ id, classIds: data.classIds })));
  // She may have pressed Undo in another tab meanwhile.
  const stillGone = new Set((await goneRows.read()).map(({ id }) => id));
  if (erase && gone.every(({ id }) => stillGone.has(id))) await erase();
}

let sweeping = Promise.resolve();

/** Resolves once this sweep and every earlier one is over. */
export function sweepDeleted(): Promise<void> {
  return (sweeping = sweeping.then(sweep));
}

// An import loads this module and tells every watcher, so names go even if the desk is never opened again.
goneRows.watch(() => (sweeping = sweepDeleted().then(() => forgetSendersOfRemoved())));
