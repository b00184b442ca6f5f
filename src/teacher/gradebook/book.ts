// One class's students by assignment.
import { figuresOf, percentOf, stepsLeft } from '../../learning/figures';
import type { TurnIn } from '../../assignments/turn-in';
import { readTurnIn } from '../../assignments/turn-in-code';
import { idOfCode, LinkError } from '../../assignments/link';
import { openAssignment, type Opened } from '../../assignments/open-assignment';
import { dayTextOf } from '../../platform/days';
import { bank } from '../../words/bank/bank';
import { PACE_NAMES } from '../../learning/paces';
import { excuseId, type FiledMark, readExcuses, readMarks } from '../roster/marks';
import { type Class, joinedAfter, type Student } from '../roster/roster';
import { countedOf } from './results/class-table';
import { namesOf, readShelf } from '../store/shelf';
import { gradeOf, meanOf } from './grade';
import { sentOn, workDay } from './work-days';

export interface Column {
  id: string;
  title: string;
  opened: Opened;
  /** Its `workDay`, or else when it was made. */
  day: string;
  /** It has a `workDay`. */
  isDated: boolean;
  /** False where only a student who has moved here did it, in his old class. */
  isSet: boolean;
  /** It is a check alone, and another assignment is its "after". */
  isBefore: boolean;
  isExcused: boolean;
}

export interface Cell {
  column: Column;
  /** `awaited` is not yet due, and `unset` was never asked of him. */
  state: 'done' | 'unfinished' | 'missing' | 'awaited' | 'excused' | 'unset';
  turnIn?: TurnIn;
  /** 0 if it is missing. */
  grade?: number;
  isLate?: boolean;
  /** Points gained on the check, since its "before". */
  gain?: number;
}

export interface Row {
  student: Student;
  /** One for each column. */
  cells: Cell[];
  average: number | undefined;
}

export interface Book {
  /** Oldest first. */
  columns: Column[];
  rows: Row[];
}

export function isInAverage({ isBefore, isExcused }: Column): boolean {
  return !isBefore && !isExcused;
}

export function isOwed({ state }: Cell): boolean {
  return state === 'missing' || state === 'awaited';
}

export function checkPercent({ turnIn }: Cell): number | undefined {
  return turnIn && percentOf(figuresOf(turnIn).check);
}

const STATE_NAMES = {
  done: '',
  unfinished: 'Unfinished',
  missing: 'Missing',
  awaited: 'Not due yet',
  excused: 'Excused',
  unset: '',
};

/** All that a grade alone does not tell. */
export function remarksOf({ state, isLate, turnIn, column }: Cell): string[] {
  const pace = turnIn && (turnIn.pace ?? column.opened.lesson.pace);
  return [
    state === 'unset' && column.isSet ? 'Joined later' : STATE_NAMES[state],
    isLate ? 'Late' : '',
    pace && pace !== 'standard' ? PACE_NAMES[pace] : '',
  ].filter(Boolean);
}

export function columnAverage({ rows }: Book, place: number): number | undefined {
  return meanOf(rows.map(({ cells }) => cells[place]?.grade));
}

function cellOf(column: Column, student: Student, marks: FiledMark[], made: string, today: string): Cell {
  const { opened } = column;
  const { due } = opened.assignment;
  const codes = marks.flatMap(({ code, days }) => {
    const turnIn = readTurnIn(code);
    return turnIn ? { turnIn, days } : [];
  });
  if (codes.length > 0) {
    const { turnIn } = countedOf(opened, codes);
    const state = stepsLeft(opened.lesson, turnIn).length > 0 ? 'unfinished' : 'done';
    const grade = gradeOf(opened.lesson, turnIn);
    // Sending the same work again does not make it late.
    const same = codes.filter((code) => gradeOf(opened.lesson, code.turnIn) === grade);
    const isLate = due !== '' && same.every((code) => (sentOn(code, made) ?? '') > due);
    return { column, state, turnIn, grade, isLate };
  }
  if (!column.isSet || joinedAfter(student, column.day)) return { column, state: 'unset' };
  if (column.isExcused) return { column, state: 'excused' };
  return due >= today ? { column, state: 'awaited' } : { column, state: 'missing', grade: 0 };
}

function rowOf(student: Student, cells: Cell[]): Row {
  for (const cell of cells) {
    const { follows } = cell.column.opened.assignment;
    const before = follows ? cells.find(({ column }) => column.id === follows) : undefined;
    const [then, now] = before ? [checkPercent(before), checkPercent(cell)] : [];
    if (then !== undefined && now !== undefined) cell.gain = now - then;
  }
  return {
    student,
    cells,
    average: meanOf(cells.map(({ column, grade }) => (isInAverage(column) ? grade : undefined))),
  };
}

/** An assignment is in a class's book from the first code that one of its students turns in. */
export async function readBook({ id: classId, students }: Class, now = Date.now()): Promise<Book> {
  const [shelf, excuses] = await Promise.all([readShelf(), readExcuses()]);
  const pupilIds = new Set(students.map(({ id }) => id));
  const reading = Promise.all(shelf.map(({ code }) => readMarks(idOfCode(code), students)));
  const opens = shelf.map(({ code }) => openAssignment(bank, code));
  const befores = new Set(
    opens.map((opened) => (opened instanceof LinkError ? '' : opened.assignment.follows)),
  );
  const today = dayTextOf(now);
  const names = namesOf(shelf);
  const assigned = (await reading).flatMap((all, place) => {
    const [opened, marks] = [opens[place], all.filter(({ pupilId }) => pupilIds.has(pupilId))];
    if (!opened || opened instanceof LinkError || marks.length === 0) return [];
    const { id } = opened.lesson;
    const made = dayTextOf(shelf[place]?.date ?? now);
    const day = workDay(opened.assignment.due, made, marks);
    const column: Column = {
      id,
      title: names.get(id) ?? '',
      opened,
      day: day ?? made,
      isDated: day !== undefined,
      isSet: marks.some((mark) => mark.classId === classId),
      isBefore: befores.has(id) && opened.lesson.steps.join() === 'check',
      isExcused: excuses.has(excuseId(id, classId)),
    };
    const cells = students.map((student): Cell => {
      const cell = cellOf(
        column,
        student,
        marks.filter(({ pupilId }) => pupilId === student.id),
        made,
        today,
      );
      return excuses.has(excuseId(id, student.id)) ? { ...cell, state: 'excused', grade: undefined } : cell;
    });
    return { column, cells };
  });
  assigned.reverse().sort((a, b) => a.column.day.localeCompare(b.column.day));
  return {
    columns: assigned.map(({ column }) => column),
    rows: students.map((student, place) =>
      rowOf(
        student,
        assigned.flatMap(({ cells }) => cells[place] ?? []),
      ),
    ),
  };
}
