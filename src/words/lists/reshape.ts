// Ways in which a list gets bent by copying and exporting, each with its way back to a root on each row.
import { headedColumns } from './columns';
import { isCommonRoot } from './common-roots';
import { delimitedRows } from './delimited';
import { parseForms } from './forms';
import { roleOf } from './labels';
import { withoutMarkup } from './markup';
import { filledCells, rowOf } from './rows';
import { isSentence } from './split-line';
import type { Row } from './types';

/** Each cell as a line: flash cards in a grid, or "uni,one;bi,two". */
export function cellsAsLines(rows: Row[]): Row[] {
  return rows.flatMap((row) => filledCells(row).map((cell) => rowOf(row.line, [cell])));
}

/** A table on its side, with its headings down the first column. */
export function transposed(rows: Row[]): Row[] {
  const table = rows.filter((row) => filledCells(row).length > 1);
  if (table.length > 8 || !headedColumns(table.map((row) => withoutMarkup(filledCells(row)[0] ?? ''))))
    return [];
  const width = Math.max(...table.map((row) => row.cells.length));
  const turned = Array.from({ length: width }, (_, column) =>
    rowOf(
      table[0]?.line ?? 1,
      table.map((row) => row.cells[column] ?? ''),
    ),
  );
  return [...rows.filter((row) => !table.includes(row)), ...turned];
}

/** A table pasted with one cell on each line, as wide as its run of headings. */
export function unstacked(lines: Row[], keepsBlanks: boolean): Row[] {
  const cells = lines.filter((row) => keepsBlanks || row.text.trim());
  const isHeading = (index: number): boolean =>
    roleOf(cells[index]?.text ?? '') !== 'other' && !/[\d:]/.test(cells[index]?.text ?? '');
  const last = cells.findIndex(
    (_row, index) => index < 30 && isHeading(index - 1) && isHeading(index) && !isHeading(index + 1),
  );
  let start = last;
  const seen = new Set<string>();
  while (start >= 0 && isHeading(start) && !seen.has(roleOf(cells[start]?.text ?? '')))
    seen.add(roleOf(cells[start--]?.text ?? ''));
  if (!seen.has('root') || !seen.has('meaning')) return [];
  const rows = cells.slice(0, start + 1);
  for (let index = start + 1; index < cells.length; index += seen.size) {
    const group = cells.slice(index, index + seen.size);
    rows.push(
      rowOf(
        group[0]?.line ?? 0,
        group.map((cell) => cell.text),
      ),
    );
  }
  return rows;
}

/** "aud, bio, chron, dict": roots that share a line and have no meanings. */
export function runOfRoots(row: Row): Row[] {
  const items = row.text
    .replace(/^[^:,]{1,40}:/, '')
    .split(/[,;\t]|\sand\s|\s(?![/(])/)
    .filter((item) => item.trim());
  const common = items.filter((item) => parseForms(item).some(isCommonRoot));
  const isRun = items.length > 2 && items.every((item) => parseForms(item).length > 0);
  return isRun && common.length > items.length * 0.6 ? items.map((item) => rowOf(row.line, [item])) : [row];
}

/** "1. aud = hear 2. bio = life": a numbered list whose lines ran together, or that stood in two columns. */
export function runOfNumbers(row: Row): Row[] {
  return row.text.split(/\s(?=(?:\d{1,4}[.)]|•)\s)/).map((text) => rowOf(row.line, [text]));
}

/** "aud = hear, dict = say, tell, bio = life". */
export function runOfPairs(row: Row): Row[] {
  const pairs = row.text.split(/[,;] (?=[-\p{L}/]{1,25}(?: ?[=:–(]| - ))/u);
  return /[=:–(]| - /.test(pairs[0] ?? '') ? pairs.map((text) => rowOf(row.line, [text])) : [row];
}

/** A table copied column by column: all the roots, then all the meanings. */
export function zipped(lines: Row[], width: number): Row[] {
  const first = lines.findIndex((row) => parseForms(row.text).some(isCommonRoot));
  const isCell = (row: Row, index: number): boolean =>
    index >= first && row.text.trim() !== '' && roleOf(row.text) === 'other' && !isSentence(row.text);
  const cells = lines.filter(isCell);
  const height = cells.length / width;
  if (first < 0 || height < 3 || !Number.isInteger(height)) return [];
  const rows = cells.slice(0, height).map(({ line }, index) =>
    rowOf(
      line,
      Array.from({ length: width }, (_, column) => cells[column * height + index]?.text ?? ''),
    ),
  );
  return [...lines.filter((row, index) => !isCell(row, index)), ...rows];
}

export const withoutGaps = (rows: Row[]): Row[] => rows.map((row) => ({ ...row, cells: filledCells(row) }));

/** Quizlet's export, with one separator between cards and another within each. */
export const cards = (text: string, between: string, within: string): Row[] =>
  cellsAsLines(delimitedRows(text, between)).map((row) => rowOf(row.line, row.text.split(within), within));
