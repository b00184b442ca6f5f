/** A merged cell's text stands in every place that it covers. A cell may hold line breaks. */
export type TableRow = { line: number; cells: string[] };

/** What every format comes down to. `line` counts from 1, and blank lines give no block. */
export type Block =
  | { kind: 'heading'; line: number; text: string; level: number }
  | { kind: 'line'; line: number; text: string }
  /** `delimiter` is what parted the cells, if the table was text. */
  | { kind: 'table'; rows: TableRow[]; delimiter?: string };

/** A sheet of a workbook. Any other file is one sheet, with no name. */
export type Sheet = { name: string; isHidden: boolean; blocks: Block[] };

/** One kind of line break, space and hyphen, and nothing invisible. */
export function plainCharacters(text: string): string {
  return text
    .replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .replace(/\p{Cc}\[[\d;]{1,12}m|(?!\u200d\p{So})\p{Cf}|[^\P{Cc}\n\t]|\ufe0f/gu, '')
    .normalize('NFKC')
    .replace(/[‐‑−]/g, '-');
}
