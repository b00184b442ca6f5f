import { sumTallies } from '../tallies';
import type { Root } from '../types';
import { type ClassTable, percentRight } from './class-table';

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAIN =
  /^\s*([=+\-@＝＋－＠]|\d[\d\s.,/:e%-]*$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ -]?\d+$)|^[\t\r\n]/i;

// Papa Parse lives in the list reader's worker. A second copy here would cost 7 KB for these two lines.
function field(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  // Where Excel splits on semicolons, one inside a field starts a cell too.
  const text = value.replace(/;(?="*[=+\-@])/g, ";'");
  return `"${NOT_PLAIN.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

/** A row for each pupil. The byte-order mark and line ends are what Excel needs to read it as UTF-8. */
export function classCsv(title: string, roots: Root[], { pupils }: ClassTable): string {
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
  return `\ufeff${[headings, ...rows].map((row) => `${row.map(field).join()}\r\n`).join('')}`;
}
