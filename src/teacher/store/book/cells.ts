// Who owes an assignment, and what each student has for it.
import type { Opened } from '../../../assignments/open-assignment';
import { dayTextOf } from '../../../platform/days';
import type { Fact, Saved, Submission } from './facts';
import { remembered } from './groups';
import { type Class, classIdsOf, type People, placesIn, type Student, wasIn } from './people';
import { countedOf, triesOf, type Try } from './tries';

/** An assignment on the shelf. */
export interface Assigned {
  id: string;
  /** Numbered if an earlier one has the same. */
  title: string;
  saved: Fact<Saved>;
  opened: Opened;
  isBefore: boolean;
  /** Its due day has passed, or she has closed it. */
  isOver: boolean;
}

/** An assignment in one class. */
export interface Column extends Assigned {
  /** When it was due, or else by when half of the class's codes had been sent, or else when it was made. */
  day: string;
  /** The day is more than when it was made. */
  isDated: boolean;
  /** It is for the whole class. */
  isSet: boolean;
  isExcused: boolean;
}

export interface Cell {
  assigned: Assigned;
  /** `asked`: a code that may be his waits for her answer. `unset`: it was never asked of him. */
  state: 'done' | 'missing' | 'awaited' | 'asked' | 'excused' | 'unset';
  tries: Try[];
  counted?: Try;
  /** What he earned, or what she typed. Nothing here is rounded. */
  score?: number;
  /** The score unless he is excused, and 0 for missing work. */
  grade?: number;
  isTyped: boolean;
  isInAverage: boolean;
  isLate: boolean;
  /** The score of its "before". */
  before?: number;
}

export interface Marked {
  columnOf(group: Class): Column;
  cellOf(student: Student, group: Class): Cell;
  scoreOf(student: Student): number | undefined;
}

/** What one person's codes come to, with her decisions if he is on a roster. */
export function workOf(assigned: Assigned, submissions: Submission[], student?: Student): Cell {
  const { id, opened, saved, isBefore } = assigned;
  const tries = triesOf(opened, submissions, dayTextOf(saved.date));
  const counted = countedOf(opened, tries, student?.record.tries[id]?.value);
  const typed = student?.record.grades[id]?.value ?? undefined;
  const score = typed ?? counted?.grade;
  const { due } = opened.assignment;
  return {
    assigned,
    state: score === undefined ? 'awaited' : 'done',
    tries,
    counted,
    score,
    grade: score,
    isTyped: typed !== undefined,
    isInAverage: !isBefore,
    isLate: due !== '' && counted?.sentAt !== undefined && dayTextOf(counted.sentAt) > due,
  };
}

/** A student who came from other classes brings their work with him. */
function homesOf(student: Student, { id }: Class): string[] {
  const hasMoved = placesIn(student, id).some(({ from }) => from);
  return [id, ...classIdsOf(student).filter((other) => hasMoved && placesIn(student, other).length === 0)];
}

export function markingOf(
  assigned: Assigned,
  people: People,
  submissionsOf: (student: Student) => Submission[],
  isAsked: (student: Student) => boolean,
): Marked {
  const { id, saved, opened, isBefore, isOver } = assigned;
  const { classIds = [], studentIds = [] } = saved.audience?.value ?? {};
  const classes = classIds.flatMap((one) => people.classOf(one) ?? []);
  const chosen = studentIds.flatMap((one) => people.studentOf(one) ?? []);
  const work = remembered((student: Student) => workOf(assigned, submissionsOf(student), student));
  const hasWork = (student: Student): boolean => work(student).isTyped || work(student).tries.length > 0;

  const columnOf = remembered((group: Class): Column => {
    const members = [...group.students, ...group.former];
    const sent = members.flatMap((student) => {
      const { sentAt, turnIn } = work(student).tries[0] ?? {};
      const time = sentAt ?? turnIn?.checkedAt;
      return time !== undefined && wasIn(student, group.id, dayTextOf(time)) ? dayTextOf(time) : [];
    });
    const known = opened.assignment.due || sent.sort()[Math.floor((sent.length - 1) / 2)];
    const [day = ''] = [
      known ?? dayTextOf(saved.date),
      ...(saved.closed?.value ? [saved.closed.value] : []),
    ].sort();
    const enrolled = members.filter((student) => wasIn(student, group.id, day));
    const isSet =
      classes.length + chosen.length > 0
        ? classes.includes(group)
        : enrolled.filter(hasWork).length > enrolled.length / 2;
    return {
      ...assigned,
      day,
      isDated: known !== undefined,
      isSet,
      isExcused: group.record.excuses[id]?.value ?? false,
    };
  });

  function cellOf(student: Student, group: Class): Cell {
    const own = work(student);
    const places = classIdsOf(student).flatMap((classId) => {
      const home = people.classOf(classId);
      const column = home && columnOf(home);
      return column ? { ...column, classId, wasThere: wasIn(student, classId, column.day) } : [];
    });
    const isHome = ({ classId }: { classId: string }): boolean => homesOf(student, group).includes(classId);
    const owes = places.some(
      (place) => isHome(place) && place.wasThere && (place.isSet || chosen.includes(student)),
    );
    // His own grade shows in the classes that it is for, or else in those that he was in at the time.
    const shownIn = [
      places.filter(({ isSet }) => isSet),
      places.filter(({ wasThere }) => wasThere),
      places,
    ].find(({ length }) => length > 0);
    if (!owes && !(hasWork(student) && shownIn?.some(isHome)))
      return { ...workOf(assigned, []), state: 'unset' };
    const then = places.filter((place) => isHome(place) && place.wasThere);
    const isLeftOut = then.length > 0 ? then.some(({ isExcused }) => isExcused) : columnOf(group).isExcused;
    const cell = { ...own, isInAverage: !isBefore && !isLeftOut };
    if (student.record.excuses[id]?.value) return { ...cell, state: 'excused', grade: undefined };
    if (own.score !== undefined) return cell;
    if (isLeftOut) return { ...cell, state: 'excused' };
    if (isAsked(student)) return { ...cell, state: 'asked' };
    return owes && isOver ? { ...cell, state: 'missing', grade: isBefore ? undefined : 0 } : cell;
  }

  return { columnOf, cellOf, scoreOf: (student) => work(student).score };
}
