import Papa, { type Cell } from 'papaparse/papaparse.min.js';
import { sumTallies } from '../../words/tallies';
import type { Part } from '../../words/bank/types';
import { type ClassTable, percentRight } from './class-table';

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAIN =
  /^\s*([=+\-@＝＋－＠]|\d[\d\s.,/:e%-]*$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$)|^[\t\r\n]/i;

/** Where Excel splits on semicolons, one inside a field starts a cell too. */
function guardSemicolons(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(/;(?="*[=+\-@])/g, ";'") : cell;
}

/** A row for each pupil. The byte-order mark and line ends are what Excel needs to read it as UTF-8. */
export function classCsv(title: string, roots: Part[], { pupils }: ClassTable): string {
  const counts = ['right', 'wrong', 'missed'] as const;
  const headings = [
    'Nickname',
    'Assignment',
    'Rounds cleared',
    'Seconds',
    'Percent right',
    ...roots.flatMap(({ forms, meaning }) =>
      counts.map((count) => `${forms.join('/')} (${meaning}) ${count}`),
    ),
  ];
  const rows = pupils.map(({ nickname, roundsCleared, seconds, tallies }) => [
    nickname,
    title,
    roundsCleared,
    seconds,
    percentRight(sumTallies([...tallies.values()])),
    ...roots.flatMap((_root, place) => counts.map((count) => tallies.get(place)?.[count])),
  ]);
  const csv = Papa.unparse(
    [headings, ...rows].map((row) => row.map(guardSemicolons)),
    { quotes: (cell) => typeof cell === 'string', escapeFormulae: NOT_PLAIN },
  );
  return `\ufeff${csv}\r\n`;
}
