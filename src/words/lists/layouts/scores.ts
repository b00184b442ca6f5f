// Students' names must reach no link, so their rows are taken out before anything is read.
import { share } from '../../../core/numbers';
import type { Row } from './findings';
import { parseForms } from './forms';
import { agrees } from './knowledge';
import { isPageWord, roleOf } from './labels';
import { isNumbered } from './outline';

const GAP = String.raw`[\s,;:|()–—-]{1,9}`;
const GRADES =
  'absent missing excused late done pass fail good great excellent proficient basic advanced needs\\s\\w+';
const GRADE = GRADES.split(' ')
  .map((word) => `[${word[0]}${word[0]?.toUpperCase()}]${word.slice(1)}`)
  .join('|');
const NUMBERS = 'one two three four five six seven eight nine ten hundred thousand half';
const SCORE = String.raw`(?:\d[\d./]{0,9}%?(?: out of \d+)?|[A-F][+-]?|${GRADE})`;
const SCORE_ROW = new RegExp(
  String.raw`^[\d\s.,)•]{0,12}(\p{Lu}[\p{L}'’]+)(?:(?:-|[\s,;]{1,3})[\p{L}'’.]+){0,3}(?:${GAP}${SCORE}){1,40}[\s)]*$`,
  'u',
);
const OVER_NAMES = /^((student|pupil|learner)('?s)?( name)?|(last|first|sur) ?name|last)$/i;

/** The rows under a heading such as "Student", and those that are a name and its scores. */
export function rowsOfStudents(rows: Row[]): Set<Row> {
  let isUnderNames = false;
  const headed = rows.filter(({ cells, opensTable }) => {
    const isOverParts = cells?.some((cell) => roleOf(cell) === 'root' && !/quiz|test|score|\d/i.test(cell));
    if (!cells || opensTable || isOverParts) isUnderNames = false;
    if (
      cells &&
      !isOverParts &&
      cells.some((cell) => OVER_NAMES.test(cell)) &&
      cells.filter(Boolean).length > 1
    )
      isUnderNames = !cells.some((cell) => agrees(parseForms(cell), cells.join()));
    return isUnderNames;
  });
  const scored = rows.flatMap((row) => {
    const name = SCORE_ROW.exec(row.text.slice(0, 200))?.[1]?.toLowerCase();
    return name && !isPageWord(name) && !isNumbered(row.text) && !agrees([name], row.text.slice(name.length))
      ? { row, name }
      : [];
  });
  // "Uni 1, Bi 2, Hepta 7" are parts, and a lone "Slide 3" is a heading.
  const areStudents =
    new Set(scored.map(({ name }) => name)).size > 1 &&
    share(scored, ({ name }) => agrees([name], NUMBERS)) < 1 / 3;
  return new Set([...headed, ...(areStudents ? scored.map(({ row }) => row) : [])]);
}
