// Reads as much of the facts as a page needs, so that ten years' codes cost it little more than one year's.
import { dayTextOf } from '../../platform/days';
import { type Collection, collectionOf } from '../../records/records';
import { useStored } from '../../ui/use-stored';
import { useToday } from '../../ui/use-today';
import { type Book, bookOf } from './book/book';
import type { Fact, Facts, Submission } from './book/facts';
import { distinct, remembered } from './book/groups';
import { type Senders, sendersIn } from './book/owners';
import { classIdsOf, type People, peopleOf, type Student } from './book/people';
import { readShelf } from './shelf';
import { classRows, factOf, matchRows, senderRows, shelf, studentRows, SUBMISSIONS } from './topics';

/** Whose submissions to read, besides any that are open to question. */
export interface Scope {
  classId?: string;
  assignmentId?: string;
  senderIds?: string[];
  isAll?: boolean;
}

/** Reads again only after a change, in any tab. */
function cached<Data, Item>(
  rows: Collection<Data>,
  itemOf: (fact: Fact<Data>) => Item,
): () => Promise<Item[]> {
  let reading: Promise<Item[]> | undefined;
  rows.watch(() => (reading = undefined));
  return () => (reading ??= rows.read().then((entries) => entries.map((entry) => itemOf(factOf(entry)))));
}

const readClasses = cached(classRows, (fact) => fact);
const readStudents = cached(studentRows, (fact) => fact);
const readMatches = cached(matchRows, (fact) => fact);
export const readSenders = cached(senderRows, (fact) => fact);
const readerOf = remembered((senderId: string) =>
  cached(collectionOf(SUBMISSIONS, senderId), (fact): Submission => ({ ...fact, senderId })),
);

/** In the order that they were pasted. */
export async function readSubmissions(senderIds: string[]): Promise<Submission[]> {
  const submissions = await Promise.all(distinct(senderIds).map((id) => readerOf(id)()));
  return submissions.flat().sort((a, b) => a.added - b.added);
}

export async function readPeople(): Promise<People> {
  const [classes, students] = await Promise.all([readClasses(), readStudents()]);
  return peopleOf({ classes, students });
}

/** A class's book also rests on the other classes that its students have been in. */
function studentsNear(known: Senders, classId = ''): Student[] {
  const membersOf = (id: string): Student[] => {
    const { students = [], former = [] } = known.classOf(id) ?? {};
    return [...students, ...former];
  };
  return distinct(membersOf(classId).flatMap(classIdsOf)).flatMap(membersOf);
}

export async function readBook(
  { classId, assignmentId, senderIds = [], isAll }: Scope,
  now = Date.now(),
): Promise<Book> {
  const [assignments, classes, students, matches, senders] = await Promise.all([
    readShelf(),
    readClasses(),
    readStudents(),
    readMatches(),
    readSenders(),
  ]);
  const known = sendersIn({ classes, students, matches, senders });
  const wanted = [assignmentId, assignments.find(({ id }) => id === assignmentId)?.follows];
  const own = [
    ...senders.filter((sender) => isAll || wanted.some((id) => id && sender.assignments.includes(id))),
    ...studentsNear(known, classId).flatMap(known.sendersOf),
    ...(classes.length > 0 ? known.doubtful() : []),
  ];
  const submissions = await readSubmissions([...senderIds, ...own.map(({ id }) => id)]);
  const facts: Facts = { assignments, classes, students, matches, senders, submissions };
  return bookOf(facts, dayTextOf(now), known);
}

const WATCHED = [shelf, classRows, studentRows, matchRows, senderRows, collectionOf(SUBMISSIONS)];

/** Read again whenever a fact changes in any tab, and each new day. */
export function useBook(scope: Scope): Book | undefined {
  return useStored(() => readBook(scope), WATCHED, [scope.classId, scope.assignmentId, useToday()]);
}

export function usePeople(): People | undefined {
  return useStored(readPeople, [classRows, studentRows], []);
}
