// Changes to her classes. Ids are random, as an id outlives its row.
import { dayTextOf } from '../../platform/days';
import { newId } from '../../platform/ids';
import { askToPersist } from '../../records/records';
import type { Enrollment, StudentRecord } from '../store/book/facts';
import { isWithin, mayBeOne, nameKey, wordsOf } from '../store/book/names';
import {
  type Class,
  emailsOf,
  isLasting,
  type People,
  placesIn,
  rosterIdsOf,
  type Student,
} from '../store/book/people';
import { changeStudent } from '../store/decisions';
import { changed } from '../store/shelf';
import { classRows, studentRows } from '../store/topics';

/** A student as a roster gives him. */
export interface Listed {
  name: string;
  /** In lower case, or "". */
  email: string;
  /** Canvas's ID, SIS User ID and SIS Login ID. Any other student number is a `sisId`. */
  ids?: { id?: string; sisId?: string; login?: string };
  lastName?: string;
}

export interface RosterStudent extends Listed {
  /** The section or sheet that he is listed under, or "". */
  group: string;
  /** His name as it was written. */
  line: string;
  /** That is not plainly a name, so she is asked. */
  isDoubted?: boolean;
  /** It seems to be no student's, and stays out unless she says that it is. */
  isOut?: boolean;
}

/** What a newer roster would do to a class. */
export interface RosterChange {
  known: [Listed, Student][];
  /** Those who seem to be someone she has already, under another name or email, or in another class. */
  alike: [Listed, Student][];
  fresh: Listed[];
  unlisted: Student[];
}

const NEVER = { value: '', date: 0 };
const today = (): string => dayTextOf(Date.now());

function detailsOf(
  { name, ids, lastName = '' }: Listed,
  old: StudentRecord['details'] = {},
): StudentRecord['details'] {
  // She may have mended the name since it was read.
  const given = Object.entries({ ...ids, lastName: name.includes(lastName) ? lastName : '' }).filter(
    ([key, value]) => value && value !== old[key]?.value,
  );
  return Object.fromEntries(given.map(([key, value = '']) => [key, changed(value, old[key])]));
}

/** The change that sets or replaces these enrollments. One with no `key` is new. */
export function enrolling(
  student: Student | undefined,
  places: (Enrollment & { key?: string })[],
): StudentRecord['enrollments'] {
  return Object.fromEntries(
    places.map(({ key: given, ...place }) => {
      const key = given ?? `${place.classId}/${place.from}`;
      return [key, changed(place, student?.record.enrollments[key])];
    }),
  );
}

export function leaving(student: Student, classId: string): Student['enrollments'] {
  return placesIn(student, classId).map((place) => ({ ...place, until: today() }));
}

export function orderIn({ id }: Class, student?: Student): number {
  return (student && placesIn(student, id)[0]?.order) ?? 0;
}

/** `members` are those whom the class has had. */
function enroll(
  classId: string,
  listed: Listed[],
  members: Student[],
  lastOrder: number,
  from: string,
): Promise<unknown> {
  const names = members.flatMap(({ records }) => records[0].origin.name);
  void askToPersist();
  return studentRows.add(
    listed.map((one, place) => {
      const name = nameKey(one.name);
      names.push(name);
      const data: StudentRecord = {
        version: 3,
        origin: { classId, name, namesake: names.filter((other) => other === name).length },
        names: [changed(one.name)],
        emails: one.email ? [changed(one.email)] : [],
        details: detailsOf(one),
        sameAs: NEVER,
        enrollments: enrolling(undefined, [{ classId, from, until: '', order: lastOrder + place + 1 }]),
        grades: {},
        tries: {},
        excuses: {},
      };
      return { id: newId(), data };
    }),
  );
}

/** Resolves to its id. */
export async function addClass(name: string, listed: Listed[]): Promise<string> {
  const id = newId();
  await Promise.all([
    classRows.add([{ id, data: { version: 3, name: changed(name), sameAs: NEVER, excuses: {} } }]),
    enroll(id, listed, [], 0, ''),
  ]);
  return id;
}

/** Of a roster of several sections, those that are mostly this class's students. If none is, all of it. */
export function ownSections({ students }: Class, listed: RosterStudent[]): RosterStudent[] {
  const own = [...new Set(listed.map(({ group }) => group))].filter((section) => {
    const members = listed.filter(({ group }) => group === section);
    return (
      members.filter((one) => students.some(({ name }) => mayBeOne(name, one.name))).length >
      members.length / 2
    );
  });
  return own.length > 0 ? listed.filter(({ group }) => own.includes(group)) : listed;
}

export function changeOf(people: People, group: Class, listed: Listed[]): RosterChange {
  const [unplaced, unseen] = [new Set(listed), new Set([...group.students, ...group.former])];
  const anyName = ({ record }: Student, test: (name: string) => boolean): boolean =>
    record.names.some(({ value }) => test(value));
  const hasName = (one: Listed, student: Student): boolean =>
    anyName(student, (name) => nameKey(name) === nameKey(one.name));
  const hasId = ({ email, ids }: Listed, { record }: Student): boolean =>
    [email, ...Object.values(ids ?? {})]
      .filter(isLasting)
      .some((id) => [...emailsOf(record), ...rosterIdsOf(record)].includes(id.toLowerCase()));
  const isSame = (one: Listed, student: Student): boolean =>
    hasId(one, student) && anyName(student, (name) => mayBeOne(name, one.name));
  const hasOtherEmail = ({ email }: Listed, student: Student): boolean =>
    !!email && !!student.email && !emailsOf(student.record).includes(email);
  const isLonger = (short: string, long: string): boolean =>
    wordsOf(short).length > 1 && isWithin(short, long);

  /** Surer tests come first, so that a twin or a namesake does not take another's place. */
  function pair(pool: Set<Student>, test: (one: Listed, student: Student) => boolean): [Listed, Student][] {
    return [...unplaced].flatMap((one): [Listed, Student][] => {
      const student = [...pool].find((other) => test(one, other));
      return student && pool.delete(student) && unplaced.delete(one) ? [[one, student]] : [];
    });
  }
  const others = new Set(people.students.filter((student) => !unseen.has(student)));
  const known = [
    ...pair(unseen, (one, student) => hasId(one, student) && hasName(one, student)),
    ...pair(unseen, (one, student) => hasName(one, student) && !hasOtherEmail(one, student)),
    ...pair(others, isSame),
  ];
  const alike = [
    ...pair(unseen, isSame),
    ...pair(unseen, hasName),
    ...pair(unseen, (one, student) =>
      anyName(student, (name) => isLonger(name, one.name) || isLonger(one.name, name)),
    ),
    ...pair(others, (one, student) => hasName(one, student) && !hasOtherEmail(one, student)),
  ];
  return {
    known,
    alike,
    fresh: [...unplaced],
    unlisted: group.students.filter((student) => unseen.has(student)),
  };
}

/** Unless most of the class was here before today, she is still typing its roster in, and nobody is a newcomer. */
export function joiningDay({ students }: Class, count: number): string {
  const earlier = students.filter(({ records }) => dayTextOf(records[0].added) < today());
  return earlier.length > (students.length + count) / 2 ? today() : '';
}

/** One change. A name that she has changed stays hers. */
export function applyRoster(
  group: Class,
  same: [Listed, Student][],
  fresh: Listed[],
  left: Student[],
): Promise<unknown> {
  const coming = same.filter(([, student]) => !group.students.includes(student));
  const from = joiningDay(group, fresh.length + coming.length);
  const last = orderIn(group, group.students.at(-1));
  return Promise.all([
    enroll(group.id, fresh, [...group.students, ...group.former], last + coming.length, from),
    ...left.map((student) =>
      changeStudent(student, { enrollments: enrolling(student, leaving(student, group.id)) }),
    ),
    ...same.map(([one, student]) => {
      const { names, emails, details } = student.record;
      const place = coming.findIndex(([other]) => other === one);
      const since = group.former.includes(student) ? today() : from;
      return changeStudent(student, {
        names: names.some(({ value }) => nameKey(value) === nameKey(one.name))
          ? []
          : [changed(one.name, names.at(-1))],
        emails:
          !one.email || emailsOf(student.record).includes(one.email)
            ? []
            : [changed(one.email, emails.at(-1))],
        details: detailsOf(one, details),
        enrollments: enrolling(
          student,
          place < 0 ? [] : [{ classId: group.id, from: since, until: '', order: last + place + 1 }],
        ),
      });
    }),
  ]);
}

/** The enrollments that take him from one class to another, today. */
export function moving(student: Student, from: Class, to: Class): (Enrollment & { key?: string })[] {
  const place = { classId: to.id, from: today(), until: '', order: orderIn(to, to.students.at(-1)) + 1 };
  return [...leaving(student, from.id), ...(to.students.includes(student) ? [] : [place])];
}
