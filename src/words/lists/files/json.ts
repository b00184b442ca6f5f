import { ListRefusal, MAX_LINES, TOO_LONG } from '../refusal';
import { type Block, plainCharacters } from './blocks';

const MAX_DEPTH = 12;
const MAX_COLUMNS = 30;
/** A key that holds a list's entries, so that its object is a wrapper and no row. */
const HOLDS_ENTRIES = /^(roots|parts|prefixes|suffixes|affixes|list|cards|items|entries|terms|data)$/i;

function parse(text: string): unknown {
  const lenient = text.replace(/[“”]/g, '"').replace(/,(\s{0,200}[\]}])/g, '$1');
  const oneToALine = `[${text.trim().split(/\n+/).join()}]`;
  for (const version of [text, lenient, oneToALine]) {
    try {
      return JSON.parse(version);
    } catch {
      continue;
    }
  }
  throw new ListRefusal(
    'This JSON is broken or was cut short. Check its commas, brackets and quotation marks.',
  );
}

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function isRecord(value: unknown): value is Record<string, unknown> {
  if (!isNested(value) || Array.isArray(value)) return false;
  return !Object.entries(value).some(([key, item]) => HOLDS_ENTRIES.test(key) && isNested(item));
}

/** An example given as `{ word, definition }` gives its word. */
function cellOf(value: unknown, depth = 0): string {
  if (!isNested(value)) return plainCharacters(String(value ?? ''));
  if (depth > MAX_DEPTH) return '';
  if (Array.isArray(value)) return value.map((item) => cellOf(item, depth + 1)).join('\n');
  return cellOf(value.word ?? value.text ?? value.term ?? value.name ?? Object.keys(value), depth + 1);
}

/** Records are a table under their keys, pairs are a table with no headings, and what wraps them is a heading. */
export function jsonBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let line = 0;
  function addTable(rows: unknown[][]): void {
    if (line + rows.length > MAX_LINES) throw new ListRefusal(TOO_LONG);
    blocks.push({
      kind: 'table',
      rows: rows.map((row) => ({ line: ++line, cells: row.map((cell) => cellOf(cell)) })),
    });
  }
  function visit(value: unknown, level: number): void {
    if (!isNested(value)) return addTable([[value]]);
    const isArray = Array.isArray(value);
    const items = Object.values(value);
    if (items.length > MAX_LINES) throw new ListRefusal(TOO_LONG);
    if (level > MAX_DEPTH || items.length === 0) return;
    const names = Object.keys(value);
    const keys = items.every(isRecord) ? [...new Set(items.flatMap((item) => Object.keys(item)))] : [];
    const areAlike = isArray || keys.length < 2 * Object.keys(items[0] ?? {}).length;
    const isFlat = (item: unknown): boolean =>
      !isNested(item) || (Array.isArray(item) && !item.some(isNested));
    if (
      keys.length > 0 &&
      keys.length <= MAX_COLUMNS &&
      areAlike &&
      !names.some((name) => HOLDS_ENTRIES.test(name))
    ) {
      const rows = items
        .filter(isRecord)
        .map((item, at) => [isArray ? '' : names[at], ...keys.map((key) => item[key])]);
      addTable([['', ...keys], ...rows]);
    } else if (isArray && items.every((item) => Array.isArray(item))) addTable(items);
    else if (isRecord(value) && items.every(isFlat)) addTable(Object.entries(value));
    else if (isArray) for (const item of items) visit(item, level + 1);
    else {
      for (const [key, item] of Object.entries(value)) {
        const title = isNested(item) ? key : `${key} ${cellOf(item)}`;
        blocks.push({ kind: 'heading', line: ++line, level: level + Number(isNested(item)), text: title });
        if (isNested(item)) visit(item, level + 2);
      }
    }
  }
  visit(parse(text), 1);
  return blocks;
}
