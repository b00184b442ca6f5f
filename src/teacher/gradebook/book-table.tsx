import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatShortDay } from '../../assignments/due';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { SaveCsv } from '../kit/save-csv';
import { type ClassBook, meanOf, type Row } from '../store/book/book';
import type { Column } from '../store/book/cells';
import { bookRows, canvasRows, eachAssignment, eachWeek } from './book-csv';
import { GradeCell, TypingButton } from './grade-cell';
import { HOW_GRADED, rounded } from './wording';

/** As many as fit across a laptop. */
const LATEST = 8;

function columnRemark({ isBefore, isExcused, opened }: Column): string {
  if (isBefore || isExcused) return isBefore ? 'before' : 'not in the average';
  return opened.lesson.steps.includes('check') ? '' : 'practice';
}

export function columnAverage({ rows }: ClassBook, place: number): number | undefined {
  return rounded(meanOf(rows.map(({ cells }) => cells[place]?.grade)));
}

export function BookTable({ own }: { own: ClassBook }): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const typing = useSignal(false);
  const { group, columns, rows, former } = own;
  const weeks = eachWeek(own);
  // A term that is set ahead must not push this week out of sight.
  const latest = Math.max(
    LATEST,
    ...columns.map((_, place) => (columnAverage(own, place) === undefined ? 0 : place + 2)),
  );
  const end = Math.min(latest, columns.length);
  const isShown = (_: unknown, place: number): boolean => showsAll || (place >= end - LATEST && place < end);
  const rowOf = ({ student, cells, average }: Row): VNode => (
    <tr key={student.id}>
      <th scope="row">
        <a href={`#/teacher/classes/${group.id}/${student.id}`}>
          <bdi>{student.label}</bdi>
        </a>
      </th>
      <td class="book-average">{rounded(average) ?? '–'}</td>
      {cells.filter(isShown).map((cell) => (
        <GradeCell key={cell.assigned.id} cell={cell} student={student} typing={typing} />
      ))}
    </tr>
  );
  return (
    <Card title="Grade book" badge={DESK_ICONS.table} class="book">
      <div class="row desk-screen-only">
        <SaveCsv title={`${group.name} grades`} rows={() => bookRows(own, weeks)} />
        {weeks.length < columns.length && (
          <SaveCsv
            label="CSV by assignment"
            title={`${group.name} assignments`}
            rows={() => bookRows(own, eachAssignment(own))}
          />
        )}
        <SaveCsv
          label="Download for Canvas"
          title={`${group.name} canvas`}
          isForProgram
          rows={() => canvasRows(own)}
        />
        {columns.length > LATEST && (
          <button key={String(showsAll)} class="button" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? `Show the latest ${LATEST}` : `Show all ${columns.length} assignments`}
          </button>
        )}
        <TypingButton typing={typing} />
      </div>
      <div class="desk-table" role="region" aria-label="Grades" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Student</th>
              <th>Average</th>
              {columns.filter(isShown).map((column) => (
                <th key={column.id}>
                  <a href={`#/teacher/${column.id}/results`}>{column.title}</a>
                  <small>
                    {[formatShortDay(column.day), columnRemark(column)].filter(Boolean).join(' · ')}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>{rows.map(rowOf)}</tbody>
          <tfoot translate={false}>
            <tr>
              <th scope="row">Whole class</th>
              <td class="book-average">{rounded(meanOf(rows.map(({ average }) => average))) ?? '–'}</td>
              {columns
                .map(({ id }, place) => <td key={id}>{columnAverage(own, place) ?? '–'}</td>)
                .filter(isShown)}
            </tr>
            {former.length > 0 && (
              <tr>
                <th colSpan={2}>Left this class</th>
              </tr>
            )}
            {former.map(rowOf)}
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
