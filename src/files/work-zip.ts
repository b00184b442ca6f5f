// The zips in which Google Forms and Canvas give a teacher her students' work.
import type { Block, Sheet, TableRow } from './blocks';
import { readFileBlocks } from './read-blocks';
import { ListRefusal, MAX_FILE_BYTES, TOO_LARGE } from './refusal';
import { unzipFiles } from './zip';

/** A Mac's own zips hold a "._" twin of each file. */
const WORK = /(^|\/)(?!\._)[^/]*(\.csv|_text\.html)$/i;
const NO_WORK = 'This zip holds neither a form’s responses nor Canvas’s Text Entry work.';

const textsOf = (block: Block): string[] =>
  block.kind === 'table' ? block.rows.flatMap(({ cells }) => cells) : [block.text];

/** Canvas heads each page "Assignment: Student's Name", and names its file "…_1234_text.html" by her id. */
function canvasCells(path: string, [sheet]: Sheet[]): string[] {
  const [heading = '', ...answer] = sheet?.blocks.flatMap(textsOf) ?? [];
  const id = /_(\d+)_text\.html$/.exec(path)?.[1] ?? '';
  return [heading.split(': ').at(-1) ?? '', id, answer.join(' ')];
}

/** A sheet for each CSV, and one with a row for each of Canvas's pages. */
export async function readWorkZip(bytes: Uint8Array): Promise<Sheet[]> {
  if (bytes.length > MAX_FILE_BYTES) throw new ListRefusal(TOO_LARGE);
  const sheets: Sheet[] = [];
  const rows: TableRow[] = [{ line: 1, cells: ['Name', 'ID', 'Turn-in code'] }];
  for (const [path, file] of unzipFiles(bytes, WORK)) {
    const read = await readFileBlocks(file, path);
    if (/\.csv$/i.test(path)) sheets.push(...read);
    else rows.push({ line: rows.length + 1, cells: canvasCells(path, read) });
  }
  if (rows.length > 1) sheets.push({ name: '', isHidden: false, blocks: [{ kind: 'table', rows }] });
  if (sheets.length === 0) throw new ListRefusal(NO_WORK);
  return sheets;
}
