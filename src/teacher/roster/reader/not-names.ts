// The lines that stand above and among the names on a roster.
import { NUMBER_WORD } from '../class-titles';
import { plain } from '../../store/book/names';

const SEATING = '(table|team|group|row|pod|station|house)';
const COLOR = '(red|orange|yellow|green|blue|purple|gold|silver)';
const LABEL = new RegExp(
  `^(${[
    // What Classroom, Canvas and printers add.
    'date|points( possible)?|(class )?average( grade)?|(grand )?totals?( \\D*\\d+.*)?|manual posting|open classroom',
    'test student|student test|\\d+ (students|pupils)|page \\d.*|end of .*|sort by .*|teachers?|classmates|actions',
    '(teacher|updated|printed|mr|mrs|ms|miss|dr|coach|señora?|sra?) .*',
    // How a teacher divides one class.
    '(\\d+ )?(boys|girls|males?|females?|absent|present|tardy)( \\d+.*)?|empty( seat)?|vacant',
    `${SEATING} ?(\\d+\\w?)|${SEATING} ([a-h]|${NUMBER_WORD}|${COLOR})|${COLOR} ${SEATING}`,
  ].join('|')})$`,
);
const TITLE =
  /\b(class(es)?|roster|register|period|grade|homeroom|section|teacher|names|students|pupils|school|(year|room|block|english|reading) \w?\d+\w?|report|export(ed)?|generated|printed|mrs?|ms|\d{4}|\d+(st|nd|rd|th))\b/;

/** It is no student, wherever it stands. */
export function isLabel(text: string): boolean {
  return LABEL.test(plain(text)) || /[!?]$|(^|\s)= /.test(text);
}

/** It is no student, if it stands above them all. "ELA" is a subject, and "Ela" a name. */
export function isTitleText(text: string): boolean {
  return TITLE.test(plain(text)) || /\bELA\b(?! \p{Lu}+$)/u.test(text);
}

const STUDENT = /student|learner|pupil/i;
const ADULT =
  /teacher|\bta\b|observer|designer|instructor|parent|guardian|relative|aide|admin|proctor|staff|organi[sz]er|host|owner/i;
const GONE =
  /inactive|delete|withdr[ae]w|dropped|transferred|exited|\bleft\b|moved|(un|not )enrolled|suspended|disabled/i;

/** Why a row is no current student's, in the roster's own words, or "". A role may also be a job, such as "Recorder". */
export function reasonToLeaveOut(
  role: string,
  status: string,
  isActive: string,
  hasStudents: boolean,
): string {
  if (ADULT.test(role) || (hasStudents && role && !STUDENT.test(role))) return role;
  if (GONE.test(status)) return status;
  return /^(false|no?|0)$/i.test(isActive) ? 'not active' : '';
}

export const isStudentRole = (role = ''): boolean => STUDENT.test(role);
