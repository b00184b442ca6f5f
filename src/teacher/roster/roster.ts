// Her classes and their students. Ids are random, as an id outlives its row.
import * as v from 'valibot';
import { dayTextOf } from '../../platform/days';
import { newId } from '../../platform/ids';
import { collectionOf, type Topic } from '../../records/records';
import { nameKey } from './names';

const version = v.literal(2);

/** A field with the time of its last change, so that a renaming here and a move there both hold. */
function dated<Value>(value: v.GenericSchema<Value>): v.GenericSchema<Dated<Value>> {
  return v.object({ value, date: v.number() }) as v.GenericSchema<Dated<Value>>;
}

interface Dated<Value> {
  value: Value;
  date: number;
}

function later<Value>(older: Dated<Value>, newer: Dated<Value>): Dated<Value> {
  return older.date > newer.date ? older : newer;
}

/** A change beats what it changes, even if that came from a device whose clock is ahead. */
function changed<Value>(field: Dated<Value>, value = field.value): Dated<Value> {
  return value === field.value ? field : { value, date: Math.max(Date.now(), field.date + 1) };
}

const ClassSchema = v.object({ version, name: dated(v.string()) });

export const CLASSES: Topic<v.InferOutput<typeof ClassSchema>> = {
  key: 'teacher/classes',
  noun: ['class', 'classes'],
  owner: 'device',
  isPrivate: true,
  schema: ClassSchema,
  merge: (older, newer) => ({ version: 2, name: later(older.name, newer.name) }),
};

const StudentSchema = v.object({
  version,
  name: dated(v.string()),
  email: dated(v.string()),
  classId: dated(v.string()),
  order: dated(v.number()),
  classIds: v.array(v.string()),
  joined: v.optional(dated(v.string()), { value: '', date: 0 }),
});
type StudentRow = v.InferOutput<typeof StudentSchema>;

export const STUDENTS: Topic<StudentRow> = {
  key: 'teacher/pupils',
  noun: ['student'],
  owner: 'device',
  isPrivate: true,
  schema: StudentSchema,
  merge: (older, newer) => ({
    version: 2,
    name: later(older.name, newer.name),
    email: later(older.email, newer.email),
    classId: later(older.classId, newer.classId),
    order: later(older.order, newer.order),
    classIds: [...new Set([...older.classIds, ...newer.classIds])].sort(),
    joined: later(older.joined, newer.joined),
  }),
};

/** The day of his move from another class, unless she has given a day since. */
function joinedOf({ joined, classId, classIds }: StudentRow): Dated<string> {
  return classIds.length > 1 ? later({ value: dayTextOf(classId.date), date: classId.date }, joined) : joined;
}

export const classRows = collectionOf(CLASSES);
export const studentRows = collectionOf(STUDENTS);

/** A student as a roster gives him. */
export interface Listed {
  name: string;
  /** In lower case, or "". */
  email: string;
}

interface Placed extends Listed {
  classId: string;
  order: number;
  /** The day on which he joined his class, or "" if he has been in it from the start. */
  joined: string;
}

export interface Student extends Placed {
  id: string;
  /** His name, numbered if a classmate before him has the same. */
  label: string;
  /** Every class that he has been in. His marks stay under the one that he was in at the time. */
  classIds: string[];
  added: number;
}

export interface Class {
  id: string;
  name: string;
  /** In roster order. */
  students: Student[];
}

export async function readClasses(): Promise<Class[]> {
  const [classes, rows] = await Promise.all([classRows.read(), studentRows.read()]);
  rows.sort((a, b) => a.data.order.value - b.data.order.value || a.id.localeCompare(b.id));
  const withStudents = classes.map(({ id: classId, data: { name: className } }): Class => {
    const seen = new Map<string, number>();
    const students = rows
      .filter(({ data }) => data.classId.value === classId)
      .map(({ id, date, data }): Student => {
        const name = data.name.value;
        const count = (seen.get(name) ?? 0) + 1;
        seen.set(name, count);
        const label = count > 1 ? `${name} (${count})` : name;
        const { email, order, classIds } = data;
        return {
          id,
          name,
          label,
          email: email.value,
          classId,
          order: order.value,
          classIds,
          added: date,
          joined: joinedOf(data).value,
        };
      });
    return { id: classId, name: className.value, students };
  });
  return withStudents.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export function studentsOf(classes: Class[]): Student[] {
  return classes.flatMap(({ students }) => students);
}

export function orderAfter(students: Student[]): number {
  return (students.at(-1)?.order ?? 0) + 1;
}

/** If so, he does not owe that day's work. */
export function joinedAfter({ joined }: Student, day: string): boolean {
  return joined > day;
}

function enrol(classId: string, listed: Listed[], firstOrder: number, joined = ''): Promise<boolean> {
  const now = <Value>(value: Value): Dated<Value> => ({ value, date: Date.now() });
  return studentRows.add(
    listed.map(({ name, email }, place) => ({
      id: newId(),
      data: {
        version: 2,
        name: now(name),
        email: now(email),
        classId: now(classId),
        order: now(firstOrder + place),
        classIds: [classId],
        joined: now(joined),
      },
    })),
  );
}

/** Resolves to its id. */
export async function addClass(name: string, listed: Listed[]): Promise<string> {
  const id = newId();
  await Promise.all([
    classRows.add([{ id, data: { version: 2, name: { value: name, date: Date.now() } } }]),
    enrol(id, listed, 1),
  ]);
  return id;
}

export async function renameClass(id: string, name: string): Promise<void> {
  const row = (await classRows.read()).find((one) => one.id === id);
  if (row) await classRows.add([{ id, data: { version: 2, name: changed(row.data.name, name) } }]);
}

export async function changeStudent(id: string, change: Partial<Placed>): Promise<void> {
  const before = (await studentRows.read()).find((one) => one.id === id)?.data;
  if (!before) return;
  const classId = changed(before.classId, change.classId);
  const data = {
    ...before,
    name: changed(before.name, change.name),
    email: changed(before.email, change.email),
    order: changed(before.order, change.order),
    joined: changed(joinedOf(before), change.joined),
    classId,
    classIds: [classId.value],
  };
  await studentRows.add([{ id, data }]);
}

/** Of a roster of several sections, those that are mostly this class's students. If none is, all of it. */
export function ownSections<One extends Listed & { group: string }>(
  { students }: Class,
  listed: One[],
): One[] {
  const names = new Set(students.map(({ name }) => nameKey(name)));
  const own = [...new Set(listed.map(({ group }) => group))].filter((section) => {
    const members = listed.filter(({ group }) => group === section);
    return members.filter(({ name }) => names.has(nameKey(name))).length > members.length / 2;
  });
  return own.length > 0 ? listed.filter(({ group }) => own.includes(group)) : listed;
}

interface Added {
  count: number;
  /** They join today, and owe no earlier work. */
  areNewcomers: boolean;
}

/** Adds those whom the class lacks, so that a newer roster can be pasted whole. */
export async function addStudents({ id, students }: Class, listed: Listed[]): Promise<Added> {
  const unseen = new Set(students);
  const fresh: Listed[] = [];
  for (const { name, email } of listed) {
    const known =
      [...unseen].find((student) => email && student.email === email) ??
      [...unseen].find((student) => !(email && student.email) && nameKey(student.name) === nameKey(name));
    if (!known) fresh.push({ name, email });
    else if (unseen.delete(known) && email && !known.email) await changeStudent(known.id, { email });
  }
  const today = dayTextOf(Date.now());
  // Unless most of the class was here before today, she is still typing its roster in.
  const earlier = students.filter(({ added }) => dayTextOf(added) < today);
  const areNewcomers = fresh.length > 0 && earlier.length > (students.length + fresh.length) / 2;
  await enrol(id, fresh, orderAfter(students), areNewcomers ? today : '');
  return { count: fresh.length, areNewcomers };
}
