// Whom the name, email and id beside a code point to, by the rosters alone.
import type { Signature } from './facts';
import { distinct, indexOf, remembered } from './groups';
import { classKey, isWithin, nameKey, wordsOf } from './names';
import { type Class, classIdsOf, emailsOf, type People, rosterIdsOf, type Student } from './people';

/** Two words that start alike for this long are worth suggesting: Sam and Samuel. */
const STEM_LETTERS = 3;
const MOST_NAME_WORDS = 5;

export interface Roll {
  /** Those whom its email, id or whole name names. More than one, if these disagree or two students share them. */
  named(signature: Signature): Student[];
  /** Those whose whole name is inside a code that came under another student's, as from a friend's account. */
  rivals(signature: Signature): Student[];
  byWholeName(name: string): Student[];
  /** Those whose name holds all of these words. */
  fitting(name: string): Student[];
  /** Whether what was typed, or the class that was given, points away from him. */
  contradicts(signature: Signature, student: Student): boolean;
  /** Those whom it names, or else most resembles. */
  likely(signature: Signature): Student[];
  classesNamed(signature: Signature): Class[];
}

const stemOf = (word: string): string => word.slice(0, STEM_LETTERS);
const isNear = (one: string, other: string): boolean =>
  one === other ||
  (Math.min(one.length, other.length) >= STEM_LETTERS && (one.startsWith(other) || other.startsWith(one)));
const piecesOf = (name: string): string[] =>
  name.split(/[\t,;:|<>()[\]"“”]| [-–—] /).filter((piece) => /\p{L}/u.test(piece));

/** Narrows `students` down, unless that would leave none. */
function preferring(students: Student[], test: (student: Student) => boolean): Student[] {
  return students.length > 1 && students.some(test) ? students.filter(test) : students;
}

export function rollOf({ students, classes }: People): Roll {
  const namesOf = remembered(({ record }: Student) => record.names.map(({ value }) => nameKey(value)));
  const wordsIn = (student: Student): string[] => namesOf(student).join(' ').split(' ');
  const withId = indexOf(students, ({ record }) => [...emailsOf(record), ...rosterIdsOf(record)]);
  const withName = indexOf(students, namesOf);
  const withStem = indexOf(students, (student) => wordsIn(student).map(stemOf));
  const classWith = indexOf(classes, ({ name }) => [classKey(name)]);
  const fitting = remembered((name: string) =>
    withStem(stemOf(wordsOf(name)[0] ?? '')).filter((student) =>
      namesOf(student).some((own) => isWithin(name, own)),
    ),
  );
  const classesNamed = ({ className, name }: Signature): Class[] =>
    (className ? [className] : name.split('\t')).flatMap((cell) => classWith(classKey(cell)));
  const isIn = (groups: Class[], student: Student): boolean =>
    groups.some(({ id }) => classIdsOf(student).includes(id));

  /** A name may be split over cells, or stand among other words. */
  const byWholeName = remembered((name: string): Student[] => {
    const pieces = piecesOf(name);
    const spans = pieces.flatMap((_, at) =>
      pieces.slice(at, at + 3).map((_, more) => pieces.slice(at, at + more + 1)),
    );
    const exact = spans.map((span) => nameKey(span.join(' '))).filter((key) => withName(key).length > 0);
    const whole = exact.filter((key) => !exact.some((other) => other !== key && isWithin(key, other)));
    // A roster of first names has a "Sam", and may have a "Sam B" too.
    return distinct(whole.flatMap((key) => (key.includes(' ') ? withName(key) : fitting(key))));
  });

  const named = remembered((signature: Signature): Student[] => {
    const { name, email, rosterId } = signature;
    const words = wordsOf(name);
    const resembles = (student: Student): boolean =>
      wordsIn(student).some((own) => words.some((word) => isNear(word, own)));
    // Two systems may give one number to different students.
    const numbered = withId(rosterId).filter((student) => !name || resembles(student));
    const [byId, byName] = [distinct([...withId(email), ...numbered]), byWholeName(name)];
    const isTyped = (student: Student): boolean =>
      piecesOf(name).some((piece) => fitting(piece).includes(student));
    const both = byId.filter((student) => byName.includes(student));
    if (both.length > 0 || byId.length === 0) {
      const found = both.length > 0 ? both : byName;
      return preferring(found, (student) => isIn(classesNamed(signature), student));
    }
    // He may have typed his own name on a friend's account, or be one of twins with a parent's email.
    if (byName.length > 0) return [...byId, ...byName];
    return byId.some(resembles)
      ? preferring(byId, isTyped)
      : distinct([...byId, ...piecesOf(name).flatMap(fitting)]);
  });

  function rivals(signature: Signature): Student[] {
    const [student, other] = named(signature);
    const inCode = student && !other ? byWholeName(signature.nickname) : [];
    return [...inCode, ...fitting(signature.nickname)].some((one) => one === student) ? [] : inCode;
  }

  function contradicts(signature: Signature, student: Student): boolean {
    const groups = classesNamed(signature);
    const typed = piecesOf(signature.name).filter((piece) => classWith(classKey(piece)).length === 0);
    const words = wordsOf(typed.join(' '));
    const fits = typed.flatMap(fitting);
    const isHis =
      fits.includes(student) || wordsIn(student).some((own) => words.some((word) => isNear(word, own)));
    const isName = (piece: string): boolean =>
      /^\s*\p{Lu}\D* \p{Lu}\D*$/u.test(piece) && wordsOf(piece).length <= MOST_NAME_WORDS;
    return (
      (groups.length > 0 && !isIn(groups, student)) || (!isHis && (fits.length > 0 || typed.some(isName)))
    );
  }

  function likely(signature: Signature): Student[] {
    const pointed = [...named(signature), ...rivals(signature)];
    if (pointed.length > 0) return pointed;
    const words = wordsOf(`${signature.name} ${signature.email.replace(/@.*/, '')} ${signature.nickname}`);
    const scoreOf = (student: Student): number =>
      distinct(wordsIn(student)).filter((own) => words.some((word) => isNear(word, own))).length;
    const alike = distinct(words.flatMap((word) => withStem(stemOf(word))));
    const best = Math.max(1, ...alike.map(scoreOf));
    const groups = classesNamed(signature);
    return preferring(
      alike.filter((student) => scoreOf(student) === best),
      (student) => isIn(groups, student),
    );
  }

  return { named, rivals, byWholeName, fitting, contradicts, likely: remembered(likely), classesNamed };
}
