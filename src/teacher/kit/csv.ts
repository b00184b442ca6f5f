import Papa, { type Cell } from 'papaparse/papaparse.min.js';

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAIN =
  /^\s*([=+\-@＝＋－＠]|\d[\d\s.,/:e%-]*$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$)|^[\t\r\n]/i;
/** A program would take the apostrophe before an id for part of it. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Where Excel splits on semicolons, one inside a field starts a cell too. */
function guardSemicolons(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(/;(?="*[=+\-@])/g, ";'") : cell;
}

/** Text stays text. The byte-order mark and line ends are what Excel needs to read it as UTF-8. */
export function csvOf(rows: Cell[][], isForProgram = false): string {
  const csv = Papa.unparse(
    rows.map((row) => row.map(guardSemicolons)),
    { quotes: (cell) => typeof cell === 'string', escapeFormulae: isForProgram ? FORMULA : NOT_PLAIN },
  );
  return `${isForProgram ? '' : '\ufeff'}${csv}\r\n`;
}
