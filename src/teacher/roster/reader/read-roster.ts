// From the blocks of a file or a paste to students.
import type { Sheet } from '../../../files/blocks';
import { isClassTitle, titleIn, titlesOver } from '../class-titles';
import { isWholeName, unfolded } from './name-grid';
import { BULLET, EMAIL, emailsIn, nameKey, tidyName } from '../names';
import { isLabel, isTitleText } from './not-names';
import type { Listed } from '../roster';
import { type Columns, headedColumns, isHeadings, type Role, roleOf } from './roster-headings';

const MAX_STUDENTS = 1000;
const NO_NAMES =
  'No names were found. Paste a column of names, or a sheet with a heading such as “Name”, or “First name” and “Last name”.';
const TOO_MANY = 'That is over the limit of 1,000 names. Bring one class at a time.';

export interface RosterStudent extends Listed {
  /** The section or sheet that he is listed under, or "". */
  group: string;
  /** Canvas's ID, SIS User ID and SIS Login ID. Any other student number is a `sisId`. */
  ids: { id?: string; sisId?: string; login?: string };
}

export interface RosterReading {
  students: RosterStudent[];
  /** The lines that were taken for titles, totals and the like. */
  skipped: string[];
  /** Two columns with no headings were joined, and nothing says which is the last name. */
  isOrderUnsure: boolean;
  hasHeadings: boolean;
}

const STAFF = /^(teacher|ta|observer|designer|instructor)$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

function unheadedColumns(rows: string[][], isLastFirst: boolean): Columns {
  const where = (test: (cell: string) => boolean): number[] =>
    Array.from({ length: 30 }, (_, column) => column).filter(
      (column) => rows.filter((cells) => test(cells[column] ?? '')).length > rows.length / 2,
    );
  const [email] = where((cell) => cell.includes('@'));
  const [one, two] = where((cell) => /^\p{L}[^\d@]+$/u.test(cell) && !isLabel(cell) && !roleOf(cell));
  if (one === undefined) return { name: where((cell) => /\p{L}/u.test(cell))[0], email };
  const group = where(isClassTitle).find((column) => column !== one);
  const isWhole = where((cell) => /[ ,]/.test(cell)).includes(one);
  if (isWhole || two !== one + 1) return { name: one, email, group };
  return isLastFirst ? { last: one, first: two, email, group } : { first: one, last: two, email, group };
}

/** Whole names beside the students' that were taken for parents or teachers. No heading says so, so she is told. */
function namesBeside(rows: string[][], { name }: Columns): string[] {
  if (name === undefined) return [];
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

function studentOf(cells: string[], columns: Columns, title: string): RosterStudent | undefined {
  const cell = (role: Role): string => cells[columns[role] ?? -1] ?? '';
  const [email = ''] = emailsIn(`${cell('email')} ${cell('login')} ${cell('name')}`);
  const whole = cell('name')
    .replace(BULLET, '')
    .replace(EMAIL, '')
    .replace(/[<([]\s*[>)\]]|[\s,;–-]+$/g, '');
  const halves = [cell('first'), cell('last').replace(BULLET, '')].filter(Boolean).join(' ');
  const hasHalves = columns.first !== undefined && (columns.last !== undefined || !whole);
  const name = tidyName((hasHalves ? halves : spoken(whole)) || spoken(whole) || email);
  const isStudent =
    /[\p{L}=]/u.test(name) && ![name, cell('name')].some(isLabel) && !STAFF.test(cell('role'));
  // Only Canvas has an ID beside a student number. A form's ID numbers its answers.
  const isCanvas = columns.sisId !== undefined || columns.login !== undefined;
  const sisId = isCanvas || columns.time !== undefined ? cell('sisId') : cell('id');
  const given = Object.entries({ id: isCanvas && cell('id'), sisId, login: cell('login') });
  const ids = Object.fromEntries(given.filter(([, value]) => value));
  return isStudent ? { name, email, group: tidyName(cell('group') || title), ids } : undefined;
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
  if (line.includes(':')) return trimmed;
  const pieces = line.split(line.includes(';') ? ';' : ',').map((piece) => piece.trim());
  const isClass = pieces.length > 2 || pieces.every((piece) => /^\S+ \S+( <\S+>)?$/.test(piece));
  return isClass && !pieces.some((piece) => SUFFIX.test(piece) || /^(\S+@\S+|\d+)$/.test(piece))
    ? pieces.map((piece) => [piece])
    : trimmed;
}

function readSheet(sheet: Sheet, isSwapped: boolean): RosterReading {
  const isCommaSplit = sheet.blocks.some((block) => block.kind === 'table' && block.delimiter === ',');
  const all = unfolded(rowsOf(sheet), isCommaSplit);
  const titles = titlesOver(all);
  const filled = (cells: string[]): number => new Set(cells.filter(Boolean)).size;
  const start = all.slice(0, 30);
  const rolesIn = (cells: string[]): number => new Set(cells.flatMap((cell) => roleOf(cell) ?? [])).size;
  // "Student" may also be every student's role.
  const isRepeated = (cell: string, column: number): boolean =>
    start.filter((cells) => cells[column] === cell).length > Math.max(2, start.length / 2);
  const isHeadingRow = (cells: string[]): boolean =>
    isHeadings(cells.filter((cell, column) => !isRepeated(cell, column)));
  const [headings] = start.filter(isHeadingRow).sort((a, b) => rolesIn(b) - rolesIn(a));
  const isTitle = (cells: string[]): boolean => isTitleText(cells.find(Boolean) ?? '') && filled(cells) < 3;
  const top = headings
    ? all.indexOf(headings) + 1
    : Math.max(
        0,
        start.findIndex((cells) => !isTitle(cells)),
      );
  // Unquoted, "Patel, Maya" falls into two cells under the one heading "Name".
  const isOneColumn = isCommaSplit && headings?.length === 1;
  const body = all.slice(top);
  const isLines = !headings && body.filter(({ length }) => length === 1).length > body.length / 2;
  const rows = body.map((cells) => (isOneColumn || isLines ? [cells.join(isCommaSplit ? ',' : ' ')] : cells));
  const columns = headings ? headedColumns(headings, rows) : unheadedColumns(rows, isCommaSplit || isSwapped);
  if (columns.name === undefined && columns.first === undefined)
    columns.name = columns.email ?? columns.login;
  const isWide = rows.filter((cells) => filled(cells) > 2).length > rows.length / 2;

  const students: RosterStudent[] = [];
  const skipped = all.slice(0, headings ? top - 1 : top);
  const seen = new Set<string>();
  for (const [place, cells] of rows.entries()) {
    const isNote =
      isHeadingRow(cells) || titleIn(cells) !== '' || (filled(cells) === 1 && isWide && isTitle(cells));
    // A name that was typed alone among rows of several cells.
    const own = cells.length === 1 && !isWide ? { name: 0 } : columns;
    const student = isNote ? undefined : studentOf(cells, own, titles[top + place] || sheet.name);
    // A form has a row for each time that it was sent. Elsewhere, one name twice is two students.
    const identity =
      student && (student.email || columns.time !== undefined) && `${student.email} ${nameKey(student.name)}`;
    if (!student) skipped.push(cells);
    else if (!identity || !seen.has(identity)) students.push(student);
    if (identity) seen.add(identity);
  }
  if (!headings) skipped.push(...namesBeside(rows, columns).map((name) => [name]));
  return {
    students,
    skipped: skipped
      .filter((cells) => titles.length === 0 || !titleIn(cells))
      .map((cells) => tidyName(cells.find(Boolean) ?? '')),
    isOrderUnsure: !headings && !isCommaSplit && columns.last !== undefined,
    hasHeadings: headings !== undefined,
  };
}

/** The students, or the reason why there are none. With `isSwapped`, two columns with no headings are last and first. */
export function rosterIn(sheets: Sheet[], isSwapped = false): RosterReading | string {
  const readings = sheets.filter(({ isHidden }) => !isHidden).map((sheet) => readSheet(sheet, isSwapped));
  const students = readings.flatMap((reading) => reading.students);
  if (students.length === 0) return NO_NAMES;
  if (students.length > MAX_STUDENTS) return TOO_MANY;
  return {
    students,
    skipped: readings.flatMap(({ skipped }) => skipped),
    isOrderUnsure: readings.some(({ isOrderUnsure }) => isOrderUnsure),
    hasHeadings: readings.some(({ hasHeadings }) => hasHeadings),
  };
}
