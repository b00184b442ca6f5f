import { cellForms } from './columns';
import { isCommonRoot } from './common-roots';
import { exampleShare, parseWords } from './example-words';
import { areKin, hasRootMarks } from './forms';
import { isOrigin, type Role } from './labels';
import { splitMeaning } from './split-meaning';
import type { Entry, Row } from './types';

/** The columns of each list in a table: one range, or more if lists stand side by side. */
export function listRanges(roles: Role[]): [start: number, end: number][] {
  const first = roles.indexOf('root');
  const lead = roles[first - 1] === 'meaning' ? 1 : 0;
  const starts = roles.flatMap((role, column) => {
    const isNextList = role === 'root' && column > first && roles[column - 1] !== 'root';
    return isNextList && roles.includes('meaning', column - lead) ? [column - lead] : [];
  });
  return [0, ...starts].map((start, index) => [start, starts[index] ?? Infinity]);
}

/**
 * Roles for a row typed with commas and no quotation marks, whose cells do not line up with any columns:
 * "vid, vis, see, look, video, vision".
 */
export function typedRoles(cells: string[], columns: Role[]): Role[] {
  const root = columns.indexOf('root');
  const forms = cellForms(cells[root]);
  let role: Role = 'root';
  return cells.map((cell, column) => {
    if (column <= root) return columns[column] ?? 'other';
    if (isOrigin(cell)) return 'origin';
    const others = role === 'root' ? cellForms(cell) : [];
    const isForm = (other: string): boolean =>
      isCommonRoot(other) && forms.some((form) => areKin(form, other));
    if (
      others.length > 0 &&
      ((others.every(isForm) && exampleShare(cells[column + 1] ?? '', forms) === 0) ||
        /^\s*-|-\s*$/.test(cell))
    )
      forms.push(...others);
    else if (role === 'root') role = columns[root + 1] === 'words' ? 'words' : 'meaning';
    else if (exampleShare(cell, forms) >= 0.5 || forms.includes(cell.toLowerCase())) role = 'words';
    return role;
  });
}

export function readTableRow(row: Row, cells: string[], roles: Role[]): Entry | undefined {
  const under = (role: Role): string[] =>
    cells.filter((cell, column) => roles[column] === role && cell.trim());
  const heads = under('root');
  const forms = [...new Set(heads.flatMap(cellForms))];
  if (forms.length === 0) return undefined;
  const { meaning, words } = splitMeaning(under('meaning').join('\n'), forms);
  return {
    forms,
    meaning,
    words: [...words, ...under('words').flatMap((cell) => parseWords(cell, forms))],
    row,
    marked: heads.some(hasRootMarks),
    shape: /^\P{L}*\p{Lu}/u.test(heads.join()) ? 'A' : 'a',
  };
}
