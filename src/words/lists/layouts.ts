import { headedColumns } from './columns';
import { isCommonRoot } from './common-roots';
import { delimitedRows } from './delimited';
import { parseForms } from './forms';
import { fit } from './judge';
import { roleOf } from './labels';
import { withoutMarkup } from './markup';
import { readRows, type Layout } from './read-rows';
import { filledCells, lineRows, rowOf } from './rows';
import type { Findings, Row } from './types';

const SAMPLE_LETTERS = 8000;
const SAMPLE_ROWS = 150;

/** One way to lay a source out. `trust` is below 1 for those that can make sense of almost anything. */
type Candidate<Source> = [trust: number, layOut: (source: Source) => Layout];

/** Each cell as a line: flash cards in a grid, or "uni,one;bi,two". */
function cellsAsLines(rows: Row[]): Row[] {
  return rows.flatMap((row) => filledCells(row).map((cell) => rowOf(row.line, [cell])));
}

/** A table on its side, with its headings down the first column. */
function transposed(rows: Row[]): Row[] {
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
function unstacked(lines: Row[], keepsBlanks: boolean): Row[] {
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
function runOfRoots(row: Row): Row[] {
  const items = row.text
    .replace(/^[^:,]{1,40}:/, '')
    .split(/[,;\t]|\sand\s|\s(?![/(])/)
    .filter((item) => item.trim());
  const common = items.filter((item) => parseForms(item).some(isCommonRoot));
  const isRun = items.length > 2 && items.every((item) => parseForms(item).length > 0);
  return isRun && common.length > items.length * 0.6 ? items.map((item) => rowOf(row.line, [item])) : [row];
}

/** "1. aud = hear 2. bio = life": a numbered list whose lines ran together, or that stood in two columns. */
function runOfNumbers(row: Row): Row[] {
  return row.text.split(/\s(?=(?:\d{1,4}[.)]|•)\s)/).map((text) => rowOf(row.line, [text]));
}

const withoutGaps = (rows: Row[]): Row[] => rows.map((row) => ({ ...row, cells: filledCells(row) }));
const cards = (text: string, between: string, within: string): Row[] =>
  cellsAsLines(delimitedRows(text, between)).map((row) => rowOf(row.line, row.text.split(within), within));

const ROW_CANDIDATES: Candidate<Row[]>[] = [
  [1, (rows) => ({ rows })],
  [0.95, (rows) => ({ rows: withoutGaps(rows) })],
  [0.95, (rows) => ({ rows: transposed(rows) })],
  [0.9, (rows) => ({ rows: cellsAsLines(rows) })],
  [0.8, (rows) => ({ rows: cellsAsLines(rows), style: 'stacked' })],
];

function tableCandidates(delimiter: string): Candidate<string>[] {
  return ROW_CANDIDATES.map(([trust, layOut]) => [
    trust * 1.05,
    (text) => layOut(delimitedRows(text, delimiter)),
  ]);
}

function typedCandidates(delimiter: string): Candidate<string>[] {
  const rows = (text: string): Row[] => delimitedRows(text, delimiter);
  // A whole line of CSV in one cell of a spreadsheet comes back inside quotation marks.
  const unquoted = (text: string): string =>
    delimitedRows(text, '\t')
      .map((row) => row.text)
      .join('\n');
  return [
    [1, (text) => ({ rows: rows(text), isTyped: true })],
    [0.95, (text) => ({ rows: transposed(rows(text)) })],
    [delimiter === ';' ? 0.92 : 0.7, (text) => ({ rows: cellsAsLines(rows(text)) })],
    [0.9, (text) => ({ rows: /^"/m.test(text) ? rows(unquoted(text)) : [], isTyped: true })],
  ];
}

const LINE_CANDIDATES: Candidate<string>[] = [
  [1, (text) => ({ rows: lineRows(text) })],
  [1.02, (text) => ({ rows: unstacked(lineRows(text), false) })],
  [1, (text) => ({ rows: unstacked(lineRows(text), true) })],
  [0.98, (text) => ({ rows: lineRows(text), style: 'spaced' })],
  [0.9, (text) => ({ rows: lineRows(text).flatMap(runOfNumbers) })],
  [0.9, (text) => ({ rows: lineRows(text).flatMap(runOfRoots) })],
  [0.9, (text) => ({ rows: lineRows(text), style: 'stacked' })],
  [0.8, (text) => ({ rows: lineRows(text), style: 'backwards' })],
];

function textCandidates(sample: string): Candidate<string>[] {
  const used = (...delimiters: string[]): string[] =>
    delimiters.filter((delimiter) => sample.includes(delimiter));
  return [
    ...LINE_CANDIDATES,
    ...used('\t', '|').flatMap(tableCandidates),
    ...used(';', ',').flatMap(typedCandidates),
    ...used(';').map((between): Candidate<string> => [
      0.9,
      (text) => ({ rows: cards(text, between, ','), isTyped: true }),
    ]),
  ];
}

/** Tries every layout on the start of the source, then reads the whole of it by the one that fits best. */
function readBest<Source>(candidates: Candidate<Source>[], sample: Source, source: Source): Findings {
  const scores = candidates.map(([trust, layOut]) => trust * fit(readRows(layOut(sample))));
  const [, layOut] = candidates[scores.indexOf(Math.max(...scores))] as Candidate<Source>;
  return readRows(layOut(source));
}

export function readText(text: string): Findings {
  const start = Math.max(0, text.search(/[\p{L}"]/u) - 100);
  const end =
    text.length > start + SAMPLE_LETTERS ? text.lastIndexOf('\n', start + SAMPLE_LETTERS) : text.length;
  const sample = text.slice(
    start,
    end > start + SAMPLE_LETTERS / 2 || end === text.length ? end : start + SAMPLE_LETTERS,
  );
  return readBest(textCandidates(sample), sample, text);
}

export function readTable(rows: Row[]): Findings {
  // A sheet with one column is lines of text, whatever separators they hold.
  if (rows.every((row) => filledCells(row).length < 2))
    return readText(rows.map((row) => filledCells(row).join('')).join('\n'));
  return readBest(ROW_CANDIDATES, rows.filter((row) => row.text).slice(0, SAMPLE_ROWS), rows);
}
