// The few students to offer her for a code, out of all whom it resembles.
import { wordsOf } from '../roster/names';
import type { Class, Student } from '../roster/roster';

const MOST_SUGGESTED = 4;

/** The same for "Period 3", "3rd period" and "3". */
function classKey(name: string): string {
  return wordsOf(name)
    .filter((word) => !/^(period|class|section|block)$/.test(word))
    .map((word) => word.replace(/^(\d+)(st|nd|rd|th)$/, '$1'))
    .join(' ');
}

/** The classes that a cell of the form's row names. */
export function classesNamed(senders: string[], classes: Pick<Class, 'id' | 'name'>[]): string[] {
  const cells = new Set(senders.flatMap((line) => line.split(/[\t,;]/).map(classKey)).filter(Boolean));
  return classes.filter(({ name }) => cells.has(classKey(name))).map(({ id }) => id);
}

/** Those in the class that the form's row names, if any is. Whoever has not turned in comes first. */
export function suggestionsOf(
  likely: Student[],
  senders: string[],
  classes: Pick<Class, 'id' | 'name'>[],
  turnedIn: Set<string>,
): Student[] {
  const named = classesNamed(senders, classes);
  const inNamed = likely.filter(({ classId }) => named.includes(classId));
  return [...(inNamed.length > 0 ? inNamed : likely)]
    .sort((a, b) => Number(turnedIn.has(a.id)) - Number(turnedIn.has(b.id)))
    .slice(0, MOST_SUGGESTED);
}
