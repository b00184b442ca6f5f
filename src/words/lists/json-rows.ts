import { cellForms } from './columns';
import { isCommonRoot } from './common-roots';
import { roleOf, type Role } from './labels';
import { plainCharacters } from './markup';
import { ListRefusal } from './refusal';
import { rowOf } from './rows';
import type { Row } from './types';

const MAX_DEPTH = 12;

function parse(text: string): unknown {
  const lenient = (): string =>
    text
      .replace(/[“”]/g, '"')
      .replace(/^[ \t]*\/\/.*$/gm, '')
      .replace(/,(\s{0,200}[\]}])/g, '$1');
  const oneToALine = (): string =>
    `[${text
      .trim()
      .split('\n')
      .filter((line) => line.trim())
      .join()}]`;
  for (const version of [() => text, lenient, oneToALine]) {
    try {
      return JSON.parse(version());
    } catch {
      continue;
    }
  }
  throw new ListRefusal(
    'This JSON is broken or was cut short. Check its commas, brackets and quotation marks.',
  );
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value as one cell. An example given as `{ word, definition }` gives its word. */
function cellOf(value: unknown, depth = 0): string {
  if (depth > MAX_DEPTH || value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map((item) => cellOf(item, depth + 1)).join('\n');
  if (!isRecord(value)) return plainCharacters(String(value));
  const word = Object.keys(value).find((key) => /^(word|text|term|name)$/i.test(key));
  return cellOf(word ? value[word] : Object.keys(value), depth + 1);
}

function fieldsOf(record: Record<string, unknown>, role: Role): unknown[] {
  return Object.keys(record)
    .filter((key) => roleOf(key) === role)
    .map((key) => record[key]);
}

/** The cells of a record that describes one root, which may be named by the key that it stands under. */
function rootCells(record: Record<string, unknown>, key: string): string[] | undefined {
  const [roots = [], meanings = [], words = []] = (['root', 'meaning', 'words'] as const).map((role) =>
    fieldsOf(record, role),
  );
  const holdsMore = (value: unknown): boolean =>
    isRecord(value) || (Array.isArray(value) && value.some((item) => typeof item === 'object'));
  if (Object.keys(record).filter((name) => roleOf(name) === 'other' && isCommonRoot(name)).length > 1)
    return undefined;
  if (roots.some(holdsMore) || (meanings.length + words.length === 0 && roots.some(Array.isArray)))
    return undefined;
  if (roots.length + meanings.length === 0 && cellForms(key).length === 0) return undefined;
  if (roots.length + meanings.length + words.length === 0) return undefined;
  if (roots.length > 0) return [cellOf(roots), cellOf(meanings), cellOf(words)];
  const name = record.name ?? (key || words.shift() || record.id);
  return [cellOf(name), cellOf(meanings), cellOf(words)];
}

/** Rows for JSON of any usual shape: records, pairs, lines, or roots as keys, however deeply wrapped. */
export function jsonRows(text: string): Row[] {
  const records: Row[] = [];
  const others: Row[] = [];
  const add = (rows: Row[], cells: string[]): void =>
    void rows.push(rowOf(records.length + others.length + 1, cells));
  const visit = (value: unknown, key: string, depth: number): void => {
    if (depth > MAX_DEPTH) return;
    const cells = isRecord(value) ? rootCells(value, key) : undefined;
    const isFlatList = Array.isArray(value) && !value.some(isRecord) && !Array.isArray(value[0]);
    if (cells) add(records, cells);
    else if (isRecord(value)) for (const [name, item] of Object.entries(value)) visit(item, name, depth + 1);
    else if (isFlatList && cellForms(key).length > 0) add(others, [key, cellOf(value)]);
    else if (isFlatList && depth > 0 && !key)
      add(
        others,
        value.map((item) => cellOf(item)),
      );
    else if (Array.isArray(value)) for (const item of value) visit(item, '', depth + 1);
    else add(others, key ? [key, cellOf(value)] : [cellOf(value)]);
  };
  visit(parse(text), '', 0);
  if (records.length === 0) return others;
  // Beside records, a loose value is a title or a setting. The slashes keep it from passing for a root.
  const settings = others.map((row) => rowOf(row.line, [`// ${row.cells.join(': ')}`]));
  return [...settings, rowOf(0, ['root', 'meaning', 'examples']), ...records];
}
