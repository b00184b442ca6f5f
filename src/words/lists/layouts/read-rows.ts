import { ListRefusal, MAX_PARTS, PASTE_LESS } from '../../../files/refusal';
import type { ColumnChoices, TableColumns } from '../types';
import { headedColumns } from './columns';
import { type Entry, type Findings, identityOf, NO_ROOT, REPEAT, type Row } from './findings';
import { parseForms } from './forms';
import { roleOf } from './labels';
import { LineReader } from './line-reader';
import type { LineStyle } from './mentions';
import { filled, isLone, readTableRow, tableOf } from './table-reader';

const LONGEST_ROW = 10_000;
const SAMPLE_ROWS = 30;
const MOST_TABLES = 200;
const MOST_ENTRIES = 25_000;
const MOST_ROWS = 50_000;
const NO_LIST = `This is over the limit of 50,000 different lines, or 25,000 entries. ${PASTE_LESS}`;
const FORMULA = 'the spreadsheet took a suffix for a formula; type it without its hyphen';

/** Reads rows from any source. Those that are no part of a table are read as lines. */
export function readRows(rows: Row[], style: LineStyle, choices: ColumnChoices = {}): Findings {
  const lines = new LineReader(style);
  const { found, outline } = lines;
  let table: TableColumns | undefined;
  let tablesTried = 0;

  function openTable(start: number, headings: string[]): void {
    const same = found.tables.get(headings.join('|'));
    if (!same && tablesTried++ >= MOST_TABLES) return;
    table = same ?? tableOf(rows.slice(start, start + SAMPLE_ROWS), headings, choices);
    if (table && !found.tables.has(table.id)) found.tables.set(table.id, table);
  }

  function readRow(row: Row, index: number): void {
    const { cells, text } = row;
    if (text.length > LONGEST_ROW) return lines.skip(row, 'too long to be a word part');
    if (text.includes('#NAME?')) return lines.skip(row, FORMULA);
    if (cells && !isLone(cells)) {
      // Inside a table, "gloss | language" is a root and its meaning.
      const under =
        (table?.headings.length === cells.length && !row.opensTable && cells[table.roles.indexOf('root')]) ||
        '';
      if (headedColumns(cells) && (roleOf(under) === 'root' || parseForms(under).length === 0)) {
        openTable(index + 1, cells);
        return lines.skip(row, 'column headings');
      }
      if (!table || (row.opensTable && cells.length !== table.roles.length)) openTable(index, []);
      if (table && readTableRow(row, table, lines)) return;
      if (table?.headings.length && text.includes('\t') && !outline.enter(text))
        return lines.skip(row, NO_ROOT);
    } else if (
      cells &&
      table &&
      (table.headings.length > 0 || !cells[0]) &&
      !/[\n=:–(]| - /.test(text) &&
      !/^\p{Lu}\p{L}+ \p{Ll}/u.test(cells[0] ?? '')
    ) {
      if (filled(cells).length === 1 && readTableRow(row, table, lines)) return;
      if (!cells[0] && !outline.enter(text)) return lines.skip(row, NO_ROOT);
    }
    const whole = cells && isLone(cells) ? (filled(cells)[0] ?? '') : text;
    for (const line of whole.split('\n')) lines.read(row, line);
  }

  const identities = new Set<string>();
  const wholeRows = new Map<string, Entry | undefined>();
  let repeats = 0;
  for (const [index, row] of rows.entries()) {
    const key = `${outline.section}/${row.text}`;
    if (wholeRows.has(key)) {
      lines.open = wholeRows.get(key);
      lines.skip(row, REPEAT);
      repeats++;
    } else readRow(row, index);
    // A short line may be the meaning of two roots.
    if ((lines.open?.row === row && lines.open.meaning) || row.text.length > 200)
      wholeRows.set(key, lines.open);
    // A list far over the limit is refused without reading the rest.
    const last = found.entries.at(-2);
    if (last && identities.add(identityOf(last)).size > MAX_PARTS * 2) break;
    if (found.entries.length > MOST_ENTRIES || index - repeats > MOST_ROWS) throw new ListRefusal(NO_LIST);
  }
  return found;
}
