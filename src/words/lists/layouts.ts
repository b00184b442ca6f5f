import { isCommonRoot } from './common-roots';
import { delimitedRows } from './delimited';
import { fit } from './judge';
import { readRows, type Layout } from './read-rows';
import {
  cards,
  cellsAsLines,
  runOfNumbers,
  runOfPairs,
  runOfRoots,
  transposed,
  unstacked,
  withoutGaps,
  zipped,
} from './reshape';
import { filledCells, lineRows } from './rows';
import type { Findings, Row } from './types';

const SAMPLE_LETTERS = 8000;
const SAMPLE_ROWS = 120;

/** One way to lay a source out. `trust` is below 1 for those that can make sense of almost anything. */
type Candidate<Source> = [trust: number, layOut: (source: Source) => Layout];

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
  [0.85, (text) => ({ rows: unstacked(lineRows(text), false) })],
  [0.84, (text) => ({ rows: unstacked(lineRows(text), true) })],
  [0.98, (text) => ({ rows: lineRows(text), style: 'spaced' })],
  [0.9, (text) => ({ rows: lineRows(text).flatMap(runOfNumbers) })],
  [0.9, (text) => ({ rows: lineRows(text).flatMap(runOfRoots) })],
  [0.92, (text) => ({ rows: lineRows(text).flatMap(runOfPairs) })],
  [0.95, (text) => ({ rows: zipped(lineRows(text), 2) })],
  [0.95, (text) => ({ rows: zipped(lineRows(text), 3) })],
  [0.9, (text) => ({ rows: lineRows(text), style: 'stacked' })],
  [0.8, (text) => ({ rows: lineRows(text), style: 'backwards' })],
];

function textCandidates(sample: string): Candidate<string>[] {
  const used = (...delimiters: string[]): string[] =>
    delimiters.filter((delimiter) => sample.includes(delimiter));
  return [
    ...LINE_CANDIDATES,
    ...used(' (').map((): Candidate<string> => [
      1.04,
      (text) => ({ rows: lineRows(text), style: 'bracketed' }),
    ]),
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
  const scores = candidates.map(([trust, layOut]) => {
    const layout = layOut(sample);
    return trust * fit(readRows(layout), layout.isTyped);
  });
  const [, layOut] = candidates[scores.indexOf(Math.max(...scores))] as Candidate<Source>;
  return readRows(layOut(source));
}

/** Where the list seems to begin, which may be after pages of something else. */
function listStart(text: string): number {
  for (const { 1: word = '', index } of text.matchAll(
    /(?:^|\t)[^\p{L}\n\t]{0,12}(\p{L}{2,12})(?! \p{L})/gmu,
  )) {
    if (isCommonRoot(word.toLowerCase())) return index;
  }
  return text.search(/\p{L}/u);
}

/** Whole lines from a little before the list begins, so as to take in its headings. */
function sampleOf(text: string): string {
  const start = listStart(text);
  const before = text
    .slice(Math.max(0, start - SAMPLE_LETTERS / 4), start)
    .split('\n')
    .slice(-SAMPLE_ROWS / 2);
  const lines = text.slice(start, start + SAMPLE_LETTERS).split('\n', SAMPLE_ROWS * 2);
  if (lines.length > 2 && text.length > start + SAMPLE_LETTERS) lines.pop();
  return before.join('\n') + lines.join('\n');
}

export function readText(text: string): Findings {
  const sample = sampleOf(text);
  return readBest(textCandidates(sample), sample, text);
}

export function readTable(rows: Row[]): Findings {
  // A sheet with one column is lines of text, whatever separators they hold.
  if (rows.every((row) => filledCells(row).length < 2)) {
    const cells = rows.map((row) => filledCells(row).join('').replaceAll('\n', '<br>'));
    const found = readText(cells.join('\n'));
    const skips = found.skips.map(({ row, reason }) => ({
      row: { ...row, line: rows[row.line - 1]?.line ?? 0 },
      reason,
    }));
    return { ...found, skips };
  }
  return readBest(ROW_CANDIDATES, rows.filter((row) => row.text).slice(0, SAMPLE_ROWS), rows);
}
