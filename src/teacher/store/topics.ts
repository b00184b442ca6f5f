// Where each kind of fact is kept. All of it belongs to the device, not to a player. No id holds a name, as a deleted row's id is kept.
import * as v from 'valibot';
import { collectionOf, type Entry, type Topic } from '../../records/records';
import * as facts from './book/facts';

const OWN = { owner: 'device' } as const;
const PRIVATE = { ...OWN, isPrivate: true } as const;

export const SHELF: Topic<facts.Saved> = {
  ...OWN,
  key: 'teacher/shelf',
  noun: ['assignment'],
  nameOf: ({ title }) => title,
  schema: facts.SavedSchema,
  merge: facts.mergeSaved,
};

export const CLASSES: Topic<facts.ClassRecord> = {
  ...PRIVATE,
  key: 'teacher/class-records',
  noun: ['class', 'classes'],
  nameOf: ({ name }) => name.value,
  schema: facts.ClassSchema,
  merge: facts.mergeClasses,
};

export const STUDENTS: Topic<facts.StudentRecord> = {
  ...PRIVATE,
  key: 'teacher/students',
  noun: ['student'],
  schema: facts.StudentSchema,
  merge: facts.mergeStudents,
};

export const MATCHES: Topic<facts.MatchRecord> = {
  ...PRIVATE,
  key: 'teacher/answers',
  schema: facts.MatchSchema,
  merge: (older, newer) => (older.date > newer.date ? older : newer),
};

/** A topic for each sender, and a row for each of his codes. */
export const SUBMISSIONS: Topic<facts.SubmissionRecord> = {
  ...PRIVATE,
  key: 'teacher/submissions/',
  noun: ['turn-in code'],
  schema: facts.SubmissionSchema,
  merge: facts.mergeSubmissions,
};

/** An index of the submissions, which an import makes anew. */
export const SENDERS: Topic<facts.SenderRecord> = {
  ...PRIVATE,
  key: 'teacher/sender-index',
  isUnseen: true,
  schema: facts.SenderSchema,
  merge: facts.mergeSenders,
};

/** The id of each code that she removed, or the `keyOf` one copy of it. The next paste of her sheet leaves these out. */
export const REMOVED: Topic<object> = {
  ...OWN,
  key: 'teacher/removed',
  isUnseen: true,
  schema: v.object({}),
};

/** By assignment, the lines with no code in what was pasted under version 1, which kept the whole text. */
export const OTHER_TEXT: Topic<{ version: 2; text: string }> = {
  ...PRIVATE,
  key: 'teacher/other-text/',
  schema: v.object({ version: v.literal(2), text: v.string() }),
};

export const shelf = collectionOf(SHELF);
export const classRows = collectionOf(CLASSES);
export const studentRows = collectionOf(STUDENTS);
export const matchRows = collectionOf(MATCHES);
export const senderRows = collectionOf(SENDERS);
export const removedRows = collectionOf(REMOVED);

export function factOf<Data>({ id, date, data }: Entry<Data>): facts.Fact<Data> {
  return { ...data, id, added: date };
}

export function entryOf<Data>({ id, added, ...data }: facts.Fact<Data>): Entry<Data> {
  return { id, date: added, data: data as Data };
}
