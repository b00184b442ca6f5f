// From the blocks of a file or a paste to students.
import type { Block, Sheet } from '../../../files/blocks';
import { isClassTitle, titleIn, titlesOver } from '../class-titles';
import { isWholeName, unfolded } from './name-grid';
import { BULLET, EMAIL, emailsIn, nameKey, tidyName, wordsOf } from '../../store/book/names';
import { isLabel, isStudentRole, isTitleText, reasonToLeaveOut } from './not-names';
import { withDoubts } from './plain-names';
import type { RosterStudent } from '../roster';
import { type Columns, headedColumns, isHeadings, type Role, roleOf } from './roster-headings';

const MAX_STUDENTS = 1000;
/** A form may have a row from each student for each week. */
const MAX_ROWS = 20_000;
const MAX_TABLES = 100;
const MAX_COLUMNS = 60;
const MAX_CELL_LETTERS = 300;
const NO_NAMES =
  'No names were found. Paste a column of names, or a sheet with a heading such as “Name”, or “First name” and “Last name”.';
const TOO_MANY = 'That is over the limit of 1,000 names. Bring one class at a time.';

export interface RosterReading {
  students: RosterStudent[];
  /** Who was left out and why, and then the lines that were taken for titles, totals and the like. */
  skipped: string[];
  /** No heading says which name is the last name. */
  isOrderUnsure: boolean;
  hasHeadings: boolean;
}

/** "(IEP)" or "“Bobby”" anywhere, and "- bus 12" or ": nut allergy" after a whole name. */
const NOTE = / (?:\([^()]{3,}\)|\[[^[\]]*\]|["“]\p{L}+["”])|^(\s*\S+ [^(|:]*?\p{L})(?: [-–—|/]|:) .*/gu;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** The last line of the top of Classroom's sheet of grades, which has no headings and puts last names first. */
const CLASSROOM_TOP = /^(open classroom|class average)$/i;

function unheadedColumns(rows: string[][], isLastFirst: boolean, isCommaSplit: boolean): Columns {
  const where = (test: (cell: string) => boolean): number[] =>
    Array.from({ length: 30 }, (_, column) => column).filter(
      (column) => rows.filter((cells) => test(cells[column] ?? '')).length > rows.length / 2,
    );
  const [email] = where((cell) => cell.includes('@'));
  const [one, two] = where((cell) => /^\p{L}[^\d@]+$/u.test(cell) && !isLabel(cell) && !roleOf(cell));
  if (one === undefined) return { name: where((cell) => /\p{L}/u.test(cell))[0], email };
  const group = where(isClassTitle).find((column) => column !== one);
  const role = where(isStudentRole).find((column) => column !== one);
  const isWhole = !isCommaSplit && where((cell) => /[ ,]/.test(cell)).includes(one);
  if (isWhole || two !== one + 1) return { name: one, email, group, role };
  // "mchen@" and "maya.chen@" start as the first name does.
  const initials = (column: number): number =>
    rows.filter((cells) => cells[email ?? -1]?.[0]?.toLowerCase() === cells[column]?.[0]?.toLowerCase())
      .length;
  const isTurned = isLastFirst || (email !== undefined && initials(two) > initials(one));
  return { first: isTurned ? two : one, last: isTurned ? one : two, email, group, role };
}

/** Whole names in another column, such as their teacher's. No heading says whose they are, so she is told. */
function namesBeside(rows: string[][], { name }: Columns): string[] {
  if (name === undefined) return [];
  const others = rows.flatMap((cells) => cells.filter((cell) => cell !== cells[name] && isWholeName(cell)));
  return [...new Set(others)];
}

/** "Patel, Maya" and "King, Jr., Leo" as they are said, less any note after them. */
function spoken(written: string, isSwapped: boolean): string {
  const pieces = written
    .split(/[,;]/)
    // A printed roster has an id after the first name.
    .map((piece, at) => (at > 0 ? piece.replace(/\s\d{4,}.*/, '') : piece).trim())
    .filter((piece, at) => piece && (at === 0 || !/\d/.test(piece)));
  const [last, first, ...more] = pieces.filter((piece) => !SUFFIX.test(piece));
  if ((more.length > 0 && last?.includes(' ')) || /^[=+@]/.test(written)) return written;
  const said = first ? [first, last] : (last?.split(/ (.*)/, 2) ?? []);
  if (isSwapped) said.reverse();
  return [...said, ...pieces.filter((piece) => SUFFIX.test(piece))].join(' ').trim();
}

function studentOf(
  cells: string[],
  columns: Columns,
  title: string,
  isSwapped: boolean,
): RosterStudent | undefined {
  const cell = (role: Role): string => cells[columns[role] ?? -1] ?? '';
  const [email = ''] = emailsIn(`${cell('email')} ${cell('login')} ${cell('name')}`);
  const whole = cell('name')
    .replace(BULLET, '')
    .replace(/^\p{L}+ #?\d+(:| [-–]) (?=\p{Lu}\S+ \p{Lu})/u, '')
    .replace(EMAIL, '')
    .replace(/[<([]\s*[>)\]]|[\s,;|*–-]+$|^\p{So}|^[a-z][.)] |"(?=[^"]*,)|"(?=\s*<)/gu, '')
    .replace(NOTE, '$1');
  const halves = [cell('first'), cell('last')].map((half) => half.replace(BULLET, '').replace(NOTE, '$1'));
  if (isSwapped) halves.reverse();
  const hasHalves = columns.first !== undefined && (columns.last !== undefined || !whole);
  const name = tidyName((hasHalves && halves.join(' ').trim()) || spoken(whole, isSwapped) || email);
  const isStudent = /[\p{L}=]/u.test(name) && ![name, cell('name')].some(isLabel);
  // Only Canvas has an ID beside a student number. A form's ID numbers its answers.
  const isCanvas = columns.sisId !== undefined || columns.login !== undefined;
  const sisId = isCanvas || columns.time !== undefined ? cell('sisId') : cell('id');
  const given = Object.entries({ id: isCanvas && cell('id'), sisId, login: cell('login') });
  const ids = Object.fromEntries(given.filter(([, value]) => value));
  const [beforeComma, afterComma] = whole.split(',').filter((piece) => !SUFFIX.test(piece.trim()));
  const isLastFirst = afterComma && !isSwapped && name.includes(` ${tidyName(beforeComma!)}`);
  const lastName =
    tidyName((hasHalves && halves[0] ? halves[1] : isLastFirst && beforeComma) || '') || undefined;
  const line = tidyName(hasHalves ? `${cell('first')} ${cell('last')}` : cell('name'));
  return isStudent
    ? { name, lastName, email, group: tidyName(cell('group') || title), ids, line }
    : undefined;
}

const isCommaTable = (block: Block): boolean => block.kind === 'table' && block.delimiter === ',';

function rowsOf({ blocks }: Sheet): string[][] {
  const rows = blocks.flatMap((block) => {
    if (block.kind === 'heading') return isClassTitle(block.text) ? [[block.text]] : [];
    return block.kind === 'line' ? [[block.text]] : block.rows.map(({ cells }) => cells);
  });
  const short = (cell: string): string =>
    cell
      .replace(/\s{4,}/g, '   ')
      .trim()
      .slice(0, MAX_CELL_LETTERS);
  const trimmed = rows.map((cells) => cells.slice(0, MAX_COLUMNS).map(short));
  if (trimmed.length !== 1 || isHeadings(trimmed[0]!) || trimmed[0]!.join().includes(':')) return trimmed;
  // One line may be a whole class, as in the "To" of an email.
  const line = rows[0]!.join(';').replaceAll('>,', '>;');
  const gap = /^1[.)] /.test(line) ? /\s(?=\d+[.)] )/ : (/;| \/ /.exec(line)?.[0] ?? ',');
  const pieces = line.split(gap, MAX_ROWS).flatMap((piece) => short(piece).replace(/^(and|&) /, '') || []);
  const isPair = pieces.every(isWholeName) && line.includes(';') && !blocks.some(isCommaTable);
  const isClass =
    (pieces.length > 2 || isPair) &&
    !pieces.some((piece) => SUFFIX.test(piece) || /^(\S+@\S+|\d+)$/.test(piece));
  return isClass || pieces.every((piece) => piece.includes('@')) ? pieces.map((piece) => [piece]) : trimmed;
}

/** Whether one name is the other, perhaps cut short or turned round: "odin f" and "Ferreira, Odin". */
function isWithin(short: string, long: string): boolean {
  return wordsOf(short).every((word) => wordsOf(long).some((other) => other.startsWith(word)));
}

/** A form has a row each time it is sent, and an export one for each parent. Elsewhere, one name twice is two students. */
function withoutRepeats(students: RosterStudent[], isForm: boolean): RosterStudent[] {
  const seen = new Map<string, RosterStudent[]>();
  return students.filter((student) => {
    const { name, email, ids, group } = student;
    const key = email || ids?.sisId || (isForm && nameKey(name));
    if (!key) return true;
    const place = isForm ? key : `${key} ${group}`;
    // Twins may share an email.
    const others = seen.get(place) ?? [];
    const same = others.find((other) => isWithin(name, other.name) || isWithin(other.name, name));
    if (!same) seen.set(place, [...others.slice(-3), student]);
    else if (name.length > same.name.length) same.name = name;
    return !same;
  });
}

function readSheet(sheet: Sheet, isSwapped: boolean): RosterReading {
  const isCommaSplit = sheet.blocks.some(isCommaTable);
  const all = unfolded(rowsOf(sheet), isCommaSplit);
  const titles = titlesOver(all);
  const filled = (cells: string[]): number => new Set(cells.filter(Boolean)).size;
  const start = all.slice(0, 30);
  const rolesIn = (cells: string[]): number => new Set(cells.flatMap((cell) => roleOf(cell) ?? [])).size;
  // "Student" may also be every student's role.
  const isRepeated = (cell: string, column: number): boolean =>
    start.filter((cells) => cells[column] === cell).length > Math.max(2, start.length / 3);
  const isHeadingRow = (cells: string[]): boolean =>
    isHeadings(cells.filter((cell, column) => !isRepeated(cell, column)));
  const [headings] = start.filter(isHeadingRow).sort((a, b) => rolesIn(b) - rolesIn(a));
  const isTitle = (cells: string[]): boolean => isTitleText(cells.find(Boolean) ?? '') && filled(cells) < 3;
  const classroomTop = start.slice(0, 8).map(([first = '']) => CLASSROOM_TOP.test(first));
  const isClassroom = classroomTop.includes(true) && all.length > classroomTop.lastIndexOf(true) + 1;
  const firstName = isClassroom
    ? classroomTop.lastIndexOf(true) + 1
    : start.findIndex((cells) => !isTitle(cells));
  const top = headings ? all.indexOf(headings) + 1 : Math.max(0, firstName);
  // Unquoted, "Patel, Maya" falls into two cells under the one heading "Name".
  const isOneColumn = isCommaSplit && headings?.length === 1;
  const body = all.slice(top);
  const isLines = !headings && body.filter(({ length }) => length === 1).length > body.length / 2;
  const rows = body.map((cells) => (isOneColumn || isLines ? [cells.join(isCommaSplit ? ',' : ' ')] : cells));
  const columnsFrom = (cells: string[] | undefined, place: number): Columns => {
    const below = rows.slice(place, place + 50);
    const found = cells
      ? headedColumns(cells, below)
      : unheadedColumns(rows, isCommaSplit || isClassroom, isCommaSplit);
    return found.first === undefined ? { ...found, name: found.name ?? found.email ?? found.login } : found;
  };
  let columns = columnsFrom(headings, 0);
  const isWide = rows.filter((cells) => filled(cells) > 2).length > rows.length / 2;
  const hasStudents = rows.some((cells) => isStudentRole(cells[columns.role ?? -1]));

  const students: RosterStudent[] = [];
  const leftOut = new Set<string>();
  const skipped = all.slice(0, headings ? top - 1 : top);
  let tableCount = 0;
  for (const [place, cells] of rows.entries()) {
    const areHeadings = isHeadingRow(cells);
    if (areHeadings && rolesIn(cells) > 1 && tableCount++ < MAX_TABLES)
      columns = columnsFrom(cells, place + 1);
    const isOverTable = /^\d+\. /.test(cells[0] ?? '') && isHeadingRow(rows[place + 1] ?? []);
    const isNote =
      areHeadings ||
      titleIn(cells) !== '' ||
      (filled(cells) === 1 && isWide && (isOverTable || isTitle(cells)));
    // A name that was typed alone among rows of several cells.
    const own: Columns = cells.length === 1 && !isWide ? { name: 0 } : columns;
    const student =
      !isNote && studentOf(cells, own, titles[top + place] || sheet.name, isSwapped && !headings);
    const [role = '', status = '', isActive = ''] = [own.role, own.status, own.isActive].map(
      (at) => cells[at ?? -1],
    );
    const reason = reasonToLeaveOut(role, status, isActive, hasStudents);
    if (!student) skipped.push(cells);
    else if (reason) leftOut.add(`${student.name} (${tidyName(reason).toLowerCase()})`);
    else students.push(student);
  }
  if (!headings) skipped.push(...namesBeside(rows, columns).map((name) => [name]));
  const notes = skipped.filter((cells) => titles.length === 0 || !titleIn(cells));
  return {
    students: withoutRepeats(students, columns.time !== undefined),
    skipped: [...leftOut, ...notes.flatMap((cells) => tidyName(cells.find(Boolean) ?? '') || [])],
    isOrderUnsure: !headings && students.some(({ name }) => name.includes(' ')),
    hasHeadings: headings !== undefined,
  };
}

/** The students, or the reason why there are none. `isSwapped` turns round the names that have no headings. */
export function rosterIn(sheets: Sheet[], isSwapped = false): RosterReading | string {
  const shown = sheets.filter(({ isHidden }) => !isHidden);
  const heights = shown.flatMap(({ blocks }) =>
    blocks.map((block) => (block.kind === 'table' ? block.rows.length : 1)),
  );
  if (heights.reduce((sum, height) => sum + height, 0) > MAX_ROWS) return TOO_MANY;
  const readings = shown.map((sheet) => readSheet(sheet, isSwapped));
  const students = readings.flatMap((reading) => reading.students);
  if (students.length === 0) return NO_NAMES;
  if (students.length > MAX_STUDENTS) return TOO_MANY;
  return {
    students: withDoubts(students),
    skipped: readings.flatMap(({ skipped }) => skipped),
    isOrderUnsure: readings.some(({ isOrderUnsure }) => isOrderUnsure),
    hasHeadings: readings.some(({ hasHeadings }) => hasHeadings),
  };
}
