import { LinkError } from '../../assignments/link';
import type { Opened } from '../../assignments/open-assignment';
import { type Class, type Student, studentsOf, readClasses } from '../roster/roster';
import { openSaved } from '../open-saved';
import { type ClassTable, classTable } from '../gradebook/results/class-table';
import type { Collected } from '../store/collected';
import { sortCodes, type Sorted } from './sort-codes';

/** One assignment's table, with these students first, by their real names and in their order. `owners` goes by a code's id. */
export function namedTable(
  opened: Opened,
  codes: Collected[],
  owners: Map<string, string>,
  students: Student[],
): ClassTable {
  const byId = new Map(students.map(({ id, label }, place) => [id, { label, tag: place - students.length }]));
  // A student's codes share a tag that no code can have, and so come together whatever their nicknames.
  const table = classTable(
    opened,
    codes.map((code) => {
      const [{ turnIn }, student] = [code, byId.get(owners.get(code.id) ?? '')];
      if (!turnIn || !student) return code;
      return {
        ...code,
        turnIn: { ...turnIn, nickname: student.label, playerTag: student.tag, runTag: student.tag },
      };
    }),
  );
  table.students.sort((a, b) => Math.min(0, a.runTag) - Math.min(0, b.runTag));
  return table;
}

export function tableOfClass(opened: Opened, { codes, owners }: Sorted, { students }: Class): ClassTable {
  const own = new Set(students.map(({ id }) => id));
  return namedTable(
    opened,
    codes.filter(({ id }) => own.has(owners.get(id) ?? '')),
    owners,
    students,
  );
}

/** The table of an assignment on the shelf, for one class or for everybody. */
export async function readTable(assignmentId: string, group?: Class): Promise<ClassTable | undefined> {
  const opened = await openSaved(assignmentId);
  if (opened instanceof LinkError) return undefined;
  const sorted = await sortCodes(assignmentId);
  return group
    ? tableOfClass(opened, sorted, group)
    : namedTable(opened, sorted.codes, sorted.owners, studentsOf(await readClasses()));
}
