import { ListRefusal, MAX_LINES, TOO_LONG } from './refusal';
import { type Block, plainCharacters } from './blocks';

const MAX_DEPTH = 12;
const MAX_COLUMNS = 30;
/** A key that holds a list's entries, so that its object is a wrapper and no row. */
const HOLDS_ENTRIES = /^(roots|parts|prefixes|suffixes|affixes|list|cards|items|entries|terms|data)$/i;

/** A string, which stays as it is, or a slip: a curly quote, a comment, a last comma, or a record with no comma after it. */
const SLIP = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[“”]|\/\/.*|,(?=\s{0,200}[\]}])|[\]}](?=\s{0,200}[[{])/g;
const MENDED: Record<string, string> = { '“': '"', '”': '"', '}': '},', ']': '],' };

function parse(text: string): unknown {
  const strict = text.replace(SLIP, (slip) => (slip[0] === '"' ? slip : (MENDED[slip] ?? '')));
  try {
    const values: unknown[] = JSON.parse(`[${strict}]`);
    return values.length > 1 ? values : values[0];
  } catch {
    throw new ListRefusal('This JSON is broken or was cut short. Check its commas, brackets and quotes.');
  }
}

type Nested = Record<string, unknown>;
const isNested = (value: unknown): value is Nested => value instanceof Object;
const isFlat = (item: unknown): boolean => !isNested(item) || (Array.isArray(item) && !item.some(isNested));

function isRecord(value: unknown): value is Nested {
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

/** Records are a table under their keys, and pairs are a table with no headings. Anything else is no table. */
function tableOf(value: Nested): unknown[][] | undefined {
  const isArray = Array.isArray(value);
  const [names, items] = [isArray ? [] : Object.keys(value), Object.values(value)];
  if (items.every(isRecord) && !names.some((name) => HOLDS_ENTRIES.test(name))) {
    const keys = [...new Set(items.flatMap((item) => Object.keys(item)))];
    const areAlike = isArray || keys.length < 2 * Object.keys(items[0] ?? {}).length;
    const rowOf = (item: Nested, at: number): unknown[] => [names[at], ...keys.map((key) => item[key])];
    if (areAlike && keys.length > 0 && keys.length <= MAX_COLUMNS)
      return [['', ...keys], ...items.map(rowOf)];
  }
  if (isArray) return items.every((item) => Array.isArray(item)) ? items : undefined;
  return isRecord(value) && items.every(isFlat) ? Object.entries(value) : undefined;
}

/** Its tables, under the keys that wrap them as headings. */
export function jsonBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let line = 0;
  function visit(value: unknown, level: number): void {
    const entries = isNested(value) ? Object.entries(value) : [];
    if (line + entries.length > MAX_LINES) throw new ListRefusal(TOO_LONG);
    if (isNested(value) && (level > MAX_DEPTH || entries.length === 0)) return;
    const table = isNested(value) ? tableOf(value) : [[value]];
    const rows = table?.map((row) => ({ line: ++line, cells: row.map((cell) => cellOf(cell)) }));
    if (rows) return void blocks.push({ kind: 'table', rows });
    for (const [key, item] of entries) {
      if (Array.isArray(value)) visit(item, level + 1);
      else if (isNested(item)) {
        blocks.push({ kind: 'heading', line: ++line, level: level + 1, text: key });
        visit(item, level + 2);
      } else blocks.push({ kind: 'heading', line: ++line, level, text: `${key} ${cellOf(item)}` });
    }
  }
  visit(parse(text), 1);
  return blocks;
}
