import type { Cell } from 'papaparse/papaparse.min.js';
import { answerShare, FIGURE_NAMES, figuresOf, hintsOf, percentOf } from '../../../learning/figures';
import { describeLeft } from '../../../assignments/describe-left';
import type { TurnIn } from '../../../assignments/turn-in';
import type { Opened } from '../../../assignments/open-assignment';
import type { Part } from '../../../words/bank/types';
import { PACE_NAMES } from '../../../learning/paces';
import type { Result } from '../../store/book/book';
import { remarksOf, rounded } from '../wording';

type Column = [heading: string, cell: (student: TurnIn) => Cell];

const COUNTS = ['right', 'wrong', 'missed'] as const;

function nameOf({ forms, meaning }: Part): string {
  return `${forms.join('/')} (${meaning})`;
}

function checkColumns({ lesson, parts }: Opened): Column[] {
  const ifChecked = (student: TurnIn, cell: number): Cell => (student.answers.size > 0 ? cell : undefined);
  return [
    [`${FIGURE_NAMES.check} %`, (student) => percentOf(figuresOf(student).check)],
    [FIGURE_NAMES.known, (student) => ifChecked(student, figuresOf(student).known.right)],
    ['Parts asked', (student) => ifChecked(student, student.answers.size)],
    ...lesson.studied.map((part): Column => {
      const place = parts.indexOf(part);
      return [
        `${nameOf(part)} answers right`,
        ({ answers }) => (answers.has(place) ? answerShare(answers.get(place)).right : undefined),
      ];
    }),
  ];
}

/** Rain alone keeps the headings that it has always had, as teachers' sheets refer to them. */
function rainColumns({ parts }: Opened): Column[] {
  return [
    ['Levels cleared', ({ progress }) => progress.rain?.done ?? 0],
    ['Seconds', ({ seconds }) => seconds],
    [`${FIGURE_NAMES.catching} %`, (student) => percentOf(figuresOf(student).catching)],
    ...parts.flatMap((part, place) =>
      COUNTS.map((count): Column => [
        `${nameOf(part)} catches ${count}`,
        ({ tallies }) => tallies.get(place)?.[count],
      ]),
    ),
    ['Hints', hintsOf],
  ];
}

/** A row for each student: the check first, and catching apart from it. */
export function classRows(opened: Opened, rows: Result[]): Cell[][] {
  const { lesson } = opened;
  const timeAlone: Column[] = [['Seconds', ({ seconds }) => seconds]];
  const columns: Column[] = [
    ...(lesson.steps.includes('check') ? checkColumns(opened) : []),
    ...(lesson.steps.includes('rain') ? rainColumns(opened) : timeAlone),
    ['Pace', ({ pace = lesson.pace }) => PACE_NAMES[pace]],
    ['Still to do', (student) => describeLeft(lesson, student)],
  ];
  return [
    ['Nickname', 'Assignment', ...columns.map(([heading]) => heading), 'Grade', 'Notes'],
    ...rows.map(({ label, cell }) => [
      label,
      lesson.title,
      ...columns.map(([, cellOf]) => cell.counted && cellOf(cell.counted.turnIn)),
      rounded(cell.grade),
      remarksOf(cell).join(', '),
    ]),
  ];
}
