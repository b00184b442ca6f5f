import { guessColumns, headedColumns } from './columns';
import { parseWords } from './example-words';
import { identityOf, weeded } from './judge';
import { MAX_ROOTS } from './refusal';
import type { Role } from './labels';
import { LineReader, skipReason } from './line-reader';
import { withoutMarkup } from './markup';
import { filledCells } from './rows';
import type { LineStyle } from './split-line';
import { listRanges, readTableRow, typedRoles } from './table-row';
import type { Findings, Row } from './types';

const MAX_ROW_LENGTH = 10_000;
const SAMPLE_ROWS = 40;

export interface Layout {
  rows: Row[];
  style?: LineStyle;
  /** Cells were parted at commas or semicolons, which may also stand inside a meaning. */
  isTyped?: boolean;
}

interface Table {
  roles: Role[];
  hasHeadings: boolean;
}

function cellsOf(row: Row): string[] {
  return row.cells.map((cell) => withoutMarkup(cell).trim());
}

/** The table that begins at a row with no headings, or undefined if that row is a title above headings. */
function guessTable(rows: Row[], start: number): Table | undefined {
  const sample = rows
    .slice(start, start + SAMPLE_ROWS)
    .filter((row) => row.text.length <= MAX_ROW_LENGTH && filledCells(row).length > 1)
    .map(cellsOf);
  const headings = sample.findIndex(headedColumns);
  if (headings >= 0 && headings < 3) return undefined;
  return { roles: guessColumns(headings < 0 ? sample : sample.slice(0, headings)), hasHeadings: false };
}

/** Whether the row gave a root, or more words for the root above. */
function readInTable(
  row: Row,
  cells: string[],
  table: Table,
  isTyped: boolean,
  lines: LineReader,
  found: Findings,
): boolean {
  const ranges = listRanges(table.roles);
  const overflows = !table.hasHeadings || cells.slice(table.roles.length).some(Boolean);
  const isMeaningFirst = table.roles.slice(0, table.roles.indexOf('root')).includes('meaning');
  const roles =
    isTyped && overflows && ranges.length === 1 && !isMeaningFirst
      ? typedRoles(cells, table.roles)
      : table.roles;
  const entries = ranges.map(([start, end]) =>
    readTableRow(row, cells.slice(start, end), roles.slice(start, end)),
  );
  for (const entry of entries) if (entry) lines.add(entry);
  if (entries.some(Boolean)) {
    const isLost = ranges.some(
      ([start, end], index) => !entries[index] && cells.slice(start, end).some(Boolean),
    );
    if (isLost) found.skips.push({ row, reason: 'no root was found in part of it' });
    return true;
  }
  // Merged cells leave a root's further examples on rows of their own.
  const above = found.entries.at(-1);
  const filled = table.roles.filter((_role, column) => cells[column]);
  if (!above || !filled.includes('words') || filled.includes('root') || filled.includes('meaning'))
    return false;
  const examples = cells.filter((_cell, column) => table.roles[column] === 'words');
  above.words.push(...parseWords(examples.join('\n'), above.forms));
  return true;
}

/** Reads rows from any source. Those that are no part of a table are read as lines. */
export function readRows({ rows, style = 'plain', isTyped = false }: Layout): Findings {
  const found: Findings = { entries: [], skips: [], labelled: false, isGuess: style !== 'plain' };
  const lines = new LineReader(found, style);
  let table: Table | undefined;
  const readRow = (row: Row, index: number): void => {
    if (row.text.length > MAX_ROW_LENGTH)
      return void found.skips.push({ row, reason: 'too long to be a root' });
    if (!/[\p{L}\d]/u.test(row.text)) return;
    if (row.cells.length > 1) {
      const cells = cellsOf(row);
      const roles = headedColumns(cells);
      if (roles) {
        table = { roles, hasHeadings: true };
        found.labelled = true;
        return void found.skips.push({ row, reason: 'column headings' });
      }
      const isAlone = cells.filter(Boolean).length < 2;
      if (!isAlone) table ??= guessTable(rows, index);
      const isInCell = isAlone && /[\n=:–(]| - /.test(cells.join(''));
      if (table && !isInCell && readInTable(row, cells, table, isTyped, lines, found)) return;
      const isStray = isAlone && !isInCell && table?.hasHeadings && !cells[0];
      if (isStray || (!isAlone && !isTyped && table?.hasHeadings !== false)) {
        return void found.skips.push({ row, reason: skipReason(row.text) });
      }
    }
    const text =
      row.cells.length > 1 && filledCells(row).length === 1 ? (filledCells(row)[0] ?? '') : row.text;
    for (const line of withoutMarkup(text).split('\n')) lines.read(row, line);
  };
  let nextCount = MAX_ROOTS * 1.1;
  for (const [index, row] of rows.entries()) {
    readRow(row, index);
    if (found.entries.length < nextCount) continue;
    // A list far over the limit is refused without reading the rest.
    if (new Set(weeded(found).entries.map(identityOf)).size > MAX_ROOTS * 1.05) break;
    nextCount *= 4;
  }
  return found;
}
