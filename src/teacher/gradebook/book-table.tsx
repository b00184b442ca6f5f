import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatShortDay } from '../../assignments/due';
import { Card } from '../kit/card';
import type { Class } from '../roster/roster';
import { DESK_ICONS } from '../kit/icons';
import { SECURE_PERCENT } from './results/class-table';
import { SaveCsv } from './results/csv-button';
import { type Book, type Cell, type Column, columnAverage, remarksOf } from './book';
import { bookRows, eachAssignment, eachWeek } from './book-csv';
import { HOW_GRADED, meanOf, signed } from './grade';

/** As many as fit across a laptop. */
const LATEST = 8;

function columnRemark({ isBefore, isExcused, opened }: Column): string {
  if (isBefore || isExcused) return isBefore ? 'before' : 'not in the average';
  return opened.lesson.steps.includes('check') ? '' : 'practice';
}

function toneOf({ state, grade, column }: Cell): string | undefined {
  if (state === 'missing' || state === 'unfinished') return state;
  if (grade === undefined || column.isBefore) return undefined;
  if (grade < SECURE_PERCENT) return 'weak';
  return column.opened.lesson.steps.includes('check') ? 'secure' : undefined;
}

function gradeCell(cell: Cell): VNode {
  const { grade, gain, state } = cell;
  const remarks = [...remarksOf(cell), ...(gain === undefined ? [] : [`Gain ${signed(gain)}`])].join(' · ');
  return (
    <td class={toneOf(cell)}>
      <b>{grade === undefined || state === 'missing' ? '–' : grade}</b>
      {remarks && <small key={remarks}>{remarks}</small>}
    </td>
  );
}

export function BookTable({ group, book }: { group: Class; book: Book }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { columns, rows } = book;
  const weeks = eachWeek(book);
  const first = showsAll ? 0 : Math.max(0, columns.length - LATEST);
  return (
    <Card title="Grade book" badge={DESK_ICONS.table} class="book">
      <div class="row desk-legend">
        <p class="quiet">
          Grades are out of 100.{' '}
          <span class="desk-screen-only">Choose a name to see that student’s page.</span>
        </p>
        <div class="row">
          {columns.length > LATEST && (
            <button key={String(showsAll)} class="button" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? `Show the latest ${LATEST}` : `Show all ${columns.length} assignments`}
            </button>
          )}
          <SaveCsv
            title={group.name}
            ending="-grades.csv"
            write={(runJob) => runJob('csvOf', bookRows(book, weeks))}
          />
          {weeks.length < columns.length && (
            <SaveCsv
              label="CSV by assignment"
              title={group.name}
              ending="-assignments.csv"
              write={(runJob) => runJob('csvOf', bookRows(book, eachAssignment(book)))}
            />
          )}
        </div>
      </div>
      <div class="desk-table" role="region" aria-label="Grades" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Student</th>
              <th>Average</th>
              {columns.slice(first).map((column) => (
                <th key={column.id}>
                  <a href={`#/teacher/${column.id}/results`}>{column.title}</a>
                  <small>
                    {[formatShortDay(column.day), columnRemark(column)].filter(Boolean).join(' · ')}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {rows.map(({ student, cells, average }) => (
              <tr key={student.id}>
                <th scope="row">
                  <a href={`#/teacher/classes/${group.id}/${student.id}`}>
                    <bdi>{student.label}</bdi>
                  </a>
                </th>
                <td class="book-average">{average ?? '–'}</td>
                {cells.slice(first).map(gradeCell)}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Whole class</th>
              <td class="book-average" translate={false}>
                {meanOf(rows.map(({ average }) => average)) ?? '–'}
              </td>
              {columns.slice(first).map(({ id }, place) => (
                <td key={id} translate={false}>
                  {columnAverage(book, first + place) ?? '–'}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <h3>How a grade is worked out</h3>
      {HOW_GRADED.map((text) => (
        <p key={text} class="quiet">
          {text}
        </p>
      ))}
    </Card>
  );
}
