import { isCommonMeaning } from './common-meanings';
import { isCommonRoot } from './common-roots';
import { exampleShare } from './example-words';
import { hasRootMarks, parseForms } from './forms';
import { isEtymology, isOrigin, roleOf, type Role } from './labels';
import { splitBullet } from './split-line';

const MAX_COLUMNS = 60;

export function cellForms(cell: string | undefined): string[] {
  return parseForms(splitBullet(cell ?? '').text);
}

/** The roles that a row of column headings gives, or undefined for any other row. */
export function headedColumns(cells: string[]): Role[] | undefined {
  if (cells.length > 1000) return undefined;
  const roles = cells.map(roleOf);
  const named = new Set(roles.filter((role) => role !== 'other'));
  const isRootRow = roles[0] !== 'root' && cellForms(cells[0]).some(isCommonRoot);
  if (named.size < 2 || isRootRow || cells.some((cell) => /:\s*\S/.test(cell))) return undefined;
  if (!named.has('root')) {
    // In "Word | Meaning" or "Greek | Meaning" the first heading stands over the roots.
    const word = cells.findIndex((cell) => /^\s*(word|vocab\w*)s?\s*$/i.test(cell));
    const index = word >= 0 && word < roles.indexOf('meaning') ? word : roles.indexOf('meaning') - 1;
    if (index < 0) return undefined;
    roles[index] = 'root';
  }
  return roles;
}

/** How much a cell looks like the root of its row. */
function rootEvidence(cells: string[], column: number): number {
  const cell = cells[column] ?? '';
  const forms = isOrigin(cell) ? [] : cellForms(cell);
  if (forms.length === 0) return 0;
  const hasExamples = cells.some((other, index) => index !== column && exampleShare(other, forms) >= 0.5);
  if (forms.every(isCommonMeaning)) return 0.5;
  return 1 + Number(forms.some(isCommonRoot)) * 2 + Number(hasRootMarks(cell)) + Number(hasExamples) * 2;
}

/** Tells the columns of a table that has no headings from what is in them. */
export function guessColumns(sample: string[][]): Role[] {
  const rows = sample.map((cells) => cells.slice(0, MAX_COLUMNS).map((cell) => cell.slice(0, 200)));
  const width = Math.max(...rows.map((cells) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column);
  const mean = (column: number, measure: (cells: string[]) => number | boolean): number => {
    const filled = rows.filter((cells) => cells[column]?.trim());
    return filled.reduce((sum, cells) => sum + Number(measure(cells)), 0) / Math.max(1, filled.length);
  };
  const evidence = columns.map(
    (column) => rows.reduce((sum, cells) => sum + rootEvidence(cells, column), 0) / rows.length,
  );
  const best = Math.max(...evidence);
  // Where little tells the columns apart, roots come first.
  const first = evidence.findIndex((amount) => amount >= best * (best < 2 ? 0.5 : 0.75));
  let root = first;
  const roles = columns.map((column): Role => {
    const isCommon = mean(column, (cells) => cellForms(cells[column]).some(isCommonRoot)) >= 0.6;
    const isExamples =
      mean(column, (cells) => exampleShare(cells[column] ?? '', cellForms(cells[root])) >= 0.3) >= 0.5;
    // Lists are often set side by side to save paper.
    if (column === first || (column > root + 1 && isCommon && !isExamples && column < width - 1)) {
      root = column;
      return 'root';
    }
    if (mean(column, (cells) => isEtymology(cells[column] ?? '')) > 0.6) return 'origin';
    if (isExamples) return 'words';
    const isCounter =
      mean(column, (cells) =>
        /^\s*((week|unit|lesson|list) ?)?[\d./-]*\)?\s*$|^(prefix|suffix|root)$/i.test(cells[column] ?? ''),
      ) > 0.8;
    return isCounter && (column < first || width > 2) ? 'other' : 'meaning';
  });
  // Each list has one column of meanings: the one after its roots, or else the nearest before them.
  const meanings = roles.flatMap((role, column) => {
    if (role !== 'root') return [];
    const after = roles.indexOf('meaning', column);
    return [after < 0 ? roles.lastIndexOf('meaning', column) : after];
  });
  return roles.map((role, column) => (role === 'meaning' && !meanings.includes(column) ? 'other' : role));
}
