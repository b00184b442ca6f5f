// Reads only the text of cells. A library for the whole format would take a fifth of the desk's download.
import { plainCharacters } from './markup';
import { DAMAGED, ListRefusal, MAX_UNPACKED_BYTES } from './refusal';
import { rowOf } from './rows';
import type { Row } from './types';
import { attribute, tagsOf } from './xml';

/** Empty cells count, so that strays far to the right cannot fill the memory. */
const MAX_CELLS = 5_000_000;

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows: Row[];
}

function cellText(text: string): string {
  return plainCharacters(
    text.replace(/_x([\dA-F]{4})_/g, (_escape, code: string) => String.fromCharCode(parseInt(code, 16))),
  );
}

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  for (const { name, step, text } of tagsOf(xml, ['rPh'])) {
    if (name === 'si' && step >= 0) strings.push('');
    else if (name === 't' && step > 0) strings[strings.length - 1] += text;
  }
  return strings;
}

/** "AB7" is column 27, counting from 0. */
function columnOf(address: string): number {
  return (
    [...address.slice(0, 3).replace(/\d/g, '')].reduce(
      (number, letter) => number * 26 + letter.charCodeAt(0) - 64,
      0,
    ) - 1
  );
}

function sheetRows(xml: string, strings: string[], spend: (cells: number, letters: number) => void): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, column, type, formula] = [0, -1, '', ''];
  const put = (text: string): void => {
    spend(Math.max(0, column - cells.length), text.length);
    while (cells.length <= column) cells.push('');
    cells[column] += text;
  };
  for (const tag of tagsOf(xml, ['rPh', 'extLst'])) {
    const { name, step, text } = tag;
    if (name === 'row' && step >= 0) {
      [line, column, cells] = [Number(attribute(tag, 'r')) || line + 1, -1, []];
    } else if (name === 'row' && cells.length > 0) {
      rows.push(rowOf(line, cells.map(cellText)));
    } else if (name === 'c' && step >= 0) {
      [column, type, formula] = [
        Math.max(column + 1, columnOf(attribute(tag, 'r'))),
        attribute(tag, 't'),
        '',
      ];
    } else if (step > 0 && name === 'f') {
      formula = text;
    } else if (step > 0 && (name === 't' || name === 'v')) {
      if (type === 's') put(strings[Number(text)] ?? '');
      else if (type === 'b') put(String(text === '1'));
      // Excel takes "-graph" for a formula and shows #NAME?, but the formula keeps the root.
      else put(type === 'e' && formula.startsWith('-') ? formula : text);
    }
  }
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  // A row of a table stays one even if only its first cell is filled.
  return rows.map((row) => (row.cells.length < 2 && width > 1 ? { ...row, cells: [...row.cells, ''] } : row));
}

/** `partText` gives the part of the workbook at a path, or "" if there is none. */
export function workbookSheets(partText: (path: string) => string): Sheet[] {
  const links = [...tagsOf(partText('xl/_rels/workbook.xml.rels'))];
  const paths = new Map(
    links.map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^(\/?xl\/)?/, 'xl/')]),
  );
  const strings = sharedStrings(
    partText([...paths.values()].find((path) => /sharedStrings/i.test(path)) ?? ''),
  );
  let [allCells, allLetters] = [0, 0];
  const spend = (cells: number, letters: number): void => {
    if ((allCells += cells) > MAX_CELLS || (allLetters += letters) > MAX_UNPACKED_BYTES) {
      throw new ListRefusal('This workbook holds too much. Copy just the list and paste it instead.');
    }
  };
  return [...tagsOf(partText('xl/workbook.xml'))]
    .filter(({ name, step }) => name === 'sheet' && step >= 0)
    .map((tag) => {
      const xml = partText(paths.get(attribute(tag, 'id')) ?? '');
      if (!xml) throw new ListRefusal(DAMAGED);
      paths.delete(attribute(tag, 'id'));
      return {
        name: attribute(tag, 'name'),
        isHidden: /hidden/i.test(attribute(tag, 'state')),
        rows: sheetRows(xml, strings, spend),
      };
    });
}
