import type { VNode } from 'preact';
import { formatShortDay } from '../../assignments/due';
import { figuresOf } from '../../learning/figures';
import { describeLeft } from '../../assignments/describe-left';
import { excuseId, setExcused } from '../roster/marks';
import '../handout/paper.css';
import { type Cell, isInAverage, remarksOf, type Row } from './book';
import type { BookProps } from './book-page';
import { Charts } from './charts';
import { HOW_GRADED, signed } from './grade';
import { PartLists } from './part-lists';
import { learningOf } from './parts';

/** The working of a grade, and what else is to be said of it. */
function describe(cell: Cell): string {
  const { turnIn, column, gain } = cell;
  const { check, catching } = turnIn ? figuresOf(turnIn) : {};
  const left = turnIn && describeLeft(column.opened.lesson, turnIn);
  return [
    check?.of
      ? `Check: ${check.right} of ${check.of} right`
      : catching?.of && `Catching: ${catching.right} of ${catching.of}`,
    gain !== undefined && `Gain ${signed(gain)}`,
    ...remarksOf(cell),
    left && `To do: ${left}`,
    !isInAverage(column) && 'Not in the average',
  ]
    .filter(Boolean)
    .join(' · ');
}

function WorkRow({ cell, pupilId }: { cell: Cell; pupilId: string }): VNode {
  const { column, grade, state } = cell;
  const action = state === 'excused' ? 'Count' : 'Excuse';
  return (
    <tr>
      <th scope="row">
        {column.title} <small>{formatShortDay(column.day)}</small>
      </th>
      <td class="book-average" translate={false}>
        {grade ?? '–'}
      </td>
      <td key={state}>{describe(cell)}</td>
      <td class="book-excuse">
        {isInAverage(column) && (
          <button
            class="button bare"
            aria-label={`${action} ${column.title}`}
            onClick={() => setExcused(excuseId(column.id, pupilId), state !== 'excused')}
          >
            <span key={action}>{action}</span>
          </button>
        )}
      </td>
    </tr>
  );
}

/** It names no other student and no other grade, so that it can be printed for the family. */
function Report({ row, className }: { row: Row; className: string }): VNode {
  const { student, cells, average } = row;
  const { partResults, growth } = learningOf([row]);
  const { known = 0, asked = 0 } = growth.at(-1) ?? {};
  const own = cells.filter(({ state }) => state !== 'unset');
  const figures = [
    ['Average', average ?? '–'],
    ['Parts known', asked > 0 ? `${known} of ${asked}` : '–'],
    [
      'Turned in',
      `${own.filter(({ turnIn }) => turnIn).length} of ${own.filter(({ grade, turnIn }) => turnIn || grade !== undefined).length}`,
    ],
  ];
  return (
    <section class="panel stack book-report">
      <div>
        <h2>
          <bdi translate={false}>{student.label}</bdi>
        </h2>
        <p class="quiet">
          <bdi>{className}</bdi> · Roots, prefixes and suffixes ·{' '}
          {new Date().toLocaleDateString('en-US', { dateStyle: 'long' })}
        </p>
      </div>
      {own.length === 0 ? (
        <p>Nothing has been turned in yet.</p>
      ) : (
        <>
          <dl class="book-figures">
            {figures.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd translate={false}>{value}</dd>
              </div>
            ))}
          </dl>
          <Charts
            columns={cells.map(({ column }) => column)}
            grades={cells.map(({ grade }) => grade)}
            growth={growth}
          />
          <PartLists partResults={partResults} />
          <table class="book-work">
            <thead>
              <tr>
                <th>Assignment</th>
                <th>Grade</th>
                <th>How it went</th>
                <td class="book-excuse" />
              </tr>
            </thead>
            <tbody>
              {own.map((cell) => (
                <WorkRow key={cell.column.id} cell={cell} pupilId={student.id} />
              ))}
            </tbody>
          </table>
          <p class="quiet">
            A part is known when both of its questions were right in the latest check. {HOW_GRADED.join(' ')}
          </p>
        </>
      )}
    </section>
  );
}

export function StudentPage({ group, book: { rows }, row }: BookProps & { row: Row }): VNode {
  const neighbors = [
    ['Previous student', rows[rows.indexOf(row) - 1]],
    ['Next student', rows[rows.indexOf(row) + 1]],
  ] as const;
  return (
    <>
      <div class="row desk-print">
        <button class="button filled" onClick={() => print()}>
          Print
        </button>
        {neighbors.map(
          ([name, other]) =>
            other && (
              <a key={name} class="button" href={`#/teacher/classes/${group.id}/${other.student.id}`}>
                {name}
              </a>
            ),
        )}
      </div>
      <Report key={row.student.id} row={row} className={group.name} />
    </>
  );
}
