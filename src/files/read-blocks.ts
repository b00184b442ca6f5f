// The one way from a file or a paste to blocks, whatever it is a list of. It throws only `ListRefusal`.
import { DAMAGED, ListRefusal, MAX_FILE_BYTES, PASTE_INSTEAD, TOO_LARGE } from './refusal';
import type { Block, Sheet } from './blocks';
import { htmlBlocks } from './html';
import { documentBlocks, unzipParts, workbookSheets } from './office';
import { textBlocks } from './text';

declare const TextDecoder: new (encoding?: string) => {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
};

/** What American computers write. Other alphabets are mostly false matches on a few accented names. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];
const PICTURE = 'This is a picture, and its words cannot be read. Type the list or paste it as text instead.';

/** By their first bytes, as a file's name often lies. */
const UNREADABLE: [signature: RegExp, message: string][] = [
  [/^\s*%PDF-/, `This is a PDF, which cannot be read here. ${PASTE_INSTEAD}`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif))/s, PICTURE],
  [/^(II\*\0|MM\0\*|BM.{4}\0{4}|\s*(<\?xml[^>]*>\s*)?<svg)/s, PICTURE],
  [
    /^\xd0\xcf.\xe0/,
    'This is an old Word or Excel file (.doc, .xls), or one with a password. Save it as .docx or .xlsx with no password, or copy the list and paste it instead.',
  ],
  [/^\{\\rtf/, `This is a Rich Text file (.rtf), which cannot be read here. ${PASTE_INSTEAD}`],
];

const oneSheet = (blocks: Block[]): Sheet[] => [{ name: '', isHidden: false, blocks }];

/** Undefined if the bytes are no text. The library is large, so only a text file waits for it. */
async function decode(bytes: Uint8Array): Promise<string | undefined> {
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_FILE_BYTES });
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1.
  return encoding
    ? new TextDecoder(encoding.replace('16-', '16')).decode(bytes, { stream: true })
    : undefined;
}

async function officeSheets(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  const parts = unzipParts(bytes);
  if (parts.has('xl/workbook.xml')) return workbookSheets(parts);
  if ([...parts.keys()].some((path) => path.startsWith('word/'))) return documentBlocks(parts).then(oneSheet);
  if (/\.(apkg|colpkg)$/i.test(name))
    throw new ListRefusal('This is a packed Anki deck. In Anki, export it as “Notes in Plain Text” instead.');
  const kind = /\.(od[tsp]|pages|numbers|key|pptx|xlsb|zip)$/i.exec(name)?.[0];
  throw new ListRefusal(kind ? `A ${kind} file cannot be read here. ${PASTE_INSTEAD}` : DAMAGED);
}

/** Text, CSV, Markdown, HTML, JSON, Word or Excel. */
export async function readFileBlocks(bytes: Uint8Array, name: string): Promise<Sheet[]> {
  if (bytes.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const unreadable = UNREADABLE.find(([signature]) => signature.test(start));
  if (unreadable) throw new ListRefusal(unreadable[1]);
  if (/\.g(doc|sheet|slides)$/i.test(name))
    throw new ListRefusal(`This is only a shortcut to a file in Google Drive. ${PASTE_INSTEAD}`);
  try {
    if (start.startsWith('PK\x03\x04')) return await officeSheets(bytes, name);
    const text = await decode(bytes);
    if (text !== undefined) return oneSheet(textBlocks(text, name));
    throw new ListRefusal(`This is not a text, Word or Excel file that can be read here. ${PASTE_INSTEAD}`);
  } catch (error) {
    throw error instanceof ListRefusal ? error : new ListRefusal(DAMAGED);
  }
}

/** Takes the clipboard's HTML where it has any, so that a copied table stays a table. */
export function readPastedBlocks(text: string, html = ''): Sheet[] {
  if (text.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  const blocks = html.length > MAX_FILE_BYTES ? [] : htmlBlocks(html);
  return oneSheet(blocks.length > 0 ? blocks : textBlocks(text));
}
