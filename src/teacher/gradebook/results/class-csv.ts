import type { Cell } from 'papaparse/papaparse.min.js';
import {
  answerShare,
  describeLeft,
  FIGURE_NAMES,
  figuresOf,
  hintsOf,
  percentOf,
} from '../../../learning/figures';
import type { HandIn } from '../../../assignments/turn-in';
import type { Opened } from '../../../assignments/open-assignment';
import type { Part } from '../../../words/bank/types';
import { PACE_NAMES } from '../../../learning/paces';
import { csvOf } from '../../kit/csv';

type Column = [heading: string, cell: (pupil: HandIn) => Cell];

const COUNTS = ['right', 'wrong', 'missed'] as const;

function nameOf({ forms, meaning }: Part): string {
  return `${forms.join('/')} (${meaning})`;
}

function checkColumns({ lesson, roots }: Opened): Column[] {
  const ifChecked = (pupil: HandIn, cell: number): Cell => (pupil.answers.size > 0 ? cell : undefined);
  return [
    [`${FIGURE_NAMES.check} %`, (pupil) => percentOf(figuresOf(pupil).check)],
    [FIGURE_NAMES.known, (pupil) => ifChecked(pupil, figuresOf(pupil).known.right)],
    ['Parts asked', (pupil) => ifChecked(pupil, pupil.answers.size)],
    ...lesson.studied.map((part): Column => {
      const place = roots.indexOf(part);
      return [
        `${nameOf(part)} answers right`,
        ({ answers }) => (answers.has(place) ? answerShare(answers.get(place)).right : undefined),
      ];
    }),
  ];
}

/** Rain alone keeps the headings that it has always had, as teachers' sheets refer to them. */
function rainColumns({ lesson, roots }: Opened): Column[] {
  const isAlone = lesson.steps.length === 1;
  return [
    ['Rounds cleared', ({ progress }) => progress.rain?.done ?? 0],
    ['Seconds', ({ seconds }) => seconds],
    [
      isAlone ? 'Percent right' : `${FIGURE_NAMES.catching} %`,
      (pupil) => percentOf(figuresOf(pupil).catching),
    ],
    ...roots.flatMap((part, place) =>
      COUNTS.map((count): Column => [
        `${nameOf(part)} ${isAlone ? '' : 'catches '}${count}`,
        ({ tallies }) => tallies.get(place)?.[count],
      ]),
    ),
    ['Hints', hintsOf],
  ];
}

/** A row for each pupil: the check first, and catching apart from it. */
export function classCsv(opened: Opened, pupils: HandIn[]): string {
  const { lesson } = opened;
  const timeAlone: Column[] = [['Seconds', ({ seconds }) => seconds]];
  const columns: Column[] = [
    ['Nickname', ({ nickname }) => nickname],
    ['Assignment', () => lesson.title],
    ...(lesson.steps.includes('check') ? checkColumns(opened) : []),
    ...(lesson.steps.includes('rain') ? rainColumns(opened) : timeAlone),
    ['Pace', ({ pace = lesson.pace }) => PACE_NAMES[pace]],
    ['Still to do', (pupil) => describeLeft(lesson, pupil)],
  ];
  return csvOf([
    columns.map(([heading]) => heading),
    ...pupils.map((pupil) => columns.map(([, cell]) => cell(pupil))),
  ]);
}
