// From the blocks of a file or a paste to pupils.
import type { Sheet } from '../../words/lists/files/blocks';
import { isClassTitle, stacked, titleIn, titlesOver } from './class-titles';
import { EMAIL, emailsIn, nameKey, tidyName } from './names';
import type { Listed } from './roster';

const MAX_PUPILS = 1000;
const NO_NAMES =
  'No names were found. Paste a column of names, or a sheet with a heading such as “Name”, or “First name” and “Last name”.';
const TOO_MANY = 'That is over the limit of 1,000 names. Bring one class at a time.';

export interface RosterPupil extends Listed {
  /** The section or sheet that he is listed under, or "". */
  group: string;
}

export interface RosterReading {
  pupils: RosterPupil[];
  /** The lines that were taken for titles, totals and the like. */
  skipped: string[];
  /** Two columns with no headings were joined, and nothing says which is the last name. */
  isOrderUnsure: boolean;
  hasHeadings: boolean;
}

type Role = 'first' | 'last' | 'name' | 'email' | 'group' | 'time';
type Columns = Partial<Record<Role, number>>;

const SOMEONE_ELSES =
  /\b(parent|guardian|mother|father|teacher|contact|partner|school name|assignment|middle|nick)/;
const HEADINGS: [Role, RegExp][] = [
  ['email', /\be ?mail\b|^(user ?name|(sis )?login( id)?)$/],
  [
    'group',
    /^(what |which )?(is )?(your )?(class|section|period|homeroom|group)( name| period)?( are you in)?$/,
  ],
  ['time', /^(timestamp|(start|completion) time)$/],
  ['name', /\b(first (name )?(and )?(last|surname)|last (name )?first)( name)?\b/],
  ['first', /\b(first|given|fore) ?names?$|^first$/],
  ['last', /\b(last|family|sur) ?names?$|^last$/],
  [
    'name',
    /^((student|pupil|learner|child)s? ?)?(s )?((full|display|sortable|legal) ?)?(names?)?$|\byour (full )?name\b|^name of\b/,
  ],
];
/** The rows that Classroom, Canvas and people put among the pupils. */
const NO_PUPIL =
  /^(date|points( possible)?|(class )?average( grade)?|(grand )?totals?( \D*\d+.*)?|manual posting|test student|student test|\d+ (students|pupils)|page \d.*|end of .*|sort by .*)$/;
const TITLE =
  /\b(class(es)?|roster|register|period|grade|homeroom|section|teacher|names|students|pupils|school|(year|room|block|english|reading) \w?\d+\w?|ela|report|export(ed)?|generated|printed|mrs?|ms|miss|\d{4}|\d+(st|nd|rd|th))\b/;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const BULLET = /^\s*(\d+[.):]?\s+|\d+[.)]|[-*•]\s+)/;

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function roleOf(cell: string): Role | undefined {
  const heading = plain(cell);
  if (!heading || cell.includes('@') || SOMEONE_ELSES.test(heading)) return undefined;
  return HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0];
}

function isHeadings(cells: string[]): boolean {
  const roles = cells.map(roleOf);
  return (
    roles.some((role) => role === 'name' || role === 'first' || role === 'email') &&
    !cells.some((cell) => cell.includes('@'))
  );
}

/** Of two columns with one heading the fuller counts, as an anonymous form leaves its own "Name" empty. */
function headedColumns(headings: string[], rows: string[][]): Columns {
  const columns: Columns = {};
  const filled = (column: number, role: Role): number =>
    rows.filter((cells) => (role === 'email' ? cells[column]?.includes('@') : cells[column])).length;
  headings.forEach((cell, column) => {
    const role = roleOf(cell);
    if (role && filled(column, role) > filled(columns[role] ?? -1, role)) columns[role] = column;
  });
  return columns;
}

function unheadedColumns(rows: string[][], isLastFirst: boolean): Columns {
  const where = (test: (cell: string) => boolean): number[] =>
    Array.from({ length: 30 }, (_, column) => column).filter(
      (column) => rows.filter((cells) => test(cells[column] ?? '')).length > rows.length / 2,
    );
  const [email] = where((cell) => cell.includes('@'));
  const [one, two] = where((cell) => /^\p{L}[^\d@]+$/u.test(cell));
  if (one === undefined) return { name: where((cell) => /\p{L}/u.test(cell))[0], email };
  const isWhole = where((cell) => /[ ,]/.test(cell)).includes(one);
  if (isWhole || two !== one + 1) return { name: one, email };
  return isLastFirst ? { last: one, first: two, email } : { first: one, last: two, email };
}

/** Whole names beside the pupils' are parents, or more pupils. Without headings nothing says which, so she is told. */
function namesBeside(rows: string[][], { name }: Columns): string[] {
  if (name === undefined) return [];
  const isWholeName = (cell: string): boolean => /^\p{L}[^\d@ ]* [^\d@]+$/u.test(cell);
  const others = rows.flatMap((cells) => cells.filter((cell) => cell !== cells[name] && isWholeName(cell)));
  return [...new Set(others)];
}

/** "Patel, Maya" and "King, Jr., Leo" as they are said, less any note after them. */
function spoken(written: string): string {
  const pieces = written
    .split(/[,;]/)
    // A printed roster has an id after the first name.
    .map((piece, at) => (at > 0 ? piece.replace(/\s\d{4,}.*/, '') : piece).trim())
    .filter((piece, at) => piece && (at === 0 || !/\d/.test(piece)));
  const [last, first, ...more] = pieces.filter((piece) => !SUFFIX.test(piece));
  if ((more.length > 0 && last?.includes(' ')) || /^[=+@]/.test(written)) return written;
  return [first, last, ...pieces.filter((piece) => SUFFIX.test(piece))].join(' ').trim();
}

function pupilOf(cells: string[], columns: Columns, title: string): RosterPupil | undefined {
  const cell = (role: Role): string => cells[columns[role] ?? -1] ?? '';
  const [email = ''] = emailsIn(`${cell('email')} ${cell('name')}`);
  const whole = cell('name')
    .replace(BULLET, '')
    .replace(EMAIL, '')
    .replace(/[<([]\s*[>)\]]|[\s,;–-]+$/g, '');
  const halves = [cell('first'), cell('last').replace(BULLET, '')].filter(Boolean).join(' ');
  const hasHalves = columns.first !== undefined && (columns.last !== undefined || !whole);
  const name = tidyName((hasHalves ? halves : spoken(whole)) || spoken(whole) || email);
  const isPupil = /[\p{L}=]/u.test(name) && ![name, cell('name')].some((text) => NO_PUPIL.test(plain(text)));
  return isPupil ? { name, email, group: tidyName(cell('group') || title) } : undefined;
}

function rowsOf({ blocks }: Sheet): string[][] {
  const rows = blocks.flatMap((block) => {
    if (block.kind === 'heading') return isClassTitle(block.text) ? [[block.text]] : [];
    return block.kind === 'line' ? [[block.text]] : block.rows.map(({ cells }) => cells);
  });
  const trimmed = rows.map((cells) => cells.map((cell) => cell.trim()));
  const [only = [], ...others] = trimmed;
  if (others.length > 0 || isHeadings(only)) return trimmed;
  // One line may be a whole class, as in the "To" of an email.
  const line = only.join(';');
  const pieces = line.split(line.includes(';') ? ';' : ',').map((piece) => piece.trim());
  const isClass = pieces.length > 2 || pieces.every((piece) => /^\S+ \S+( <\S+>)?$/.test(piece));
  return isClass && !pieces.some((piece) => SUFFIX.test(piece) || /^(\S+@\S+|\d+)$/.test(piece))
    ? pieces.map((piece) => [piece])
    : trimmed;
}

function readSheet(sheet: Sheet, isSwapped: boolean): RosterReading {
  const all = stacked(rowsOf(sheet));
  const titles = titlesOver(all);
  const filled = (cells: string[]): number => new Set(cells.filter(Boolean)).size;
  const start = all.slice(0, 30);
  const rolesIn = (cells: string[]): number => new Set(cells.flatMap((cell) => roleOf(cell) ?? [])).size;
  const [headings] = start.filter(isHeadings).sort((a, b) => rolesIn(b) - rolesIn(a));
  const isTitle = (cells: string[]): boolean =>
    TITLE.test(plain(cells.find(Boolean) ?? '')) && filled(cells) < 3;
  const top = headings
    ? all.indexOf(headings) + 1
    : Math.max(
        0,
        start.findIndex((cells) => !isTitle(cells)),
      );
  const isCommaSplit = sheet.blocks.some((block) => block.kind === 'table' && block.delimiter === ',');
  // Unquoted, "Patel, Maya" falls into two cells under the one heading "Name".
  const isOneColumn = isCommaSplit && headings?.length === 1;
  const body = all.slice(top);
  const isLines = !headings && body.filter(({ length }) => length === 1).length > body.length / 2;
  const rows = body.map((cells) => (isOneColumn || isLines ? [cells.join(isCommaSplit ? ',' : ' ')] : cells));
  const columns = headings ? headedColumns(headings, rows) : unheadedColumns(rows, isCommaSplit || isSwapped);
  if (columns.name === undefined && columns.first === undefined) columns.name = columns.email;
  const isWide = rows.filter((cells) => filled(cells) > 2).length > rows.length / 2;

  const pupils: RosterPupil[] = [];
  const skipped = all.slice(0, headings ? top - 1 : top);
  const seen = new Set<string>();
  for (const [place, cells] of rows.entries()) {
    const isNote =
      isHeadings(cells) || titleIn(cells) !== '' || (filled(cells) === 1 && isWide && isTitle(cells));
    // A name that was typed alone among rows of several cells.
    const own = cells.length === 1 && !isWide ? { name: 0 } : columns;
    const pupil = isNote ? undefined : pupilOf(cells, own, titles[top + place] || sheet.name);
    // A form has a row for each time that it was sent. Elsewhere, one name twice is two pupils.
    const identity =
      pupil && (pupil.email || columns.time !== undefined) && `${pupil.email} ${nameKey(pupil.name)}`;
    if (!pupil) skipped.push(cells);
    else if (!identity || !seen.has(identity)) pupils.push(pupil);
    if (identity) seen.add(identity);
  }
  if (!headings) skipped.push(...namesBeside(rows, columns).map((name) => [name]));
  return {
    pupils,
    skipped: skipped
      .filter((cells) => titles.length === 0 || !titleIn(cells))
      .map((cells) => tidyName(cells.find(Boolean) ?? '')),
    isOrderUnsure: !headings && !isCommaSplit && columns.last !== undefined,
    hasHeadings: headings !== undefined,
  };
}

/** The pupils, or the reason why there are none. With `isSwapped`, two columns with no headings are last and first. */
export function rosterIn(sheets: Sheet[], isSwapped = false): RosterReading | string {
  const readings = sheets.filter(({ isHidden }) => !isHidden).map((sheet) => readSheet(sheet, isSwapped));
  const pupils = readings.flatMap((reading) => reading.pupils);
  if (pupils.length === 0) return NO_NAMES;
  if (pupils.length > MAX_PUPILS) return TOO_MANY;
  return {
    pupils,
    skipped: readings.flatMap(({ skipped }) => skipped),
    isOrderUnsure: readings.some(({ isOrderUnsure }) => isOrderUnsure),
    hasHeadings: readings.some(({ hasHeadings }) => hasHeadings),
  };
}
