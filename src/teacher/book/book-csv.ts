import type { Cell as CsvCell } from 'papaparse/papaparse.min.js';
import { formatShortDay } from '../../assignments/due';
import { type Book, isInAverage, remarksOf } from './book';

/** A row for each pupil and a column for each assignment. Grades are bare numbers, so that a spreadsheet can add them up. */
export function bookRows({ columns, rows }: Book): CsvCell[][] {
  const afters = columns.filter(({ opened }) => columns.some(({ id }) => id === opened.assignment.follows));
  return [
    [
      'Pupil',
      'Email',
      ...columns.map(
        (column) =>
          `${column.title} (${formatShortDay(column.day)}${isInAverage(column) ? '' : ', not in the average'})`,
      ),
      'Average',
      ...afters.map(({ title }) => `Gain: ${title}`),
      'Notes',
    ],
    ...rows.map(({ pupil, cells, average }) => [
      pupil.label,
      pupil.email,
      ...cells.map(({ grade }) => grade),
      average,
      ...afters.map((after) => cells[columns.indexOf(after)]?.gain),
      cells
        .filter((cell) => remarksOf(cell).length > 0)
        .map((cell) => `${cell.column.title}: ${remarksOf(cell).join(', ')}.`)
        .join(' '),
    ]),
  ];
}
