import type { Sheet } from '../../files/blocks';

/** A line for each row, at its own line number, with tabs between its cells: what `findTurnIns` reads. */
export function textOfSheets(sheets: Sheet[]): string {
  return sheets
    .map(({ blocks }) => {
      const lines: string[] = [];
      for (const block of blocks) {
        const rows = block.kind === 'table' ? block.rows : [{ line: block.line, cells: [block.text] }];
        for (const { line, cells } of rows)
          lines[Math.max(line - 1, lines.length)] = cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t');
      }
      return lines.join('\n');
    })
    .join('\n');
}
