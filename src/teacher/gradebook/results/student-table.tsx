import type { ComponentChildren, VNode } from 'preact';
import { describeLeft } from '../../../assignments/describe-left';
import type { Opened } from '../../../assignments/open-assignment';
import { labelsOf } from '../../../words/bank/labels';
import type { Part } from '../../../words/bank/types';
import type { StudentResult } from './class-table';

/** More would make the page slow. The CSV always has them all. */
const MOST_CELLS = 15_000;

export interface Column {
  heading: ComponentChildren;
  cell(student: StudentResult): VNode;
  /** For the whole class. */
  total?: VNode;
}

export function partHeading(part: Part): VNode {
  return (
    <>
      <span translate={false}>{labelsOf(part)}</span> <small>{part.meaning}</small>
    </>
  );
}

/** Says what is missing, so that a high score on a little work does not pass for done. */
export function workColumn({ lesson }: Opened): Column {
  return {
    heading: 'Work',
    cell(student) {
      const left = describeLeft(lesson, student);
      return left ? (
        <td class="unfinished">
          <b>Unfinished</b>
          <small>{`To do: ${left}`}</small>
        </td>
      ) : (
        <td>Done</td>
      );
    },
  };
}

export function StudentTable({
  label,
  students,
  columns,
}: {
  label: string;
  students: StudentResult[];
  columns: Column[];
}): VNode {
  const rows = students.slice(0, MOST_CELLS / columns.length);
  return (
    <>
      <div class="desk-table" role="region" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Student</th>
              {columns.map(({ heading }, index) => (
                <th key={index}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((student, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi translate={false}>{student.nickname}</bdi>
                </th>
                {columns.map(({ cell }) => cell(student))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Whole class</th>
              {columns.map(({ total }) => total ?? <td />)}
            </tr>
          </tfoot>
        </table>
      </div>
      {rows.length < students.length && (
        <p class="desk-note">The first {rows.length} students are shown. The CSV has them all.</p>
      )}
    </>
  );
}
