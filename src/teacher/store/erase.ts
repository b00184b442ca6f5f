// Deleting, with everything that goes with it.
import { type Collection, collectionOf, idsOf } from '../../records/records';
import type { Book } from './book/book';
import { type Facts, keyOf, NOBODY, type Submission } from './book/facts';
import { isWithin, nameKey } from './book/names';
import { type Class, classIdsOf, type Student, twinOf } from './book/people';
import { join, type Undo } from './decisions';
import { removeSubmissions } from './submissions';
import { classRows, matchRows, OTHER_TEXT, shelf, studentRows } from './topics';
import { readBook, readPeople } from './use-book';

export interface Remains extends Pick<Facts, 'classes' | 'students' | 'matches' | 'submissions'> {
  /** Whether loose text from version 1 has to go too. */
  isIn(text: string): boolean;
}

/** All that is theirs, and not also another class's. With her last class, that is every name and code. */
export function remainsOf(book: Book, closing: Class[], removed: Student[]): Remains {
  const { classes, students, owners, roll, facts } = book;
  const isLast = closing.length > 0 && closing.length === classes.length;
  const isClosing = (id: string): boolean => closing.some((group) => group.id === id);
  const leaving = new Set(
    students.filter((student) => removed.includes(student) || classIdsOf(student).every(isClosing)),
  );
  const isSpare = closing.some((group) => twinOf(group, classes));
  function isTheirs(one: Submission): boolean {
    const owner = owners.get(one);
    if (owner !== undefined) return owner !== NOBODY && leaving.has(owner);
    const [likely, named] = [roll.likely(one), roll.classesNamed(one)];
    if (named.length > 0 && closing.length > 0) return named.every(({ id }) => isClosing(id));
    // A question with no suggestion is asked in every class, so it may be this one's.
    return likely.length > 0
      ? likely.every((student) => leaving.has(student))
      : closing.length > 0 && !isSpare;
  }
  const submissions = facts.submissions.filter((one) => isLast || isTheirs(one));
  const keys = new Set(submissions.map(keyOf));
  const hasLeft = (student?: Student): boolean => !!student && leaving.has(student);
  return {
    classes: closing.flatMap(({ records }) => records),
    students: [...leaving].flatMap(({ records }) => records),
    matches: facts.matches.filter(
      (match) =>
        isLast || keys.has(match.id) || hasLeft(book.studentOf(match.studentId) ?? roll.named(match)[0]),
    ),
    submissions,
    isIn: (text) => isLast || [...leaving].some(({ name }) => isWithin(name, text)),
  };
}

async function removal<Data>(rows: Collection<Data>, facts: { id: string }[]): Promise<Undo> {
  const removed = await rows.remove(facts.map(({ id }) => id));
  return () => rows.restore(removed);
}

export async function together(removals: Promise<Undo>[]): Promise<Undo> {
  const undos = await Promise.all(removals);
  return () => Promise.all(undos.map((undo) => undo()));
}

/** Resolves to a function that removes them, as part of a larger change. */
async function findTexts(
  isWanted: (text: string, assignmentId: string) => boolean,
): Promise<() => Promise<Undo>> {
  const found = await Promise.all(
    (await idsOf(OTHER_TEXT)).map(async (id) => {
      const rows = collectionOf(OTHER_TEXT, id);
      return { rows, texts: (await rows.read()).filter(({ data }) => isWanted(data.text, id)) };
    }),
  );
  return () => together(found.map(({ rows, texts }) => removal(rows, texts)));
}

async function erase(book: Book, remains: Remains): Promise<Undo> {
  const removeTexts = await findTexts(remains.isIn);
  return together([
    removal(classRows, remains.classes),
    removal(studentRows, remains.students),
    removal(matchRows, remains.matches),
    removeSubmissions(remains.submissions, book.facts.submissions),
    removeTexts(),
  ]);
}

export async function deleteClass(classId: string): Promise<Undo> {
  const { classes, classOf } = await readPeople();
  const spare = classOf(classId);
  const kept = (spare && twinOf(spare, classes)?.students) ?? [];
  // Of a class that was added twice, the students stay, with all that she has said of them.
  const unjoin = await together(
    (spare?.students ?? []).flatMap((student) => {
      const [same, rival] = kept.filter(({ name }) => nameKey(name) === nameKey(student.name));
      return same && !rival && same !== student ? join(student, same) : [];
    }),
  );
  const book = await readBook({ classId, isAll: classes.length === 1 });
  const group = book.classOf(classId);
  const undo = await erase(book, remainsOf(book, group ? [group] : [], []));
  return () => Promise.all([undo(), unjoin()]);
}

export async function removeStudent(student: Student): Promise<Undo> {
  const book = await readBook({ classId: classIdsOf(student)[0] });
  const own = book.studentOf(student.id);
  return erase(book, remainsOf(book, [], own ? [own] : []));
}

/** Removes all that was pasted for these assignments. `alsoRemove` joins the same change. */
export async function removeCodes(
  ids: string[],
  alsoRemove: () => Promise<Undo>[] = () => [],
): Promise<Undo> {
  const { submissions } = (await readBook(ids.length === 1 ? { assignmentId: ids[0] } : { isAll: true }))
    .facts;
  const removeTexts = await findTexts((_text, id) => ids.includes(id));
  const leaving = submissions.filter(({ assignmentId }) => ids.includes(assignmentId));
  return together([removeSubmissions(leaving, submissions), removeTexts(), ...alsoRemove()]);
}

export function deleteAssignment(id: string): Promise<Undo> {
  return removeCodes([id], () => [removal(shelf, [{ id }])]);
}
