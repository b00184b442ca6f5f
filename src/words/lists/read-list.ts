import { strFromU8 } from 'fflate';
import { decodeText } from './decode-text';
import { documentText } from './docx';
import { fileKind } from './file-kind';
import { jsonRows } from './json-rows';
import { readTable, readText } from './layouts';
import { pageText, plainCharacters } from './markup';
import { readingOf } from './reading';
import { ListRefusal, MAX_FILE_BYTES, PASTE_INSTEAD, TOO_LARGE } from './refusal';
import type { ListReading } from './types';
import { unzipParts } from './unzip';
import { workbookSheets } from './xlsx';

export { ListRefusal, MAX_FILE_BYTES } from './refusal';
export type { ListedRoot, ListReading } from './types';

/** Reads anything that a teacher might paste. Throws a `ListRefusal` if it holds no list. */
export function readListText(pasted: string): ListReading {
  if (pasted.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  const text = plainCharacters(pasted);
  const start = text.trimStart().slice(0, 2000);
  if (!start) throw new ListRefusal('This list is empty. Choose another file, or paste the roots.');
  if (/^https?:\/\/\S+\s*$/.test(start))
    throw new ListRefusal(`This is a link, not a list. ${PASTE_INSTEAD}`);
  if (/^(\/\/.*\s+)?(\{\s*["“'}]|\[\s*[{["“\]])/.test(start))
    return readingOf([['Item', readTable(jsonRows(text))]]);
  const isPage =
    start.startsWith('<') && /<(html|body|table|ul|ol|dl)\b[^<>]*>/i.test(start) && !/^.*\t/.test(start);
  return readingOf([['Line', readText(isPage ? pageText(text) : text)]]);
}

async function readOfficeFile(bytes: Uint8Array, name: string): Promise<ListReading> {
  const parts = unzipParts(bytes);
  const body = parts.get('word/document.xml') ?? parts.get('word/document2.xml');
  if (body) {
    const text = documentText(strFromU8(body));
    if (text.trim()) return readingOf([['Line', readText(text)]]);
    throw new ListRefusal('This document has no text. If the list is a picture, type it in instead.');
  }
  if (parts.has('xl/workbook.xml')) {
    const sheets = await workbookSheets(parts);
    return readingOf(
      sheets.map((sheet) => [
        sheets.length > 1 ? `Sheet “${sheet.name}”, row` : 'Row',
        readTable(sheet.rows),
      ]),
    );
  }
  if (/\.(apkg|colpkg)$/i.test(name)) {
    throw new ListRefusal('This is a packed Anki deck. In Anki, export it as “Notes in Plain Text” instead.');
  }
  throw new ListRefusal(
    `This is a zipped or damaged file, not a Word (.docx) or Excel (.xlsx) one. ${PASTE_INSTEAD}`,
  );
}

/** Reads a file of any kind and encoding. Rejects with a `ListRefusal` if it cannot, or if it holds no list. */
export async function readListFile(bytes: Uint8Array, name: string): Promise<ListReading> {
  if (bytes.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  return fileKind(bytes, name) === 'zip' ? readOfficeFile(bytes, name) : readListText(decodeText(bytes));
}
