// The lines that stand above and among the names on a roster.
import { NUMBER_WORD } from '../class-titles';
import { plain } from '../names';

const SEATING = '(table|team|group|row|pod|station|house)';
const COLOR = '(red|orange|yellow|green|blue|purple|gold|silver)';
const LABEL = new RegExp(
  `^(${[
    // What Classroom, Canvas and printers add.
    'date|points( possible)?|(class )?average( grade)?|(grand )?totals?( \\D*\\d+.*)?|manual posting',
    'test student|student test|\\d+ (students|students)|page \\d.*|end of .*|sort by .*|teachers?|classmates|actions',
    '(teacher|updated|printed|mr|mrs|ms|miss) .*',
    // How a teacher divides one class.
    '(\\d+ )?(boys|girls|males?|females?|absent)( \\d+)?',
    `${SEATING} ?(\\d+\\w?)|${SEATING} ([a-h]|${NUMBER_WORD}|${COLOR})|${COLOR} ${SEATING}`,
  ].join('|')})$`,
);
const TITLE =
  /\b(class(es)?|roster|register|period|grade|homeroom|section|teacher|names|students|students|school|(year|room|block|english|reading) \w?\d+\w?|report|export(ed)?|generated|printed|mrs?|ms|\d{4}|\d+(st|nd|rd|th))\b/;

/** It is no student, wherever it stands. */
export function isLabel(text: string): boolean {
  return LABEL.test(plain(text));
}

/** It is no student, if it stands above them all. "ELA" is a subject, and "Ela" a name. */
export function isTitleText(text: string): boolean {
  return TITLE.test(plain(text)) || /\bELA\b(?! \p{Lu}+$)/u.test(text);
}
