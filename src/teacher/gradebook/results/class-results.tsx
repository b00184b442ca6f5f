import type { VNode } from 'preact';
import { counted, formatDuration } from '../../../core/text';
import {
  answerShare,
  catchShare,
  FIGURE_NAMES,
  figuresOf,
  hintsOf,
  isKnown,
  percentOf,
  type Share,
  stepsLeft,
  sumShares,
} from '../../../learning/figures';
import type { Opened } from '../../../assignments/open-assignment';
import { type Answer, type Tally } from '../../../learning/lesson';
import { hasPace } from '../../../course/steps';
import { PACE_NAMES } from '../../../learning/paces';
import { sumTallies } from '../../../learning/tallies';
import { Card } from '../../kit/card';
import { DESK_ICONS } from '../../kit/icons';
import { type ClassTable, isWeak, SECURE_PERCENT } from './class-table';
import { CsvButton } from './csv-button';
import { type Column, partHeading, StudentTable, workColumn } from './student-table';
import './results.css';

/** Past this many parts, those that nobody met get no column. */
const MOST_EMPTY_COLUMNS = 30;

interface ResultsProps {
  opened: Opened;
  table: ClassTable;
}

/** `isProof` lets a good score be green. */
function ShareCell({ share, note, isProof }: { share: Share; note: string; isProof: boolean }): VNode {
  if (share.of === 0) return <td>–</td>;
  return (
    <td class={isWeak(share) ? 'weak' : isProof ? 'secure' : undefined}>
      <b>
        {isWeak(share) && '▼ '}
        {percentOf(share)}%
      </b>
      <small>{note}</small>
    </td>
  );
}

function checkCell(share: Share, unit = ''): VNode {
  return <ShareCell share={share} note={`${share.right} of ${share.of}${unit}`} isProof />;
}

function catchCell(tally: Tally | undefined, hints = 0): VNode {
  const counts = [tally?.right, tally?.wrong, tally?.missed].join(' · ');
  const note = hints > 0 ? `${counts}, ${counted(hints, 'hint')}` : counts;
  return <ShareCell share={catchShare(tally)} note={note} isProof={false} />;
}

function answersCell(answers: Answer[] | undefined): VNode {
  if (!answers) return <td>–</td>;
  const { right, of } = answerShare(answers);
  return (
    <td class={isKnown(answers) ? 'secure' : 'weak'}>
      <b>{isKnown(answers) ? '✓ Known' : 'Not yet'}</b>
      <small>{`${right} of ${of}`}</small>
    </td>
  );
}

function checkColumns({ opened, table: { totals } }: ResultsProps): Column[] {
  return [
    workColumn(opened),
    {
      heading: FIGURE_NAMES.check,
      cell: (student) => checkCell(figuresOf(student).check),
      total: checkCell(sumShares(totals.map(({ answers }) => answers))),
    },
    {
      heading: FIGURE_NAMES.known,
      cell(student) {
        const { right, of } = figuresOf(student).known;
        return <td>{of > 0 ? `${right} of ${of}` : '–'}</td>;
      },
    },
    ...opened.lesson.studied.map((part): Column => {
      const place = opened.parts.indexOf(part);
      return {
        heading: partHeading(part),
        cell: ({ answers }) => answersCell(answers.get(place)),
        total: totals[place] && checkCell(totals[place].known, ' know it'),
      };
    }),
  ];
}

function practiceColumns({ opened: { lesson } }: ResultsProps): Column[] {
  return [
    { heading: 'Time', cell: ({ seconds }) => <td>{formatDuration(seconds)}</td> },
    { heading: 'Pace', cell: ({ pace = lesson.pace }) => <td>{PACE_NAMES[pace]}</td> },
  ];
}

function catchingColumns(props: ResultsProps): Column[] {
  const { opened, table } = props;
  const tallies = table.totals.map(({ tally }) => tally);
  const isShown = (place: number): boolean =>
    opened.parts.length <= MOST_EMPTY_COLUMNS || catchShare(tallies[place]).of > 0;
  return [
    {
      heading: FIGURE_NAMES.catching,
      cell: (student) => catchCell(sumTallies([...student.tallies.values()])),
      total: catchCell(sumTallies(tallies)),
    },
    ...practiceColumns(props),
    { heading: 'Hints', cell: (student) => <td>{hintsOf(student)}</td> },
    ...opened.parts
      .map((part, place): Column => ({
        heading: partHeading(part),
        cell: (student) => catchCell(student.tallies.get(place), student.hints.get(place)),
        total: catchCell(tallies[place]),
      }))
      .filter((_, place) => isShown(place)),
  ];
}

/** One assignment's tables: what the check showed, and apart from it how the catching went. */
export function ClassResults(props: ResultsProps): VNode {
  const { opened, table } = props;
  const { steps } = opened.lesson;
  const [hasCheck, hasRain] = [steps.includes('check'), steps.includes('rain')];
  const unfinished = table.students.filter((student) => stepsLeft(opened.lesson, student).length > 0).length;
  const legend = (text: string): VNode => (
    <div class="row desk-legend">
      <p class="quiet">
        {text} {unfinished > 0 && <b key={unfinished}>{unfinished} not finished.</b>}
      </p>
      <CsvButton opened={opened} table={table} />
    </div>
  );
  const catching = `Catching is practice, not proof: a student can follow the letters. Under each score: right · wrong · missed. ▼ is below ${SECURE_PERCENT}%.`;
  return (
    <>
      {hasCheck && (
        <Card title="Check: who knows what" badge={DESK_ICONS.tick}>
          {legend(`A part is known when both of its questions are right. ▼ is below ${SECURE_PERCENT}%.`)}
          <StudentTable
            label="Check by part"
            students={table.students}
            columns={[...checkColumns(props), ...(hasPace(steps) && !hasRain ? practiceColumns(props) : [])]}
          />
        </Card>
      )}
      {hasRain && (
        <Card title="Catching in Rain" badge={DESK_ICONS.table}>
          {hasCheck ? <p class="quiet">{catching}</p> : legend(catching)}
          <StudentTable
            label="Catching by part"
            students={table.students}
            columns={[...(hasCheck ? [] : [workColumn(opened)]), ...catchingColumns(props)]}
          />
        </Card>
      )}
      {!hasCheck && !hasRain && (
        <Card title="Work done" badge={DESK_ICONS.table}>
          {legend('This assignment has no check, so it does not show what students know.')}
          <StudentTable
            label="Work by student"
            students={table.students}
            columns={[workColumn(opened), ...practiceColumns(props)]}
          />
        </Card>
      )}
    </>
  );
}
