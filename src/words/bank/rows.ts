/** Stops the build, naming the file, the line and the problem. */
export type Fail = (problem: string) => never;

export interface Row {
  cells: string[];
  fail: Fail;
}

/** A spreadsheet may save a cell in quotes. */
function unquoted(cell: string): string {
  return cell.replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"')).trim();
}

/** The lines of one of the bank's files, without its comments. */
export function rowsOf(file: string, text: string): Row[] {
  return text.split(/\r?\n/).flatMap((line, index) => {
    const cells = line.split('\t').map((cell) => unquoted(cell.trim()));
    if (!cells.some(Boolean) || cells[0]?.startsWith('#')) return [];
    const fail: Fail = (problem) => {
      throw new Error(`${file}, line ${index + 1} (${cells[0]}): ${problem}.`);
    };
    return [{ cells, fail }];
  });
}

export function listIn(cell = ''): string[] {
  return cell.split(/[\s,]+/).filter(Boolean);
}

export function phrasesIn(cell = ''): string[] {
  return cell.split(/\s*;\s*/).filter(Boolean);
}
