import { type Handler, Parser } from 'htmlparser2';
import { ListRefusal, MAX_CELLS, MAX_LINES, PASTE_LESS, TOO_LONG } from './refusal';
import { type Block, plainCharacters, type TableRow } from './blocks';

const UNSEEN = /^(script|style|title|nav|svg|template|noscript|del|s)$/;
const BREAKS_LINE =
  /^(br|p|div|li|[uo]l|h\d|hr|pre|blockquote|section|article|caption|summary|header|footer)$/;

/** As deep as a browser goes. The parser's time grows with the square of the depth. */
const MAX_DEPTH = 512;

export function parseMarkup(markup: string, handler: Partial<Handler>, xmlMode = false): void {
  let depth = 0;
  function onopentagname(): void {
    if (++depth > MAX_DEPTH)
      throw new ListRefusal(`This page is nested too deeply to be read. ${PASTE_LESS}`);
  }
  function onclosetag(tag: string, isImplied: boolean): void {
    depth--;
    handler.onclosetag?.(tag, isImplied);
  }
  new Parser({ ...handler, onopentagname, onclosetag }, { xmlMode }).end(markup);
}

/** A web page, a paste or a converted document. A list of definitions is a table with a row for each term. */
export function htmlBlocks(html: string, firstLine = 1): Block[] {
  const blocks: Block[] = [];
  const open = { unseen: 0, list: 0, pre: 0 };
  let line = firstLine;
  let cellCount = 0;
  let text = '';
  let bullet = '';
  let rows: TableRow[] | undefined;
  let rowIndex = -1;
  let span: { across: number; down: number } | undefined;

  function endLine(level = 0): void {
    if (span) return void (text += '\n');
    for (const piece of plainCharacters(text).split('\n')) {
      if (!piece.trim()) continue;
      const placed = { line: line++, text: bullet + piece.trim() };
      blocks.push(level ? { kind: 'heading', level, ...placed } : { kind: 'line', ...placed });
      bullet = '';
      if (line > MAX_LINES) throw new ListRefusal(TOO_LONG);
    }
    text = '';
  }

  function endCell(): void {
    if (!span || !rows) return;
    const pieces = plainCharacters(text).split('\n');
    const cell = pieces.flatMap((piece) => piece.trim() || []).join('\n');
    const above = Math.max(0, rowIndex);
    let column = 0;
    while (rows[above]?.cells[column] !== undefined) column++;
    // A long cell counts as many, in each place that it covers.
    cellCount += span.down * (column + span.across * (1 + cell.length / 20));
    if (cellCount > MAX_CELLS) throw new ListRefusal(TOO_LONG);
    for (let down = 0; down < span.down; down++) {
      const { cells } = (rows[above + down] ??= { line: 0, cells: [] });
      for (let across = 0; across < span.across; across++) cells[column + across] = cell;
    }
    [text, bullet, span] = ['', '', undefined];
  }

  /** A table inside a cell ends the outer one, which only laid out the page. */
  function endTable(): void {
    const whole = (rows ?? [])
      .slice(0, rowIndex + 1)
      .map(({ cells }) => ({ line: line++, cells: Array.from(cells, (cell) => cell ?? '') }))
      .filter(({ cells }) => cells.some(Boolean));
    if (whole.length > 0) blocks.push({ kind: 'table', rows: whole });
    [rows, rowIndex, span] = [undefined, -1, undefined];
    endLine();
  }

  function pass(tag: string, step: 1 | -1): void {
    if (UNSEEN.test(tag)) open.unseen += step;
    if (tag === 'pre') open.pre += step;
    if (tag === 'ul' || tag === 'ol') open.list += step;
    if (tag === 'table' || tag === 'dl') endTable();
    else if (BREAKS_LINE.test(tag)) endLine(step < 0 ? Number(/^h(\d)$/.exec(tag)?.[1] ?? 0) : 0);
  }

  const size = (stated = ''): number => Math.min(200, Math.max(1, parseInt(stated) || 1));
  parseMarkup(html, {
    onopentag(tag, { colspan, rowspan }) {
      pass(tag, 1);
      if (tag === 'li') bullet = `${'  '.repeat(Math.min(4, Math.max(0, open.list - 1)))}• `;
      // Terms that follow one another share a definition.
      const term = tag === 'dt' && rows?.[rowIndex]?.cells.length === 1 && rows[rowIndex]?.cells.pop();
      if (!term && (tag === 'tr' || tag === 'dt')) (rows ??= [])[++rowIndex] ??= { line: 0, cells: [] };
      if (!rows || !/^(t[dh]|d[td])$/.test(tag)) return;
      endLine();
      if (term) text = `${term}\n`;
      span = { across: size(colspan), down: size(rowspan) };
    },
    onclosetag: (tag) => (/^(t[dh]|d[td])$/.test(tag) ? endCell() : pass(tag, -1)),
    ontext(piece) {
      // Tabs within a line are kept, as documents line columns up with them.
      if (!open.unseen)
        text += open.pre ? piece : piece.replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? ' ' : gap));
    },
  });
  endTable();
  return blocks;
}
