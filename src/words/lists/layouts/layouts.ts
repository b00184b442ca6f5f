// The ways in which copying and exporting bend a list, each with its way back to a root on each row.
import { share } from '../../../core/numbers';
import type { Block } from '../../../files/blocks';
import { MAX_PARTS } from '../../../files/refusal';
import type { ColumnChoices } from '../types';
import { headedColumns } from './columns';
import type { Findings, Row } from './findings';
import { parseForms } from './forms';
import { fit } from './judge';
import { agrees, isPart } from './knowledge';
import { isSentence, roleOf } from './labels';
import { splitBullet } from './leading-mention';
import { piecesOf } from './meaning';
import type { LineStyle } from './mentions';
import { isNumbered } from './outline';
import { readRows } from './read-rows';

const MAX_COLUMNS = 200;
const SAMPLE_ROWS = 60;
const SAMPLE_LETTERS = 1000;

const asGiven = (rows: Row[]): Row[] => rows;
const upTo = (count: number): number[] => [...Array(Math.ceil(count)).keys()];
const isPartLine = ({ text }: Row): boolean => parseForms(text).some(isPart);

/** Markdown that was pasted into a document keeps its stars. */
const unstarred = (text: string): string =>
  text.replace(/(\*{1,3}|`|\b_{1,2}(?=\p{L}))([^*`_\n]{1,200})\1/gu, '$2');

export function rowsOf(block: Block): Row[] {
  if (block.kind !== 'table') return [{ ...block, text: unstarred(block.text) }];
  const { rows, delimiter = '\t' } = block;
  return rows.map(({ line, cells: written }, index) => {
    const cells = written.slice(0, MAX_PARTS).map(unstarred);
    const text = cells.filter((cell) => cell.trim()).join(delimiter);
    // "aud,hear, listen" has two cells: a comma with a space after it was typed, not exported.
    const isTyped = delimiter === ',' && !cells[1]?.startsWith(' ');
    const parted: string[] = [];
    for (const cell of cells) {
      const runsOn = isTyped && parted.length > 0 && cell.startsWith(' ') && !cell.endsWith(' ');
      parted.push(runsOn ? `${parted.pop()},${cell}` : cell);
    }
    return { line, text, cells: parted.slice(0, MAX_COLUMNS).map((c) => c.trim()), opensTable: index === 0 };
  });
}

/** Tabs or commas that only part a root from its meaning, in no steady columns. */
const asLines = (rows: Row[]): Row[] => rows.map((row) => ({ ...row, cells: undefined }));
/** Flash cards in a grid, or the columns of a page. */
const cellsAsLines = (rows: Row[]): Row[] =>
  rows.flatMap((row) => row.cells?.map((text) => ({ line: row.line, text })) ?? row);

/** Lines whose dashes, bars or gaps make columns, in any order. Slashes do so where they part a root from its meaning. */
function asTable(rows: Row[]): Row[] {
  const atSlashes = ({ text }: Row): string[] => splitBullet(text).text.split(' / ');
  const hasSlashes = rows.map(atSlashes).some(([root = '', rest = '']) => agrees(parseForms(root), rest));
  return rows.map((row) => {
    const cells = hasSlashes ? atSlashes(row) : piecesOf(splitBullet(row.text).text);
    const isLabelled = row.text.includes(`${cells[0]}: `) && roleOf(cells[0] ?? '') !== 'other';
    return row.cells || cells.length < 2 || isLabelled ? row : { ...row, cells };
  });
}

/** "bell" and then "-war": the hyphen marks a meaning, and no suffix. */
function dashed(rows: Row[]): Row[] {
  const pairs: Row[] = [];
  for (const row of rows) {
    const above = pairs.at(-1);
    const isMeaning = above && /^-\p{L}/u.test(row.text) && parseForms(above.text).length > 0;
    pairs.push(isMeaning ? { ...pairs.pop()!, text: `${above.text} – ${row.text.slice(1)}` } : row);
  }
  // Where some parts stand alone, the list is one of bare parts.
  return pairs.length < rows.length && !pairs.some(isPartLine) ? pairs : [];
}

/** One row of a table, from lines that are its cells. */
function joined(lines: Row[]): Row {
  const cells = lines.map(({ text }) => text.trim());
  return { line: lines[0]?.line ?? 0, cells, text: cells.join('\t') };
}

function columnsOf(table: Row[]): Row[][] {
  const cellOf = ({ line, text, cells = [text] }: Row, at: number): Row => ({ line, text: cells[at] ?? '' });
  return (table[0]?.cells ?? []).map((_, at) => table.map((row) => cellOf(row, at)));
}

/** A column for each week, read from top to bottom. */
function byWeeks(rows: Row[]): Row[] {
  const start = rows.findIndex(({ cells = [] }) => new Set(cells.filter(isNumbered)).size > 1);
  if (start < 0 || rows.length > MAX_PARTS) return [];
  return [...rows.slice(0, start), ...columnsOf(rows.slice(start)).flat()];
}

/** A table on its side, with its headings down the first column. */
function transposed(rows: Row[]): Row[] {
  const table = rows.filter(({ cells = [] }) => cells.filter(Boolean).length > 1);
  const roles = table.length <= 8 && headedColumns(table.map(({ cells }) => cells?.[0] ?? ''));
  // A column of kinds, "prefix, root, suffix", looks like headings too.
  return roles && /meaning|words/.test(roles.join()) ? columnsOf(table).map(joined) : [];
}

/** One cell on each line: as wide as the run of headings, or else each meaning before its root. */
function folded(rows: Row[]): Row[] {
  const roles = rows.map(({ text }) => (/\d|:| \S+ /.test(text) ? 'other' : roleOf(text)));
  const first = roles.findIndex((role, at) => role !== 'other' && (roles[at + 1] ?? 'other') !== 'other');
  const run = roles.slice(first, first + 8);
  const width = first < 0 ? 2 : run.findIndex((role, at) => role === 'other' || run.indexOf(role) < at);
  const start = first < 0 ? rows.findIndex(isPartLine) - 1 : first;
  if (start < 0 || width < 2 || rows.some(({ cells }) => cells)) return [];
  const rowAt = (at: number): Row => joined(rows.slice(start + at * width, start + (at + 1) * width));
  return [...rows.slice(0, start), ...upTo((rows.length - start) / width).map(rowAt)];
}

/** A table copied column by column: all the roots, then all the meanings. */
function zipped(rows: Row[], width: number): Row[] {
  const first = rows.findIndex(isPartLine);
  const isCell = ({ text }: Row, at: number): boolean =>
    at >= first && roleOf(text) === 'other' && !isSentence(text);
  const cells = rows.filter(isCell);
  const height = cells.length / width;
  const areRoots = share(cells.slice(0, height), ({ text }) => parseForms(text).length > 0) > 0.8;
  if (first < 0 || height < 3 || !Number.isInteger(height) || !areRoots) return [];
  const rowAt = (at: number): Row => joined(upTo(width).map((column) => cells[column * height + at]!));
  return [...rows.filter((row, at) => !isCell(row, at)), ...upTo(height).map(rowAt)];
}

/** `trust` is below 1 for the layouts that are rare, or that make sense of almost anything. Above 1, it wins a tie. */
const LAYOUTS: [trust: number, reshape: (rows: Row[]) => Row[], style: LineStyle][] = [
  [1, asGiven, 'plain'],
  [1.05, byWeeks, 'plain'],
  [1.05, dashed, 'plain'],
  [0.99, asLines, 'plain'],
  [0.98, asGiven, 'spaced'],
  [0.97, asGiven, 'stacked'],
  [0.9, cellsAsLines, 'stacked'],
  [0.95, asTable, 'plain'],
  [0.95, transposed, 'plain'],
  [0.9, folded, 'plain'],
  [0.9, (rows) => zipped(rows, 2), 'plain'],
  [0.9, (rows) => zipped(rows, 3), 'plain'],
];

/** Tries every layout where the list seems to begin, then reads the whole of it by the one that fits best. */
export function readByBestLayout(rows: Row[], choices: ColumnChoices): Findings {
  const namesPart = ({ text }: Row): boolean =>
    isPart(/(?:^|\t)\P{L}{0,8}(\p{L}{3,12})(?! \p{L})/u.exec(text.slice(0, 80))?.[1]?.toLowerCase() ?? '');
  const start = Math.max(0, rows.findIndex(namesPart) - SAMPLE_ROWS / 5);
  const shortened = (row: Row): Row => ({ ...row, text: row.text.slice(0, SAMPLE_LETTERS) });
  const sample = rows.slice(start, start + SAMPLE_ROWS).map(shortened);
  // Column headings are trusted, whatever another layout could make of the table.
  const isHeaded = sample.some(({ cells }) => cells && headedColumns(cells));
  const trusted = LAYOUTS.filter(([, reshape]) => !isHeaded || [asGiven, transposed].includes(reshape));
  const hasCells = sample.some(({ cells }) => cells);
  const layouts = trusted.filter(([, reshape]) => hasCells || ![asLines, cellsAsLines].includes(reshape));
  const scores = layouts.map(([trust, reshape, style]) => trust * fit(readRows(reshape(sample), style)));
  const [, reshape, style] = layouts[Math.max(0, scores.indexOf(Math.max(0.01, ...scores)))]!;
  const reshaped = reshape(rows);
  return readRows(reshaped.length > 0 ? reshaped : rows, style, choices);
}
