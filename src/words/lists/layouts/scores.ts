// Students' names must reach no link, so their rows are taken out before anything is read.
import { share } from '../../../core/numbers';
import type { Row } from './findings';
import { parseForms } from './forms';
import { agrees, isPart } from './knowledge';
import { isPageWord, roleOf, tokensOf } from './labels';
import { isDated } from './outline';

const NAME = String.raw`^[\d\s.,)•]{0,12}(\p{Lu}[\p{L}'’]+)(?:(?:-|[\s,;]{1,3})[\p{L}'’.]+){0,3}`;
const SCORE = String.raw`[\s,;:|()–—-]{1,9}(?:\d[\d./]{0,9}%?(?: out of \d+)?|[A-F][+-]?)`;
const REMARK = String.raw`[\s,;:–—-]{1,9}(?:[Aa]bsent|[Mm]issing|[Ll]ate|[Pp]ass|[Ff]ail|[Gg]ood|[Gg]reat|[Nn]eeds \w+)`;
const SCORE_ROW = new RegExp(`${NAME}(?:(?:${SCORE}){1,40}(?:[\\s)]*$|[\\t,]| [-–] )|${REMARK}$)`, 'u');
const OVER_NAMES = /^(students?|(student|pupil|learner)('?s)? name|(last|first|sur|full) ?name)$/i;
const NUMBERS = 'one two three four five six seven eight nine ten hundred thousand half';

/** The rows under a heading such as "Student", and those that are a name and its scores. */
export function rowsOfStudents(rows: Row[]): Set<Row> {
  let isUnderNames = false;
  const headed = rows.filter(({ cells = [], text, opensTable }) => {
    const isOverParts = cells.some(
      (cell) => /root|meaning/.test(roleOf(cell)) && !/quiz|test|score|\d/i.test(cell),
    );
    // "Name" is also what *onym* means.
    const mayHead = opensTable && !cells.some((cell) => parseForms(cell).some(isPart));
    const isOverNames = cells.some(
      (cell) => OVER_NAMES.test(cell) || (mayHead && /^(name|last|score)$/i.test(cell)),
    );
    if (cells.length === 0 || opensTable || isOverParts) isUnderNames = false;
    return (isUnderNames ||=
      isOverNames && !isOverParts && !namesPart(text) && cells.filter(Boolean).length > 1);
  });
  const scored = rows.flatMap((row) => {
    const name = SCORE_ROW.exec(row.text.slice(0, 200))?.[1]?.toLowerCase();
    return name && !isPageWord(name) && !isDated(row.text) ? { row, name } : [];
  });
  // "Uni 1, Bi 2, Hepta 7" are parts, and a lone "Slide 3" is a heading.
  const areParts = share(scored, ({ row, name }) => namesPart(row.text) || agrees([name], NUMBERS)) > 0.4;
  const others = scored.filter(({ row, name }) => !agrees([name], row.text.slice(name.length)));
  const areStudents = new Set(others.map(({ name }) => name)).size > 1 && !areParts;
  return new Set([...headed, ...(areStudents ? others.map(({ row }) => row) : [])]);
}

/** Whether a row holds a part of the bank and, after it, its meaning. */
function namesPart(text: string): boolean {
  return tokensOf(text.toLowerCase()).some((token, at, all) =>
    agrees([token], `${all.slice(at + 1, at + 4)}`),
  );
}
