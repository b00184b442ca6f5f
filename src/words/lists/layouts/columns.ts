// Which column of a table holds what: by its headings, and by the bank where they do not say.
import { share } from '../../../core/numbers';
import { remembered } from '../../../core/remembered';
import type { Role, TableColumns } from '../types';
import { exampleShare } from './example-words';
import { parseForms } from './forms';
import { agrees, isEnglish, isPart } from './knowledge';
import { isEtymology, roleOf } from './labels';
import { leadingMention, splitBullet } from './leading-mention';
import { isNumbered } from './outline';

type CellMeasure = (cell: string, row: string[]) => number | boolean;

const COUNTER = /^[\d./-]*\)?$|^(prefix|suffix|root)$/i;

/** The roles that a row of column headings gives, or undefined for any other row. */
export function headedColumns(cells: string[]): Role[] | undefined {
  const labels = cells.map(roleOf);
  const named = new Set(labels.filter((label) => label !== 'other'));
  const areKinds = cells.filter((cell) => /^(\w+ )?(prefix|root|suffix)(e?s)?$/i.test(cell)).length > 1;
  if ((named.size < 2 && !areKinds) || cells.some((cell) => /:\s*\S/.test(cell))) return undefined;
  // "log | word" and "term | end" are roots and meanings.
  const isBorneOut = (forms: string[], at: number): boolean =>
    agrees(forms, cells[at + 1] ?? '') ||
    cells.some((cell, column) => labels[column] === 'other' && exampleShare(cell, forms) === 1);
  if (cells.map(parseForms).some(isBorneOut)) return undefined;
  const roles = labels.map((label) => (label === 'origin' ? 'other' : label));
  if (named.has('root')) return roles;
  // In "Word | Meaning" or "Greek | Meaning" the first heading stands over the roots.
  const meaning = roles.indexOf('meaning');
  const word = cells.findIndex((cell) => /^(word|vocab\w*)s?$/i.test(cell));
  const root = word >= 0 && word < meaning ? word : meaning - 1;
  return root < 0 ? undefined : roles.map((role, column) => (column === root ? 'root' : role));
}

const mentionIn = remembered((cell) => leadingMention(splitBullet(cell).text));
const formsIn = (cell = ''): string[] => mentionIn(cell)?.forms ?? [];

/** The mean of a measure over a column's filled cells. */
function mean(rows: string[][], column: number, measure: CellMeasure): number {
  const filled = rows.filter((row) => row[column]);
  return share(filled, (row) => measure(row[column] ?? '', row));
}

/** How much a cell looks like the root of its row. */
function rootEvidence(cell: string, row: string[]): number {
  const mention = mentionIn(cell);
  if (!mention || isEtymology(cell)) return 0;
  const { forms, isMarked } = mention;
  const others = row.filter((other) => other !== cell);
  const isBorneOut = others.some((other) => agrees(forms, other) || exampleShare(other, forms) >= 0.5);
  if (forms.some(isPart)) return isBorneOut ? 4 : 3;
  return forms.every(isEnglish) ? 0.5 : 1 + Number(isMarked) + Number(isBorneOut);
}

const isNextRoot = (cell: string, before: string[]): boolean =>
  formsIn(cell).some(isPart) && !agrees(before, cell) && exampleShare(cell, before) === 0;

function guessedColumns(rows: string[][]): Role[] {
  const columns = [...Array(Math.max(0, ...rows.map((row) => row.length))).keys()];
  const evidence = columns.map((column) => share(rows, (row) => rootEvidence(row[column] ?? '', row)));
  const best = Math.max(...evidence);
  // Where little tells the columns apart, roots come first.
  const first = evidence.findIndex((amount) => amount >= best * (best < 2 ? 0.5 : 0.7));
  let root = first;
  return columns.map((column) => {
    const most = (test: CellMeasure): boolean => mean(rows, column, test) >= 0.5;
    if (column === first) return 'root';
    if (most(isNumbered)) return 'section';
    const isCounter = mean(rows, column, (cell) => COUNTER.test(cell)) > 0.8 && column !== root + 1;
    if (isCounter || most(isEtymology) || !most(Boolean)) return 'other';
    const isRoots = mean(rows, column, (cell, row) => isNextRoot(cell, formsIn(row[root]))) > 0.6;
    // Lists are often set side by side to save paper.
    if (column > first && isRoots) return ((root = column), 'root');
    return most((cell, row) => exampleShare(cell, formsIn(row[root])) >= 0.3) ? 'words' : 'meaning';
  });
}

/** The columns that belong with each column of roots: those up to the next, or since the last if meanings lead. */
export function groupsOf(roles: Role[]): { root: number; columns: number[] }[] {
  const roots = roles.flatMap((role, column) => (role === 'root' ? column : []));
  const meaningsLead = roles[roots[0]! - 1] === 'meaning' && roles[roots.at(-1)! + 1] !== 'meaning';
  const lead = Number(meaningsLead);
  return roots.map((root, at) => {
    const [start, end] = [at > 0 ? root - lead : 0, (roots[at + 1] ?? Infinity) - lead];
    return { root, columns: [...roles.keys()].filter((column) => column >= start && column < end) };
  });
}

/** How likely a column is to give the root's meaning. A wordy one just after the examples defines them. */
function meaningEvidence(table: Omit<TableColumns, 'id'>, root: number, column: number): number {
  const heading = table.headings[column] ?? '';
  const wordiness = mean(table.sample, column, (cell) => cell.split(/[,;(]/)[0]!.split(' ').length);
  const followsWords = table.roles.slice(/^def/i.test(heading) ? 0 : column - 1, column).includes('words');
  if (/root|stem|fix|part/i.test(heading)) return Infinity;
  if (followsWords && wordiness > 2.5) return -Infinity;
  const agreement = mean(table.sample, column, (cell, row) => agrees(formsIn(row[root]), cell));
  const place = Number(/^meaning/i.test(heading)) / 2 + Number(column > root) / 4 - Number(followsWords) / 2;
  return agreement * 2 + place - Math.min(1, Math.max(0, wordiness - 2) / 2);
}

/** The headings decide. Where none of them names the roots, their cells do: "Name | Tags | Meaning". */
function placedRoles(headings: string[], sample: string[][]): Role[] {
  const roles = headedColumns(headings);
  if (!roles) return guessedColumns(sample);
  const named = roles.indexOf('root');
  if (roleOf(headings[named] ?? '') !== 'other') return roles;
  const seen = guessedColumns(sample).indexOf('root');
  if (roles[seen] === 'other') [roles[named], roles[seen]] = ['other', 'root'];
  return roles;
}

/** A root has one column of meanings, unless they are numbered. Those and examples show themselves under any heading. */
export function columnRoles(headings: string[], sample: string[][]): Role[] {
  const roles = placedRoles(headings, sample);
  for (const { root, columns } of groupsOf(roles)) {
    const having = (role: Role): number[] => columns.filter((column) => roles[column] === role);
    const asExamples: CellMeasure = (cell, row) => exampleShare(cell, formsIn(row[root]));
    const examples = having('other').find((column) => mean(sample, column, asExamples) > 0.8);
    if (examples !== undefined && !roles.includes('words')) roles[examples] = 'words';
    const asMeaning: CellMeasure = (cell, row) => agrees(formsIn(row[root]), cell);
    const candidates = having('meaning').length === 0 ? having('other') : [];
    const unnamed = candidates.find((column) => mean(sample, column, asMeaning) > 0.25);
    if (unnamed !== undefined) roles[unnamed] = 'meaning';
    const meanings = having('meaning');
    const evidence = meanings.map((column) => meaningEvidence({ headings, sample, roles }, root, column));
    const best = evidence.findIndex((amount) => amount > -Infinity && amount >= Math.max(...evidence) - 0.2);
    const seriesOf = (column = -1): string | undefined => /^(.*?)\d$/.exec(headings[column] ?? '')?.[1];
    const isInSeries = (column: number): boolean =>
      !!seriesOf(column) && seriesOf(column) === seriesOf(meanings[best]);
    for (const column of meanings)
      if (column !== meanings[best] && !isInSeries(column)) roles[column] = 'other';
  }
  return roles;
}
