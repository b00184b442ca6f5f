import { strFromU8 } from 'fflate';
import { decodeText } from './decode-text';
import { documentText } from './docx';
import { fileKind } from './file-kind';
import { jsonRows } from './json-rows';
import { readTable, readText } from './layouts';
import { pageText, plainCharacters } from './markup';
import { readingOf } from './reading';
import { DAMAGED, ListRefusal, MAX_FILE_BYTES, PASTE_INSTEAD, TOO_LARGE } from './refusal';
import { lineRows } from './rows';
import type { Findings, ListReading, Row } from './types';
import { unzipParts } from './unzip';
import { workbookSheets } from './xlsx';

export { ListRefusal, MAX_FILE_BYTES } from './refusal';
export type { ListReading } from './types';

const JSON_START = /^\s*(\/\/.*\s+)?(\{\s*["“'}]|\[\s*[{["“\]])/;

/** Text that is not to be read, with each of its lines noted. */
function passedOver(rows: Row[], reason: string): Findings {
  const skips = rows.filter((row) => /\p{L}/u.test(row.text)).map((row) => ({ row, reason }));
  return { entries: [], skips, labelled: false, isGuess: false };
}

/** Reads anything that a teacher might paste. Throws a `ListRefusal` if it holds no list. */
export function readListText(pasted: string): ListReading {
  if (pasted.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  // Excel's "sep=;" is a setting, not a root.
  const text = plainCharacters(pasted).replace(/^"?sep=.?"?[,;\t]*$/im, '');
  const start = text.trimStart().slice(0, 2000);
  if (!start) throw new ListRefusal('This list is empty. Choose another file, or paste the roots.');
  if (/^https?:\/\/\S+\s*$/.test(start))
    throw new ListRefusal(`This is a link, not a list. ${PASTE_INSTEAD}`);
  if (JSON_START.test(start)) return readingOf([['Item', readTable(jsonRows(text))]]);

  const [before = '', fenced = '', ...after] = text.split(/^```\w*/m);
  if (JSON_START.test(fenced.trimStart().slice(0, 2000))) {
    const around = lineRows(before + fenced.replace(/[^\n]/g, '') + after.join(''));
    return readingOf([
      ['Item', readTable(jsonRows(fenced))],
      ['Line', passedOver(around, 'outside the JSON')],
    ]);
  }
  const isPage =
    start.startsWith('<') && /<(html|body|table|ul|ol|dl)\b[^<>]*>/i.test(start) && !/^.*\t/.test(start);
  return readingOf([['Line', readText(isPage ? pageText(text) : text.replace(/^```\w*/gm, ''))]]);
}

function readOfficeFile(bytes: Uint8Array, name: string): ListReading {
  const parts = unzipParts(bytes);
  const partText = (path: string): string => strFromU8(parts.get(path) ?? new Uint8Array());
  const body = partText('word/document.xml') || partText('word/document2.xml');
  if (body) {
    const text = documentText(body);
    if (text.trim()) return readingOf([['Line', readText(text)]]);
    throw new ListRefusal('This document has no text. If the list is a picture, type it in instead.');
  }
  if (parts.has('xl/workbook.xml')) {
    const sheets = workbookSheets(partText);
    return readingOf(
      sheets.map(({ name: sheet, isHidden, rows }) => [
        sheets.length > 1 ? `Sheet “${sheet}”, row` : 'Row',
        isHidden ? passedOver(rows, 'a hidden sheet') : readTable(rows),
      ]),
    );
  }
  if (/\.(apkg|colpkg)$/i.test(name)) {
    throw new ListRefusal('This is a packed Anki deck. In Anki, export it as “Notes in Plain Text” instead.');
  }
  const kind = /\.(od[tsp]|pages|numbers|key|pptx|xlsb|zip)$/i.exec(name)?.[0];
  throw new ListRefusal(kind ? `A ${kind} file cannot be read here. ${PASTE_INSTEAD}` : DAMAGED);
}

/** Reads a file of any kind and encoding. Rejects with a `ListRefusal` if it cannot, or if it holds no list. */
export async function readListFile(bytes: Uint8Array, name: string): Promise<ListReading> {
  if (bytes.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  return fileKind(bytes, name) === 'zip' ? readOfficeFile(bytes, name) : readListText(decodeText(bytes));
}
