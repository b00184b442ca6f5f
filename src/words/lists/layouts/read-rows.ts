import { MAX_ROOTS } from '../refusal';
import type { ColumnChoices, TableColumns } from '../types';
import { columnRoles, headedColumns } from './columns';
import { parseWords } from './example-words';
import { type Entry, type Findings, identityOf, NO_ROOT, REPEAT, type Row } from './findings';
import { LineReader, type LineStyle } from './line-reader';
import { cellsUnder, rowMentions } from './table-row';

const LONGEST_ROW = 10_000;
const SAMPLE_ROWS = 30;
const MOST_TABLES = 200;
const INNERMOST_LEVEL = 9;
const FORMULA = 'the spreadsheet took a suffix for a formula; type it without its hyphen';

const filled = (cells: string[] = []): string[] => cells.filter(Boolean);
/** A title merged across the table is still one cell. */
const isLone = (cells?: string[]): boolean => new Set(filled(cells)).size < 2;

/** How to read the table whose first rows these are. */
function tableOf(rows: Row[], headings: string[], choices: ColumnChoices): TableColumns | undefined {
  const below = rows.flatMap(({ cells }) => (cells && !isLone(cells) ? [cells] : []));
  const end = below.findIndex(headedColumns);
  // What stands just above a row of headings is a title.
  if (headings.length === 0 && end >= 0 && end < 3) return undefined;
  const own = end < 0 ? below : below.slice(0, end);
  const sample = own.map((cells) => cells.map((cell) => cell.slice(0, 200)));
  const roles = columnRoles(headings, sample);
  const id = headings.join('|') || roles.join();
  return { id, headings, sample: sample.slice(0, 3), roles: choices[id] ?? roles };
}

/** Reads rows from any source. Those that are no part of a table are read as lines. */
export function readRows(rows: Row[], style: LineStyle, choices: ColumnChoices = {}): Findings {
  const found: Findings = { entries: [], skips: [], tables: [] };
  const lines = new LineReader(found, style);
  let table: TableColumns | undefined;
  let tablesTried = 0;

  const skip = (row: Row, reason: string): void => void found.skips.push({ row, reason });
  const known = (id: string): TableColumns | undefined => found.tables.find((other) => other.id === id);

  function openTable(start: number, headings: string[]): void {
    const same = known(headings.join('|'));
    if (!same && tablesTried++ >= MOST_TABLES) return;
    table = same ?? tableOf(rows.slice(start, start + SAMPLE_ROWS), headings, choices);
    if (table && !known(table.id)) found.tables.push(table);
  }

  /** Whether the row gave a root, or more words for the root above. */
  function readInTable(row: Row, given: string[], table: TableColumns): boolean {
    const { headings, roles } = table;
    let cells = given;
    // Columns lined up by eye have as many tabs between them as it took.
    if (given.length !== headings.length && filled(given).length === filled(headings).length) {
      const rest = filled(given);
      cells = headings.map((heading) => (heading && rest.shift()) || '');
    }
    // A row typed with commas and no quotation marks spills past its headings.
    const spills = filled(cells.slice(roles.length)).length > 0 && !row.text.includes('\t');
    if (spills && roles[0] === 'root') return false;
    const mentions = rowMentions(cells, table);
    const section = cellsUnder('section', cells, roles);
    const sectionLabel = /^\d+$/.test(section) ? (headings[roles.indexOf('section')] ?? 'Part') : '';
    if (section) lines.outline.enter(`${sectionLabel} ${section}`.trim(), INNERMOST_LEVEL);
    for (const mention of mentions) if (mention) lines.add(mention, row, headings.length > 0);
    if (mentions.some(Boolean) && mentions.includes(undefined)) skip(row, NO_ROOT);
    if (mentions.length > 0) return mentions.some(Boolean);
    // A root's further examples stand on rows of their own.
    const above = found.entries.at(-1);
    const words = cellsUnder('words', cells, roles);
    if (!above || !words || cellsUnder('meaning', cells, roles)) return false;
    above.words.push(...parseWords(words, above.forms));
    return true;
  }

  function readRow(row: Row, index: number): void {
    const { cells, text } = row;
    if (text.length > LONGEST_ROW) return skip(row, 'too long to be a word part');
    if (text.includes('#NAME?')) return skip(row, FORMULA);
    if (cells && !isLone(cells)) {
      if (headedColumns(cells)) {
        openTable(index + 1, cells);
        return skip(row, 'column headings');
      }
      if (!table || (row.opensTable && cells.length !== table.roles.length)) openTable(index, []);
      if (table && readInTable(row, cells, table)) return;
      if (table?.headings.length && text.includes('\t') && !lines.outline.enter(text))
        return skip(row, NO_ROOT);
    } else if (cells && table && (table.headings.length > 0 || !cells[0]) && !/[\n=:–(]| - /.test(text)) {
      if (filled(cells).length === 1 && readInTable(row, cells, table)) return;
      if (!cells[0] && !lines.outline.enter(text)) return skip(row, NO_ROOT);
    }
    for (const line of (cells && isLone(cells) ? (filled(cells)[0] ?? '') : text).split('\n'))
      lines.read(row, line);
  }

  const identities = new Set<string>();
  const wholeRows = new Map<string, Entry>();
  for (const [index, row] of rows.entries()) {
    const key = `${lines.outline.section}/${row.text}`;
    if (wholeRows.has(key)) {
      lines.open = wholeRows.get(key);
      skip(row, REPEAT);
      continue;
    }
    readRow(row, index);
    if (lines.open?.row === row && lines.open.meaning) wholeRows.set(key, lines.open);
    // A list far over the limit is refused without reading the rest.
    const last = found.entries.at(-2);
    if (last && identities.add(identityOf(last)).size > MAX_ROOTS * 2) break;
  }
  return found;
}
