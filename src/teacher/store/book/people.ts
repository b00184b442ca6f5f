// Her classes and students. Several records may be one person, or one class.
import {
  type ClassRecord,
  type Enrollment,
  type Fact,
  type Facts,
  mergeClasses,
  mergeStudents,
  type StudentRecord,
} from './facts';
import { distinct, groupsOf, indexOf } from './groups';
import { classKey, mayBeOne } from './names';

const ID_KINDS = ['id', 'sisId', 'login'];

export interface Student {
  id: string;
  name: string;
  /** His name, numbered if a classmate before him has the same. */
  label: string;
  email: string;
  records: [Fact<StudentRecord>, ...Fact<StudentRecord>[]];
  /** Those records as one. */
  record: StudentRecord;
  /** In classes that exist, each with its key in `record`. */
  enrollments: (Enrollment & { key: string })[];
}

export interface Class {
  id: string;
  name: string;
  records: [Fact<ClassRecord>, ...Fact<ClassRecord>[]];
  record: ClassRecord;
  /** In roster order. */
  students: Student[];
  /** Those who have left it. */
  former: Student[];
}

export interface People {
  classes: Class[];
  students: Student[];
  // By the id of any of its records.
  classOf(id: string): Class | undefined;
  studentOf(id: string): Student | undefined;
}

export function emailsOf({ emails }: StudentRecord): string[] {
  return emails.flatMap(({ value }) => value || []);
}

export function rosterIdsOf({ details }: StudentRecord): string[] {
  return ID_KINDS.flatMap((kind) => details[kind]?.value.toLowerCase() || []);
}

/** A short id may only number the rows of one roster. */
export function isLasting(id: string): boolean {
  return id.length > 2;
}

export function classIdsOf({ enrollments }: Student): string[] {
  return distinct(enrollments.map(({ classId }) => classId));
}

export function wasIn({ enrollments }: Student, id: string, day: string): boolean {
  return enrollments.some(
    ({ classId, from, until }) => classId === id && from < day && (!until || day <= until),
  );
}

/** Those that have not ended. */
export function placesIn({ enrollments }: Student, id: string): Student['enrollments'] {
  return enrollments.filter(({ classId, until }) => classId === id && !until);
}

/** Another class that looks like the same one, added twice. */
export function twinOf(group: Class, classes: Class[]): Class | undefined {
  const names = new Set(group.students.map(({ records }) => records[0].origin.name));
  return classes.find((other) => {
    if (other === group) return false;
    const shared = other.students.filter(({ records }) => names.has(records[0].origin.name)).length;
    const share = shared / Math.max(names.size, other.students.length);
    return share > (classKey(other.name) === classKey(group.name) ? 0.3 : 0.8);
  });
}

/** One email or id is one student, unless the names plainly differ. So is one name added to one class on two devices. */
function personsOf(records: Fact<StudentRecord>[], classIdOf: (id: string) => string): Student['records'][] {
  const keysOf = (record: Fact<StudentRecord>): string[] => {
    const { id, sameAs, origin } = record;
    return [
      ...[id, sameAs.value || id].map((own) => `record ${own}`),
      ...[...emailsOf(record), ...rosterIdsOf(record)].filter(isLasting).map((own) => `known ${own}`),
      `listed ${classIdOf(origin.classId)} ${origin.namesake} ${origin.name}`,
    ];
  };
  const clash = (a: string[], b: string[]): boolean =>
    a.length > 0 && b.length > 0 && !a.some((one) => b.includes(one));
  return groupsOf(records, keysOf, (a, b, key) => {
    if (key.startsWith('record')) return true;
    if (key.startsWith('listed'))
      return !clash(emailsOf(a), emailsOf(b)) && !clash(rosterIdsOf(a), rosterIdsOf(b));
    return a.names.some((one) => b.names.some((other) => mayBeOne(one.value, other.value)));
  });
}

export function peopleOf(facts: Pick<Facts, 'classes' | 'students'>): People {
  const oldestFirst = (a: Fact<object>, b: Fact<object>): number =>
    a.added - b.added || (a.id < b.id ? -1 : 1);
  const classes = groupsOf([...facts.classes].sort(oldestFirst), ({ id, sameAs }) => [id, sameAs.value]).map(
    (records): Class => {
      const record = records.reduce<ClassRecord>(mergeClasses, records[0]);
      return { id: records[0].id, name: record.name.value, records, record, students: [], former: [] };
    },
  );
  const classWith = indexOf(classes, ({ records }) => records.map(({ id }) => id));
  const classIdOf = (id: string): string => classWith(id)[0]?.id ?? '';
  const students = personsOf([...facts.students].sort(oldestFirst), classIdOf).map((records): Student => {
    const [first, ...others] = records;
    const record = others.reduce<StudentRecord>(mergeStudents, first);
    const name = record.names.at(-1)?.value ?? '';
    const enrollments = Object.entries(record.enrollments)
      .map(([key, { value }]) => ({ ...value, key, classId: classIdOf(value.classId) }))
      .filter(({ classId }) => classId);
    return {
      id: first.id,
      name,
      label: name,
      email: record.emails.at(-1)?.value ?? '',
      records,
      record,
      enrollments,
    };
  });
  const membersOf = indexOf(students, classIdsOf);
  for (const group of classes) {
    const orderOf = (student: Student): number =>
      Math.min(...placesIn(student, group.id).map(({ order }) => order));
    const members = membersOf(group.id);
    group.former = members.filter((student) => placesIn(student, group.id).length === 0);
    group.students = members
      .filter((student) => !group.former.includes(student))
      .sort((a, b) => orderOf(a) - orderOf(b) || a.name.localeCompare(b.name));
    const named = indexOf(group.students, ({ name }) => [name]);
    for (const student of group.students) {
      const place = named(student.name).indexOf(student);
      if (place > 0) student.label = `${student.name} (${place + 1})`;
    }
  }
  const studentWith = indexOf(students, ({ records }) => records.map(({ id }) => id));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    classes: classes.sort((a, b) => compare(a.name, b.name)),
    students,
    classOf: (id) => classWith(id)[0],
    studentOf: (id) => studentWith(id)[0],
  };
}
