import Papa from 'papaparse/papaparse.min.js';
import { rowOf } from './rows';
import type { Row } from './types';

function parse(text: string, delimiter: string): string[][] | undefined {
  const { data, errors } = Papa.parse(text, { delimiter, newline: '\n' });
  return errors.length > 0 ? undefined : data;
}

/** Anki's "#tags column:3" and its like name columns that are not part of a card. */
function ankiColumns(text: string): Set<number> {
  const settings = text.slice(0, 500).matchAll(/^#(?:tags|deck|notetype|guid) column:(\d+)/gm);
  return new Set([...settings].map((setting) => Number(setting[1]) - 1));
}

/** Rows of text with one separator between cells. A stray quotation mark costs only its own line its quoting. */
export function delimitedRows(text: string, delimiter: string): Row[] {
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  // The parser takes quadratic time over one very long line of quoted cells.
  const isLong = (line: string): boolean => line.length > 100_000;
  const lines = tight.split('\n');
  const table =
    (lines.some(isLong) ? undefined : parse(tight, delimiter)) ??
    lines.map(
      (line) =>
        (line.includes('"') && !isLong(line) ? parse(line, delimiter)?.[0] : undefined) ??
        line.split(delimiter),
    );
  const unwanted = ankiColumns(text);
  let line = 1;
  return table.map((cells) => {
    const kept =
      unwanted.size > 0 && cells.length > 1 ? cells.filter((_cell, column) => !unwanted.has(column)) : cells;
    const row = rowOf(line, kept, delimiter);
    line += cells.join('').split('\n').length;
    return row;
  });
}
