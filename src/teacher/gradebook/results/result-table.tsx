import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Opened } from '../../../assignments/open-assignment';
import type { TurnIn } from '../../../assignments/turn-in';
import { counted, formatDuration } from '../../../core/text';
import {
  catchShare,
  FIGURE_NAMES,
  hintsOf,
  KNOWING_NAMES,
  knowingOf,
  percentOf,
  type Share,
  sumShares,
} from '../../../learning/figures';
import type { Tally } from '../../../learning/lesson';
import { sumTallies } from '../../../learning/tallies';
import { labelOf } from '../../../words/bank/labels';
import type { Part } from '../../../words/bank/types';
import { meanOf, type Result } from '../../store/book/book';
import { GradeCell, TryPicker } from '../grade-cell';
import { isWeak, type PartResult } from '../parts';
import { rounded } from '../wording';

/** More would make the page slow. The CSV always has them all. */
const MOST_CELLS = 15_000;
const TONES = { known: 'secure', unsure: 'unsure', notYet: 'weak' };

interface Column {
  heading: ComponentChildren;
  cell(turnIn: TurnIn): VNode;
  /** For the whole class. */
  total?: VNode;
}

function partHeading(part: Part): VNode {
  return (
    <>
      <span translate={false}>{labelOf(part)}</span> <small>{part.meaning}</small>
    </>
  );
}

function shareCell(share: Share, note = `${share.right} of ${share.of}`): VNode {
  if (share.of === 0) return <td>–</td>;
  return (
    <td class={isWeak(share) ? 'weak' : undefined}>
      <b>{`${isWeak(share) ? '▼' : ''}${percentOf(share)}%`}</b>
      <small>{note}</small>
    </td>
  );
}

function catchCell(tally?: Tally, hints = 0): VNode {
  const counts = [tally?.right, tally?.wrong, tally?.missed].join(' · ');
  return shareCell(catchShare(tally), hints > 0 ? `${counts}, ${counted(hints, 'hint')}` : counts);
}

export function checkColumns({ parts }: Opened, results: PartResult[]): Column[] {
  return results
    .filter(({ known }) => known.of > 0)
    .map(({ part, known }) => ({
      heading: partHeading(part),
      cell({ answers }) {
        const own = answers.get(parts.indexOf(part));
        return own ? (
          <td class={`book-knowing ${TONES[knowingOf(own)]}`}>{KNOWING_NAMES[knowingOf(own)]}</td>
        ) : (
          <td>–</td>
        );
      },
      total: shareCell(known),
    }));
}

export function practiceColumns({ parts }: Opened, results: PartResult[]): Column[] {
  const caught = results.filter(({ catching }) => catching.of > 0);
  const catching: Column[] = [
    {
      heading: FIGURE_NAMES.catching,
      cell: ({ tallies }) => catchCell(sumTallies([...tallies.values()])),
      total: shareCell(sumShares(caught.map((one) => one.catching))),
    },
    { heading: 'Hints', cell: (turnIn) => <td>{hintsOf(turnIn)}</td> },
  ];
  return [
    { heading: 'Time', cell: ({ seconds }) => <td>{formatDuration(seconds)}</td> },
    ...(caught.length > 0 ? catching : []),
    ...caught.map(({ part, catching: total }): Column => ({
      heading: partHeading(part),
      cell: ({ tallies, hints }) =>
        catchCell(tallies.get(parts.indexOf(part)), hints.get(parts.indexOf(part))),
      total: shareCell(total),
    })),
  ];
}

interface ResultTableProps {
  label: string;
  rows: Result[];
  columns: Column[];
  /** With it, the grades come first. */
  typing?: Signal<boolean>;
}

export function ResultTable({ label, rows, columns, typing }: ResultTableProps): VNode {
  const shown = rows.slice(0, MOST_CELLS / (columns.length + 1));
  return (
    <>
      <div class="desk-table" role="region" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Student</th>
              {typing && <th>Grade</th>}
              {columns.map(({ heading }, index) => (
                <th key={index}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ label: name, student, cell }) => (
              <tr key={student?.id ?? name}>
                <th scope="row">
                  <bdi translate={false}>{name}</bdi> {typing && <TryPicker cell={cell} student={student} />}
                </th>
                {typing && <GradeCell cell={cell} student={student} typing={typing} />}
                {columns.map((column) => (cell.counted ? column.cell(cell.counted.turnIn) : <td>–</td>))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Whole class</th>
              {typing && (
                <td class="book-average" translate={false}>
                  {rounded(meanOf(rows.map(({ cell }) => cell.grade))) ?? '–'}
                </td>
              )}
              {columns.map(({ total }) => total ?? <td />)}
            </tr>
          </tfoot>
        </table>
      </div>
      {shown.length < rows.length && (
        <p class="desk-note">The first {shown.length} students are shown. The CSV has them all.</p>
      )}
    </>
  );
}
