import type { ComponentChildren, VNode } from 'preact';
import { describeLeft } from '../../../learning/figures';
import type { Opened } from '../../../assignments/open-assignment';
import { labelsOf } from '../../../words/bank/labels';
import type { Part } from '../../../words/bank/types';
import type { PupilResult } from './class-table';

/** More would make the page slow. The CSV always has them all. */
const MOST_CELLS = 15_000;

export interface Column {
  heading: ComponentChildren;
  cell(pupil: PupilResult): VNode;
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
    cell(pupil) {
      const left = describeLeft(lesson, pupil);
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

export function PupilTable({
  label,
  pupils,
  columns,
}: {
  label: string;
  pupils: PupilResult[];
  columns: Column[];
}): VNode {
  const rows = pupils.slice(0, MOST_CELLS / columns.length);
  return (
    <>
      <div class="desk-table" role="region" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Pupil</th>
              {columns.map(({ heading }, index) => (
                <th key={index}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((pupil, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi translate={false}>{pupil.nickname}</bdi>
                </th>
                {columns.map(({ cell }) => cell(pupil))}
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
      {rows.length < pupils.length && (
        <p class="desk-note">The first {rows.length} pupils are shown. The CSV has them all.</p>
      )}
    </>
  );
}
