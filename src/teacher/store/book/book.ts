// Every figure at the desk is worked out here, from the facts and today's date.
import { LinkError } from '../../../assignments/link';
import { openAssignment } from '../../../assignments/open-assignment';
import { isJustGame, mayBeBefore } from '../../../assignments/types';
import { fold } from '../../../core/text';
import { bank } from '../../../words/bank/bank';
import { type Assigned, type Cell, type Column, type Marked, markingOf, workOf } from './cells';
import type { Fact, Facts, Saved, Submission } from './facts';
import { distinct, groupsOf, indexOf, remembered } from './groups';
import { nameKey } from './names';
import { type Senders, sendersIn, type Sorted, sortOut } from './owners';
import { type Class, classIdsOf, type Student } from './people';
import { turnInIn } from './tries';

export interface Row {
  student: Student;
  /** One for each column. */
  cells: Cell[];
  average: number | undefined;
}

export interface ClassBook {
  group: Class;
  /** Oldest first. */
  columns: Column[];
  rows: Row[];
  /** Of those who have left the class. */
  former: Row[];
}

export interface Result {
  label: string;
  /** Absent for someone who is on no roster. */
  student?: Student;
  cell: Cell;
}

export interface Results {
  assigned: Assigned;
  /** Each student once, by class, and then everyone else by nickname. */
  rows: Result[];
  /** Those that it is for, or that have turned any of it in. */
  classes: { group: Class; column: Column; rows: Result[]; left: Student[]; turnedIn: number }[];
  submissions: Submission[];
  /** Sound codes that name a part which it does not have. */
  unreadable: Submission[];
}

export interface Book extends Senders, Sorted {
  facts: Facts;
  titles: Map<string, string>;
  ofClass(group: Class): ClassBook;
  ofAssignment(id: string): Results | undefined;
  assignedOf(id: string): Assigned | undefined;
}

export const opened = remembered((code: string) => openAssignment(bank, code));

/** Of those that there are. */
export function meanOf(figures: (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length > 0 ? known.reduce((sum, one) => sum + one) / known.length : undefined;
}

export function isOwed({ state }: Cell): boolean {
  return state === 'missing' || state === 'awaited' || state === 'asked';
}

/** By its id, each assignment's title, numbered if an earlier one has the same. */
export function titlesOf(assignments: Fact<Saved>[]): Map<string, string> {
  const oldestFirst = [...assignments].sort((a, b) => a.date - b.date || (a.id < b.id ? -1 : 1));
  const namesakes = indexOf(oldestFirst, ({ title }) => [`${title}.`]);
  return new Map(
    oldestFirst.map((saved) => {
      const copy = namesakes(`${saved.title}.`).indexOf(saved) + 1;
      return [saved.id, (saved.title || 'Assignment') + (copy > 1 ? ` (${copy})` : '')];
    }),
  );
}

/** What shows that two codes from outside her rosters are one person's. */
function marksOf({ player, nickname, email, name }: Submission): string[] {
  return [
    `${player} ${fold(nickname)}`,
    email ? `${email} ${nameKey(name)}` : nameKey(name).includes(' ') ? nameKey(name) : '',
  ];
}

/** `known` follows from the facts too, and is passed only to save working it out twice. */
export function bookOf(facts: Facts, today: string, known = sendersIn(facts)): Book {
  const sorted = sortOut(facts, known);
  const { owners, questions } = sorted;
  const titles = titlesOf(facts.assignments);
  const submissionsFor = indexOf(facts.submissions, ({ assignmentId }) => [assignmentId]);
  const sentBy = indexOf(facts.submissions, (one) => [(owners.get(one) || undefined)?.id ?? '']);
  const askedAbout = indexOf(questions, ({ likely }) => likely.map(({ id }) => id));

  const assignedOf = remembered((id: string): Assigned | undefined => {
    const saved = facts.assignments.find((one) => one.id === id);
    const open = saved && opened(saved.code);
    if (!saved || !open || open instanceof LinkError || isJustGame(open.assignment)) return undefined;
    const { due, title } = open.assignment;
    const looksBefore =
      /\b(before|pre-?test)\b/i.test(title) || facts.assignments.some((one) => one.follows === id);
    const isBefore = saved.isBefore?.value ?? (mayBeBefore(open.assignment) && looksBefore);
    const isOver = !!saved.closed?.value || (due !== '' && due < today);
    return { id, title: titles.get(id) ?? '', saved, opened: open, isBefore, isOver };
  });

  const markedOf = remembered((assigned: Assigned): Marked => {
    const isOwn = ({ assignmentId }: Submission): boolean => assignmentId === assigned.id;
    return markingOf(
      assigned,
      known,
      ({ id }) => sentBy(id).filter(isOwn),
      ({ id }) => askedAbout(id).some(({ submissions }) => submissions.some(isOwn)),
    );
  });

  function cellOf(assigned: Assigned, student: Student, group: Class): Cell {
    const before = assignedOf(assigned.opened.assignment.follows);
    return {
      ...markedOf(assigned).cellOf(student, group),
      before: before && markedOf(before).scoreOf(student),
    };
  }

  function ofClass(group: Class): ClassBook {
    const members = [...group.students, ...group.former];
    const homes = distinct([group.id, ...members.flatMap(classIdsOf)]).flatMap(
      (id) => known.classOf(id) ?? [],
    );
    const near = distinct(homes.flatMap(({ students, former }) => [...students, ...former]));
    const done = new Set(
      near.flatMap(({ id, record }) => [
        ...sentBy(id).map((one) => one.assignmentId),
        ...Object.keys(record.grades),
      ]),
    );
    const ids = new Set([...homes, ...members].flatMap(({ records }) => records.map(({ id }) => id)));
    const isNamed = ({ audience }: Saved): boolean =>
      Object.values(audience?.value ?? {})
        .flat()
        .some((id) => ids.has(id as string));
    const shown = facts.assignments
      .filter((saved) => done.has(saved.id) || isNamed(saved))
      .flatMap(({ id }) => assignedOf(id) ?? [])
      .map((assigned) => ({
        column: markedOf(assigned).columnOf(group),
        cells: members.map((student) => cellOf(assigned, student, group)),
      }))
      .filter(({ column, cells }) => column.isSet || cells.some(({ state }) => state !== 'unset'))
      .sort(({ column: a }, { column: b }) => a.day.localeCompare(b.day) || a.saved.date - b.saved.date);
    const rows = members.map((student, place): Row => {
      const cells = shown.flatMap((one) => one.cells[place] ?? []);
      return {
        student,
        cells,
        average: meanOf(cells.map(({ grade, isInAverage }) => (isInAverage ? grade : undefined))),
      };
    });
    const count = group.students.length;
    return {
      group,
      columns: shown.map(({ column }) => column),
      rows: rows.slice(0, count),
      former: rows.slice(count),
    };
  }

  /** Those on no roster, each with what he would be known by in another assignment. */
  function strangersOf(assigned: Assigned): (Result & { marks: string[] })[] {
    const runOf = (one: Submission): number | undefined => turnInIn(one, assigned.opened)?.runTag;
    const codes = submissionsFor(assigned.id).filter((one) => !owners.get(one) && runOf(one) !== undefined);
    const strangers = groupsOf(codes, (one) => [`run ${runOf(one)}`, ...marksOf(one)]).map((own) => {
      const cell = workOf(assigned, own);
      return {
        cell,
        label: cell.counted?.turnIn.nickname ?? '',
        marks: own.flatMap(marksOf).filter(Boolean),
      };
    });
    const named = indexOf(strangers, ({ label }) => [`nickname ${fold(label)}`]);
    return strangers
      .map((one) => {
        const nickname = `nickname ${fold(one.label)}`;
        const place = named(nickname).indexOf(one);
        const marks = named(nickname).length === 1 ? [...one.marks, nickname] : one.marks;
        return { ...one, marks, label: place > 0 ? `${one.label} (${place + 1})` : one.label };
      })
      .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  }

  function ofAssignment(id: string): Results | undefined {
    const assigned = assignedOf(id);
    if (!assigned) return undefined;
    const rowsIn = (group: Class, students: Student[]): Result[] =>
      students
        .map((student) => ({ label: student.label, student, cell: cellOf(assigned, student, group) }))
        .filter(({ cell }) => cell.state !== 'unset');
    const classes = known.classes.flatMap((group) => {
      const [column, rows] = [markedOf(assigned).columnOf(group), rowsIn(group, group.students)];
      const left = rows.flatMap(({ student, cell }) => (student && isOwed(cell) ? student : []));
      const turnedIn = rows.filter(({ cell }) => cell.score !== undefined).length;
      return rows.length > 0 ? { group, column, rows, left, turnedIn } : [];
    });
    const listed = [
      ...classes.flatMap(({ rows }) => rows),
      ...known.classes.flatMap((group) => rowsIn(group, group.former)),
    ];
    const before = assignedOf(assigned.opened.assignment.follows);
    const earlier = indexOf(before ? strangersOf(before) : [], ({ marks }) => marks);
    const strangers = strangersOf(assigned).map(({ label, cell, marks }) => ({
      label,
      cell: { ...cell, before: marks.flatMap(earlier)[0]?.cell.score },
    }));
    const students = groupsOf(listed, ({ student }) => [student?.id ?? '']).map(([first]) => first);
    const submissions = submissionsFor(id);
    const unreadable = submissions.filter((one) => one.player && !turnInIn(one, assigned.opened));
    return { assigned, rows: [...students, ...strangers], classes, submissions, unreadable };
  }

  return { ...known, ...sorted, facts, titles, assignedOf, ofClass, ofAssignment: remembered(ofAssignment) };
}
