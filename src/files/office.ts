// Word and Excel files. Libraries read them; this keeps them within the limits, and fills in merged cells.
import { strFromU8, strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import readWorkbook from 'read-excel-file/universal';
import { ListRefusal, MAX_CELLS, MAX_FILE_BYTES, MAX_LINES, MAX_UNPACKED_BYTES, PASTE_LESS } from './refusal';
import { type Block, plainCharacters, type Sheet } from './blocks';
import { htmlBlocks, parseMarkup } from './html';
import { unzipFiles } from './zip';

type Parts = Map<string, string>;
type Place = [row: number, column: number];
type Extras = { merges: Place[][]; formulas: [Place, string][]; area: number };

/** Tags and attributes, each of which costs Word's library about a kilobyte. */
const MAX_WORD_MARKS = 250_000;
const MAX_SHEETS = 200;
/** What an empty cell counts as. */
const CELL_LETTERS = (MAX_UNPACKED_BYTES * 2) / MAX_CELLS;
const TOO_MUCH = `This file holds too much to be read. ${PASTE_LESS}`;

/** The XML parts of an Office file, by path. */
export function unzipParts(bytes: Uint8Array): Parts {
  return new Map([...unzipFiles(bytes, /\.(xml|rels)$/)].map(([path, xml]) => [path, strFromU8(xml)]));
}

/** The libraries get only the parts that were counted against the limit, and have nothing to inflate. */
function repacked(parts: Parts): ArrayBuffer {
  const files = [...parts].map(([path, xml]) => [path, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(files), { level: 0 }).buffer as ArrayBuffer;
}

export async function documentBlocks(parts: Parts): Promise<Block[]> {
  const xml = [...parts.values()].join();
  if (xml.length > MAX_FILE_BYTES || xml.split(/[<=]/).length > MAX_WORD_MARKS)
    throw new ListRefusal(TOO_MUCH);
  const file = repacked(parts);
  // Its build for Node takes `buffer`, and its build for browsers `arrayBuffer`.
  const input = { arrayBuffer: file, buffer: file };
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  const blocks = htmlBlocks((await mammoth.convertToHtml(input, { convertImage })).value);
  if (blocks.length > 0) return blocks;
  throw new ListRefusal('This document has no text. If the list is a picture, type it in instead.');
}

/** "B9" is row 8 and column 1. */
function placeOf(address = ''): Place {
  const [, letters = 'A', digits = '1'] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(digits) - 1, column - 1];
}

/** What read-excel-file does not tell of a sheet: its merged cells, and suffixes that Excel took for formulas. */
function sheetExtras(name: string, xml: string): Extras {
  const merges: Place[][] = [];
  const formulas: [Place, string][] = [];
  let cell: Record<string, string> = {};
  let inFormula = false;
  let [height, width] = [0, 0];
  const onopentag = (prefixed: string, attributes: Record<string, string>): void => {
    const tag = prefixed.replace(/^\w+:/, '');
    inFormula = tag === 'f' && cell.t === 'e';
    if (tag === 'mergeCell') merges.push((attributes.ref ?? '').split(':').map(placeOf));
    if (tag === 'c') cell = attributes;
    if (tag !== 'v' && tag !== 'is') return;
    const [row, column] = placeOf(cell.r);
    [height, width] = [Math.max(height, row + 1), Math.max(width, column + 1)];
    // The library fills in every cell up to the farthest one.
    if (height * width > MAX_CELLS || height > MAX_LINES)
      throw new ListRefusal(`The sheet “${name}” reaches to cell ${cell.r}, which is too far. ${PASTE_LESS}`);
  };
  const ontext = (text: string): unknown =>
    inFormula && /^-\p{L}/u.test(text) && formulas.push([placeOf(cell.r), text]);
  parseMarkup(xml, { onopentag, ontext }, true);
  return { merges, formulas, area: height * width };
}

/** A date is given as "2027-01-15", or with its time as "2027-01-15 09:14:03". */
function cellText(cell: unknown): string {
  if (!(cell instanceof Object)) return plainCharacters(String(cell ?? ''));
  return JSON.stringify(cell).slice(1, 20).replace('T00:00:00', '').replace('T', ' ');
}

export async function workbookSheets(parts: Parts): Promise<Sheet[]> {
  const xmlOf = (path: string): string => parts.get(path) ?? '';
  const tags: Record<string, string>[] = [];
  const index = xmlOf('xl/workbook.xml') + xmlOf('xl/_rels/workbook.xml.rels');
  parseMarkup(index, { onopentag: (_tag, attributes) => tags.push(attributes) }, true);
  const targets = new Map(tags.map(({ Id, Target }) => [Id, Target?.replace(/^(\/?xl\/)?/, 'xl/')]));
  const hidden = new Set(tags.filter(({ state }) => /hidden/i.test(state ?? '')).map(({ name }) => name));
  const extras = new Map<string, Extras>();
  // One sheet, string or merged cell may stand in many places, and counts in each.
  let room = MAX_UNPACKED_BYTES * 2;
  function spend(letters: number): void {
    if ((room -= letters) < 0 || extras.size > MAX_SHEETS) throw new ListRefusal(TOO_MUCH);
  }
  for (const { name = '', 'r:id': id } of tags.filter((tag) => tag.name && tag['r:id'])) {
    // A chart on a tab of its own has no cells.
    if (/^xl\/(chart|dialog|macro)sheets\//.test(targets.get(id) ?? '')) continue;
    const xml = xmlOf(targets.get(id) ?? '');
    const extra = sheetExtras(name, xml);
    extras.set(name, extra);
    spend(xml.length + extra.area * CELL_LETTERS);
  }
  const options = { sheets: [...extras.keys()], trim: true };
  const sheets = await readWorkbook(repacked(parts), options);
  return sheets.map(({ sheet: name, data }) => {
    const { merges = [], formulas = [] } = extras.get(name) ?? {};
    const grid = data.map((row) => row.map((cell) => (spend(`${cell}`.length), cellText(cell))));
    for (const [[row, column], text] of formulas) grid[row]?.splice(column, 1, text);
    for (const [[top, left] = [0, 0], [bottom, right] = [0, 0]] of merges) {
      const [text, covered] = [grid[top]?.[left] ?? '', grid.slice(top, bottom + 1)];
      spend(
        covered.length * Math.max(1, Math.min(right + 1, grid[0]?.length ?? 0) - left) * (text.length + 1),
      );
      for (const cells of covered) cells.fill(text, left, right + 1);
    }
    const rows = grid.flatMap((cells, row) => (cells.some(Boolean) ? { line: row + 1, cells } : []));
    return { name, isHidden: hidden.has(name), blocks: rows.length > 0 ? [{ kind: 'table', rows }] : [] };
  });
}
