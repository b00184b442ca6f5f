// Her classes and their pupils. Ids are random, as an id outlives its row.
import * as v from 'valibot';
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
  owner: 'device',
  isPrivate: true,
  schema: ClassSchema,
  merge: (older, newer) => ({ version: 2, name: later(older.name, newer.name) }),
};

const PupilSchema = v.object({
  version,
  name: dated(v.string()),
  email: dated(v.string()),
  classId: dated(v.string()),
  order: dated(v.number()),
  classIds: v.array(v.string()),
});

export const PUPILS: Topic<v.InferOutput<typeof PupilSchema>> = {
  key: 'teacher/pupils',
  owner: 'device',
  isPrivate: true,
  schema: PupilSchema,
  merge: (older, newer) => ({
    version: 2,
    name: later(older.name, newer.name),
    email: later(older.email, newer.email),
    classId: later(older.classId, newer.classId),
    order: later(older.order, newer.order),
    classIds: [...new Set([...older.classIds, ...newer.classIds])].sort(),
  }),
};

export const classRows = collectionOf(CLASSES);
export const pupilRows = collectionOf(PUPILS);

/** A pupil as a roster gives him. */
export interface Listed {
  name: string;
  /** In lower case, or "". */
  email: string;
}

interface Placed extends Listed {
  classId: string;
  order: number;
}

export interface Pupil extends Placed {
  id: string;
  /** His name, numbered if a classmate before him has the same. */
  label: string;
  /** Every class that he has been in. His marks stay under the one that he was in at the time. */
  classIds: string[];
  added: number;
  /** When he came from another class, or 0. */
  moved: number;
}

export interface Class {
  id: string;
  name: string;
  /** In roster order. */
  pupils: Pupil[];
}

export async function readClasses(): Promise<Class[]> {
  const [classes, rows] = await Promise.all([classRows.read(), pupilRows.read()]);
  rows.sort((a, b) => a.data.order.value - b.data.order.value || a.id.localeCompare(b.id));
  const withPupils = classes.map(({ id: classId, data: { name: className } }): Class => {
    const seen = new Map<string, number>();
    const pupils = rows
      .filter(({ data }) => data.classId.value === classId)
      .map(({ id, date, data }): Pupil => {
        const name = data.name.value;
        const count = (seen.get(name) ?? 0) + 1;
        seen.set(name, count);
        const label = count > 1 ? `${name} (${count})` : name;
        const { email, order, classIds } = data;
        const moved = classIds.length > 1 ? data.classId.date : 0;
        return {
          id,
          name,
          label,
          email: email.value,
          classId,
          order: order.value,
          classIds,
          added: date,
          moved,
        };
      });
    return { id: classId, name: className.value, pupils };
  });
  return withPupils.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export function pupilsOf(classes: Class[]): Pupil[] {
  return classes.flatMap(({ pupils }) => pupils);
}

export function orderAfter(pupils: Pupil[]): number {
  return (pupils.at(-1)?.order ?? 0) + 1;
}

function enrol(classId: string, listed: Listed[], firstOrder: number): Promise<boolean> {
  const now = <Value>(value: Value): Dated<Value> => ({ value, date: Date.now() });
  return pupilRows.add(
    listed.map(({ name, email }, place) => ({
      id: newId(),
      data: {
        version: 2,
        name: now(name),
        email: now(email),
        classId: now(classId),
        order: now(firstOrder + place),
        classIds: [classId],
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

export async function changePupil(id: string, change: Partial<Placed>): Promise<void> {
  const before = (await pupilRows.read()).find((one) => one.id === id)?.data;
  if (!before) return;
  const classId = changed(before.classId, change.classId);
  const data = {
    ...before,
    name: changed(before.name, change.name),
    email: changed(before.email, change.email),
    order: changed(before.order, change.order),
    classId,
    classIds: [classId.value],
  };
  await pupilRows.add([{ id, data }]);
}

/** Adds those whom the class lacks, so that a newer roster can be pasted whole. Resolves to how many they were. */
export async function addPupils({ id, pupils }: Class, listed: Listed[]): Promise<number> {
  const unseen = new Set(pupils);
  const fresh: Listed[] = [];
  for (const { name, email } of listed) {
    const known =
      [...unseen].find((pupil) => email && pupil.email === email) ??
      [...unseen].find((pupil) => !(email && pupil.email) && nameKey(pupil.name) === nameKey(name));
    if (!known) fresh.push({ name, email });
    else if (unseen.delete(known) && email && !known.email) await changePupil(known.id, { email });
  }
  await enrol(id, fresh, orderAfter(pupils));
  return fresh.length;
}
