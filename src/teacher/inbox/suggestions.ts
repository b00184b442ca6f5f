// The few pupils to offer her for a code, out of all whom it resembles.
import { wordsOf } from '../roster/names';
import type { Class, Pupil } from '../roster/roster';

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

/** Those in the class that the form's row names, if any is. Whoever has not handed in comes first. */
export function suggestionsOf(
  likely: Pupil[],
  senders: string[],
  classes: Pick<Class, 'id' | 'name'>[],
  handedIn: Set<string>,
): Pupil[] {
  const named = classesNamed(senders, classes);
  const inNamed = likely.filter(({ classId }) => named.includes(classId));
  return [...(inNamed.length > 0 ? inNamed : likely)]
    .sort((a, b) => Number(handedIn.has(a.id)) - Number(handedIn.has(b.id)))
    .slice(0, MOST_SUGGESTED);
}
