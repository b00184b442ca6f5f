// Students who stand side by side, as on a seating chart or a page of two columns, are put one to a row.
import { isClassTitle } from '../class-titles';
import { BULLET, plain } from '../../store/book/names';
import { isLabel } from './not-names';
import { isHeadings } from './roster-headings';

/** Fewer single words in a row may be one student's first, middle and last names. */
const LEAST_FIRST_NAMES = 4;
const MOST_COLUMNS = 30;

const isGroupName = (cell: string): boolean => isClassTitle(cell) || isLabel(cell);
const bare = (cell: string): string => cell.replace(BULLET, '');

/** Its capitals tell it from a note, such as "Needs a front seat". */
function isName(cell: string): boolean {
  return /^(?=[^\d@:]{2,}$)(\p{Lu}.* )?\p{Lu}\S*$/u.test(bare(cell)) && !isGroupName(cell);
}

export function isWholeName(cell: string): boolean {
  return isName(cell) && bare(cell).includes(' ');
}

function lastNameOf(cell: string): string {
  return plain(cell.includes(',') ? bare(cell).replace(/,.*/, '') : cell.slice(cell.lastIndexOf(' ') + 1));
}

/** "Table 1: Ben, Leo, Sam" becomes a row for its label and one for each name. */
function underLabel(cells: string[]): string[][] {
  const [, label = '', rest = ''] = /^([^:]+):(.+)$/.exec(cells.join(',')) ?? [];
  const names = rest
    .split(rest.includes(';') ? ';' : ',')
    .map((name) => name.trim())
    .filter(Boolean);
  const isList = isGroupName(label) && !/^teacher/i.test(label) && names.length > 0 && names.every(isName);
  return isList ? [label, ...names].map((text) => [text]) : [cells];
}

/** The columns at which a row of titles, or of headings that repeat, starts each list. */
function listStarts(titles: string[]): number[] {
  const filled = titles.filter(Boolean);
  // A merged cell repeats its title over each of its columns.
  if (filled.every(isGroupName) && new Set(filled).size > 1)
    return titles.flatMap((title, column) => (title && title !== titles[column - 1] ? column : []));
  const length = filled.indexOf(filled[0] ?? '', 1);
  const isRepeating = length > 0 && filled.every((title, at) => title === filled[at % length]);
  return isRepeating && isHeadings(titles)
    ? titles.flatMap((title, column) => (title === filled[0] ? column : []))
    : [];
}

/** Lists that stand side by side, each under its title or headings, are put one under another. */
function stacked(rows: string[][]): string[][] | undefined {
  const top = rows.findIndex((cells) => new Set(cells.filter(Boolean)).size > 1 || isHeadings(cells));
  const starts = listStarts(rows[top] ?? []);
  if (starts.length < 2) return undefined;
  const lists = starts.flatMap((start, place) =>
    rows.slice(top).map((cells) => cells.slice(start, starts[place + 1])),
  );
  // A merged heading over first and last names repeats too.
  const isHalves = isHeadings(rows[top] ?? []) && lists.flat().filter(isWholeName).length < rows.length / 2;
  if (isHalves && starts[1] === (starts[0] ?? 0) + 1) return undefined;
  return [...rows.slice(0, top), ...lists.filter((cells) => cells.some(Boolean))];
}

/** The columns that hold students. One of teachers repeats its names. */
function studentColumns(rows: string[][]): number[] {
  const holds = (column: number, test: (cell: string) => boolean, share: number): boolean => {
    const cells = rows.flatMap((row) => row[column] || []);
    return new Set(cells.filter(test)).size > cells.length * share;
  };
  const named = Array.from({ length: MOST_COLUMNS }, (_, column) => column).filter((at) =>
    holds(at, isName, 0.7),
  );
  const wholes = named.filter((column) => holds(column, isWholeName, 0.5));
  // Lists side by side are alike. A phone number between two names, and none beside the second, makes one record.
  const [one = 0, two = 0] = wholes;
  const isFilled = (column: number): boolean => rows.some((cells) => cells[column]);
  if (two > one + 1 && isFilled(one + 1) && !isFilled(one - 1) && !isFilled(two + 1)) return [];
  return wholes.length > 0 || named.length < LEAST_FIRST_NAMES ? wholes : named;
}

/** Numbered or alphabetical. */
function isInOrder(names: string[]): boolean {
  const keys = names.map((name) => /^\d+/.exec(name)?.[0] ?? lastNameOf(name));
  return keys.every((key, at) => key.localeCompare(keys[at - 1] ?? '', 'en', { numeric: true }) >= 0);
}

function fromGrid(rows: string[][], isWrittenAcross: boolean): string[][] {
  const top = rows.findIndex((cells) => new Set(cells.filter(isName)).size > 1);
  const body = rows.slice(top).filter((cells) => cells.some(isName));
  const isGrid = top >= 0 && body.length > 1 && !rows.slice(0, top + 1).some(isHeadings);
  const columns = isGrid ? studentColumns(body) : [];
  if (columns.length < 2) return rows;
  const studentAt = (cells: string[], column: number): string =>
    [cells[column], cells[column + 1]?.includes('@') && `<${cells[column + 1]}>`].filter(Boolean).join(' ');
  const labelOf = (cells: string[]): string[] => cells.slice(0, columns[0]).filter(isGroupName);
  const grid = rows.slice(top);
  const across = grid.flatMap((cells) => [...labelOf(cells), ...columns.map((at) => studentAt(cells, at))]);
  const down = columns.flatMap((at) => grid.map((cells) => studentAt(cells, at)));
  const isAcross =
    isWrittenAcross || grid.some((cells) => labelOf(cells).length > 0) || isInOrder(across.filter(Boolean));
  return [...rows.slice(0, top), ...(isAcross ? across : down).filter(Boolean).map((text) => [text])];
}

/** A line's cells, where `gap` parts it into whole names. */
function parted(cells: string[], gap: RegExp): string[] {
  const pieces = cells.length === 1 ? (cells[0]?.split(gap).filter(Boolean) ?? []) : [];
  return pieces.length > 1 && pieces.every(isWholeName) ? pieces : cells;
}

/** A page of people copies as a line for each initials, name and email. */
function joinedPeople(rows: string[][]): string[][] {
  const lineAt = (place: number): string => (rows[place]?.length === 1 && rows[place][0]) || '';
  const isEmailOf = (place: number): boolean =>
    /^\S+@\S+$/.test(lineAt(place + 1)) && isWholeName(lineAt(place));
  const initials = (name: string): string => name.replace(/(\S)\S*\s?/gu, '$1');
  const areEmailsBelow = rows.filter((_, place) => isEmailOf(place)).length > rows.length / 4;
  return rows.flatMap((cells, place) => {
    if (lineAt(place).length > 1 && lineAt(place) === initials(lineAt(place + 1))) return [];
    if (!areEmailsBelow) return [cells];
    return isEmailOf(place - 1) ? [] : [isEmailOf(place) ? [`${cells[0]} <${lineAt(place + 1)}>`] : cells];
  });
}

export function unfolded(written: string[][], isCommaSplit: boolean): string[][] {
  // Text from a PDF parts its columns by spaces.
  const spaced = written.map((cells) => (cells.length === 1 ? cells[0]!.split(/ {2,}/) : cells));
  const isTable = spaced
    .slice(0, 30)
    .some((cells, at) => cells.length > written[at]!.length && isHeadings(cells));
  const rows = joinedPeople(isTable ? spaced : written)
    .flatMap(underLabel)
    .map((cells) => parted(cells, / {3,}/));
  const lists = stacked(rows);
  if (lists) return lists;
  if (!isCommaSplit && rows.some(({ length }) => length > 1)) return fromGrid(rows, false);
  const split = rows.map((cells) => parted(cells, /\s*,\s*/));
  // "Garcia Lopez, Ana Sofia" is one student, so it takes three names on a line to make a grid.
  const isGrid = split.some((cells) => cells.filter(isWholeName).length > 2);
  const grid = isGrid ? fromGrid(split, !isCommaSplit) : split;
  return grid === split ? rows : grid;
}
