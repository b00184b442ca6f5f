// A class's grades on their way out.
import type { Cell as CsvCell } from 'papaparse/papaparse.min.js';
import { formatShortDay } from '../../assignments/due';
import { type ClassBook, meanOf } from '../store/book/book';
import type { Column } from '../store/book/cells';
import type { Student } from '../store/book/people';
import { gainOf, remarksOf, rounded } from './wording';

/** A column of the CSV, which gives the mean of these assignments' grades. */
export interface Span {
  heading: string;
  columns: Column[];
}

const counts = ({ isBefore, isExcused }: Column): boolean => !isBefore && !isExcused;

function spanOf(column: Column): Span {
  const remark = counts(column) ? '' : ', not in the average';
  return { heading: `${column.title} (${formatShortDay(column.day)}${remark})`, columns: [column] };
}

function mondayOf(day: string): string {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  return date.toISOString().slice(0, 10);
}

export function eachAssignment({ columns }: ClassBook): Span[] {
  return columns.map(spanOf);
}

/** Monday to Sunday. Work whose week is not known stands alone, and work that does not count gives way to work that does. */
export function eachWeek({ columns }: ClassBook): Span[] {
  const weeks = new Map<string, Column[]>();
  for (const column of columns) {
    const week = column.isDated ? mondayOf(column.day) : column.id;
    weeks.set(week, [...(weeks.get(week) ?? []), column]);
  }
  return [...weeks].flatMap(([monday, all]): Span[] => {
    if (all.some(({ isDated }) => !isDated)) return all.map(spanOf);
    const counted = all.filter(counts);
    const own = counted.length > 0 ? counted : all;
    const titles = own.map(({ title }) => title).join(' + ');
    const remark = counted.length === 0 ? ' (not in the average)' : own.length > 1 ? ' (averaged)' : '';
    return [{ heading: `Week of ${formatShortDay(monday)}: ${titles}${remark}`, columns: own }];
  });
}

/** A row for each student. Grades are bare numbers, so that a spreadsheet can add them up. */
export function bookRows({ columns, rows }: ClassBook, spans: Span[]): CsvCell[][] {
  const afters = columns.filter(({ opened }) => columns.some(({ id }) => id === opened.assignment.follows));
  return [
    [
      'Student',
      'Email',
      ...spans.map(({ heading }) => heading),
      'Average',
      ...afters.map(({ title }) => `Gain: ${title}`),
      'Notes',
    ],
    ...rows.map(({ student, cells, average }) => [
      student.label,
      student.email,
      ...spans.map((span) =>
        rounded(meanOf(span.columns.map((column) => cells[columns.indexOf(column)]?.grade))),
      ),
      rounded(average),
      ...cells
        .filter(({ assigned }) => afters.some(({ id }) => id === assigned.id))
        .map((cell) => rounded(gainOf(cell))),
      cells
        .filter((cell) => remarksOf(cell).length > 0)
        .map((cell) => `${cell.assigned.title}: ${remarksOf(cell).join(', ')}.`)
        .join(' '),
    ]),
  ];
}

/** As Canvas's importer takes it. It would count any column, so those that do not count here are left out. */
export function canvasRows({ group, columns, rows }: ClassBook): CsvCell[][] {
  const sent = columns.filter(counts);
  // Canvas takes a number in brackets for an assignment's id.
  const headings = sent.map(({ title }) => title.replace(/\((\d+)\)/g, '#$1'));
  return [
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', ...headings],
    ['Points Possible', '', '', '', '', ...sent.map(() => 100)],
    ...rows.map(({ student, cells }) => {
      const { id, sisId, login } = student.record.details;
      const grades = cells
        .filter((_, place) => sent.includes(columns[place] as Column))
        .map(({ state, isInAverage, grade }) =>
          state === 'excused' || !isInAverage ? 'EX' : rounded(grade),
        );
      return [student.name, id?.value, sisId?.value, login?.value ?? student.email, group.name, ...grades];
    }),
  ];
}

export type Order = 'last' | 'first' | 'roster';

/** As the roster gave it, or else his last word with any "de" or "van" before it, and no "Jr." */
function lastNameOf({ name, record }: Student): string {
  const given = record.details.lastName?.value;
  if (given && name.includes(given)) return given;
  return (
    /(?: (?:de|del|della|la|los|las|van|von|der|den|da|dos|di|du|le|al|el|bin|st\.?))* \S+$/i
      .exec(name.replace(/,? (jr|sr|ii|iii|iv)\.?$/i, ''))?.[0]
      .trim() ?? name
  );
}

export function inOrder<Row extends { student: Student }>(rows: Row[], order: Order): Row[] {
  const keyOf = ({ student }: Row): string => (order === 'last' ? lastNameOf(student) : '');
  if (order === 'roster') return rows;
  return [...rows].sort(
    (a, b) => keyOf(a).localeCompare(keyOf(b), 'en') || a.student.name.localeCompare(b.student.name, 'en'),
  );
}
