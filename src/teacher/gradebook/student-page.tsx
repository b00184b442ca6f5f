import type { VNode } from 'preact';
import { formatShortDay } from '../../assignments/due';
import { figuresOf } from '../../learning/figures';
import { describeLeft } from '../../assignments/describe-left';
import { dayTextOf } from '../../platform/days';
import { labelOf } from '../../words/bank/labels';
import { PrintBar } from '../handout/paper';
import type { ClassBook, Row } from '../store/book/book';
import type { Cell } from '../store/book/cells';
import type { Student } from '../store/book/people';
import { excuse } from '../store/decisions';
import { Charts } from './charts';
import { TryPicker } from './grade-cell';
import { assignAgain, PartLists } from './part-lists';
import { learningOf, weakestOf } from './parts';
import { gainOf, HOW_GRADED, remarksOf, rounded, signed } from './wording';

interface StudentProps {
  own: ClassBook;
  row: Row;
}

/** The working of a grade, and what else is to be said of it. */
function describe(cell: Cell): string {
  const [turnIn, gain] = [cell.counted?.turnIn, gainOf(cell)];
  const { check, catching } = turnIn ? figuresOf(turnIn) : {};
  const left = turnIn && describeLeft(cell.assigned.opened.lesson, turnIn);
  return [
    check?.of
      ? `Check: ${check.right} of ${check.of} right`
      : catching?.of && `Catching: ${catching.right} of ${catching.of}`,
    gain !== undefined && `Gain ${signed(gain)}`,
    ...remarksOf(cell),
    left && `To do: ${left}`,
    !cell.isInAverage && 'Not in the average',
  ]
    .filter(Boolean)
    .join(' · ');
}

function WorkRow({ cell, student, day }: { cell: Cell; student: Student; day: string }): VNode {
  const { assigned, grade, state } = cell;
  const action = state === 'excused' ? 'Count' : 'Excuse';
  return (
    <tr>
      <th scope="row">
        {assigned.title} <small>{formatShortDay(day)}</small>
      </th>
      <td class="book-average" translate={false}>
        {rounded(grade) ?? '–'}
      </td>
      <td>
        <span key={describe(cell)}>{describe(cell)}</span> <TryPicker cell={cell} student={student} />
      </td>
      <td class="book-excuse">
        {cell.isInAverage && (
          <button
            class="button bare"
            aria-label={`${action} ${assigned.title}`}
            onClick={() => excuse(student, assigned.id, state !== 'excused')}
          >
            <span key={action}>{action}</span>
          </button>
        )}
      </td>
    </tr>
  );
}

/** It names no other student and no other grade, so that it can be printed for the family. */
function Report({ own: { group, columns }, row }: StudentProps): VNode {
  const { student, cells, average } = row;
  const { partResults, growth } = learningOf([cells]);
  const { known = 0, asked = 0 } = growth.at(-1) ?? {};
  const own = cells.filter(({ state }) => state !== 'unset');
  const figures = [
    ['Average', rounded(average) ?? '–'],
    ['Parts known', asked > 0 ? `${known} of ${asked}` : '–'],
    [
      'Turned in',
      `${own.filter(({ score }) => score !== undefined).length} of ${own.filter(({ score, state }) => score !== undefined || state === 'missing').length}`,
    ],
  ];
  return (
    <section class="panel stack book-report">
      <div>
        <h2>
          <bdi translate={false}>{student.label}</bdi>
        </h2>
        <p class="quiet">
          <bdi>{group.name}</bdi> · Roots, prefixes and suffixes ·{' '}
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
          <Charts columns={columns} grades={cells.map(({ grade }) => rounded(grade))} growth={growth} />
          <PartLists results={partResults} />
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
                <WorkRow
                  key={cell.assigned.id}
                  cell={cell}
                  student={student}
                  day={columns[cells.indexOf(cell)]?.day ?? ''}
                />
              ))}
            </tbody>
          </table>
          <p class="quiet">
            A part is known when both of its questions were right in the latest Check, and unsure with one.{' '}
            {HOW_GRADED.join(' ')}
          </p>
        </>
      )}
    </section>
  );
}

export function StudentPage({ own, row }: StudentProps): VNode {
  const { group, rows, columns } = own;
  const weakest = weakestOf(learningOf([row.cells]).partResults);
  const latest = columns.at(-1)?.opened.assignment;
  const title = `Practice, ${formatShortDay(dayTextOf(Date.now()))}`;
  const audience = { classIds: [], studentIds: [row.student.id] };
  const neighbors = [
    ['Previous student', rows[rows.indexOf(row) - 1]],
    ['Next student', rows[rows.indexOf(row) + 1]],
  ] as const;
  return (
    <>
      <PrintBar>
        {latest && weakest.length > 0 && (
          <button class="button" onClick={() => assignAgain({ weakest, like: latest, title, audience })}>
            Give practice on{' '}
            <span translate={false}>{weakest.map(({ part }) => labelOf(part)).join(', ')}</span>
          </button>
        )}
        {neighbors.map(
          ([name, other]) =>
            other && (
              <a key={name} class="button" href={`#/teacher/classes/${group.id}/${other.student.id}`}>
                {name}
              </a>
            ),
        )}
      </PrintBar>
      <Report key={row.student.id} own={own} row={row} />
    </>
  );
}
