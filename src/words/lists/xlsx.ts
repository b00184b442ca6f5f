import { strFromU8, strToU8, Zip, ZipPassThrough } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { plainCharacters } from './markup';
import { DAMAGED, ListRefusal } from './refusal';
import { rowOf } from './rows';
import type { Row } from './types';

declare const Blob: new (parts: Uint8Array[]) => Parameters<typeof readXlsxFile>[0];

/** The library builds each sheet's whole grid, so one stray cell far away could fill the memory. */
const MAX_GRID_CELLS = 5_000_000;

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

/** Drops cells and rows that are only formatted, and counts the grid that is left. */
function trimSheet(part: Uint8Array): { part: Uint8Array; gridCells: number } {
  const xml = strFromU8(part)
    .replace(/<(\w+:)?(c r=|dimension )[^<>]*\/>/g, '')
    .replace(/<row r=[^<>]*(\/>|><\/row>)/g, '')
    // Excel takes "-graph" for a formula and shows #NAME?, but the formula keeps the root.
    .replace(/t="e"([^<>]*)><f>(-[-\p{L}/, ]+)<\/f><v>#NAME\?<\/v>/gu, 't="str"$1><v>$2</v>');
  let [width, height] = [1, 1];
  for (const [, letters = '', digits] of xml.matchAll(/ r="([A-Z]*)(\d+)"/g)) {
    width = Math.max(width, columnNumber(letters));
    height = Math.max(height, Number(digits));
  }
  return { part: strToU8(xml), gridCells: width * height };
}

/** Packs the parts again without compression, so that the library has nothing left to unpack. */
function repacked(parts: Map<string, Uint8Array>): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((_error, chunk) => chunks.push(chunk));
  let gridCells = 0;
  for (const [path, part] of parts) {
    const trimmed = path.includes('worksheets/') ? trimSheet(part) : { part, gridCells: 0 };
    gridCells += trimmed.gridCells;
    if (gridCells > MAX_GRID_CELLS) {
      throw new ListRefusal(
        'This workbook has cells too far apart. Copy just the list and paste it instead.',
      );
    }
    const file = new ZipPassThrough(path);
    archive.add(file);
    file.push(trimmed.part, true);
  }
  archive.end();
  return chunks;
}

export async function workbookSheets(
  parts: Map<string, Uint8Array>,
): Promise<{ name: string; rows: Row[] }[]> {
  const sheets = await readXlsxFile(new Blob(repacked(parts))).catch(() => {
    throw new ListRefusal(DAMAGED);
  });
  const cellText = (cell: unknown): string =>
    cell instanceof Date
      ? (cell.toJSON()?.slice(0, 10) ?? '')
      : cell === null
        ? ''
        : plainCharacters(String(cell));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((cells, index) => rowOf(index + 1, cells.map(cellText))),
  }));
}
