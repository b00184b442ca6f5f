import type { Cell as CsvCell } from 'papaparse/papaparse.min.js';
import { formatShortDay } from '../../assignments/due';
import { type Book, type Column, isInAverage, remarksOf } from './book';
import { meanOf } from './grade';
import { mondayOf } from './work-days';

/** A column of the CSV, which gives the mean of these assignments' grades. */
export interface Span {
  heading: string;
  columns: Column[];
}

function spanOf(column: Column): Span {
  const remark = isInAverage(column) ? '' : ', not in the average';
  return { heading: `${column.title} (${formatShortDay(column.day)}${remark})`, columns: [column] };
}

export function eachAssignment({ columns }: Book): Span[] {
  return columns.map(spanOf);
}

/** Monday to Sunday. Work whose week is not known stands alone, and work that does not count gives way to work that does. */
export function eachWeek({ columns }: Book): Span[] {
  const weeks = new Map<string, Column[]>();
  for (const column of columns) {
    const week = column.isDated ? mondayOf(column.day) : column.id;
    weeks.set(week, [...(weeks.get(week) ?? []), column]);
  }
  return [...weeks].flatMap(([monday, all]): Span[] => {
    if (all.some(({ isDated }) => !isDated)) return all.map(spanOf);
    const counted = all.filter(isInAverage);
    const own = counted.length > 0 ? counted : all;
    const titles = own.map(({ title }) => title).join(' + ');
    const remark = counted.length === 0 ? ' (not in the average)' : own.length > 1 ? ' (averaged)' : '';
    return [{ heading: `Week of ${formatShortDay(monday)}: ${titles}${remark}`, columns: own }];
  });
}

/** A row for each student. Grades are bare numbers, so that a spreadsheet can add them up. */
export function bookRows({ columns, rows }: Book, spans: Span[]): CsvCell[][] {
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
      ...spans.map((span) => meanOf(span.columns.map((column) => cells[columns.indexOf(column)]?.grade))),
      average,
      ...afters.map((after) => cells[columns.indexOf(after)]?.gain),
      cells
        .filter((cell) => remarksOf(cell).length > 0)
        .map((cell) => `${cell.column.title}: ${remarksOf(cell).join(', ')}.`)
        .join(' '),
    ]),
  ];
}
