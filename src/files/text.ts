import { marked } from 'marked';
import Papa from 'papaparse/papaparse.min.js';
import { ListRefusal, MAX_CELLS, MAX_LINES, TOO_LONG } from './refusal';
import { type Block, plainCharacters } from './blocks';
import { htmlBlocks } from './html';
import { jsonBlocks } from './json';

const JSON_START = /^\s*(\{\s*["“'}]|\[\s*[{["“\]])/;
const HTML_START =
  /^<(!--|(!doctype|html|head|meta|style|body|main|section|article|table|[uod]l|h\d|(div|p)(?!.*\t))\b)/i;
const MARKDOWN = /^#{1,6} \S|^```|\*\*\p{L}|^[-*+] [*_`]\p{L}|^\|? ?:?-+:? ?\|[-:| ]+$|<table\b/mu;
/** The settings at the top of a web page's source. */
const FRONT_MATTER = /^---\n(?=(.+\n){0,20}(title|layout|date|tags|description):)(.+\n){1,30}?---$(?=\n)/my;
const INLINE_HTML = /<\/?(b|i|u|a|p|br|div|em|strong|span|font|img|li)\b[^<>]{0,2000}>|&#?\w{2,8};/i;
/** The parsers slow down sharply past these lengths, which no list needs. */
const MOST_MARKDOWN = 400_000;
const LONGEST_PARSED_LINE = 20_000;
const DEEPLY_NESTED = /^(> ?|[-*+] |\d\. ){50}/;

/** Flash cards carry HTML inside their cells. */
function withoutHtml(text: string): string {
  if (!INLINE_HTML.test(text)) return text;
  return htmlBlocks(text.replaceAll('\n', '<br>'))
    .flatMap((block) => (block.kind === 'table' ? block.rows.flatMap(({ cells }) => cells) : block.text))
    .join('\n');
}

function markdownBlocks(text: string): Block[] {
  let line = 1;
  return marked.lexer(text, { gfm: true, breaks: true }).flatMap((token) => {
    const start = line;
    line += token.raw.split('\n').length - 1;
    return htmlBlocks(marked.parser([token]), start + Number(token.type === 'table'));
  });
}

/** A program puts no space after a delimiter; a person does, and her lines are left whole. */
function delimiterOf(lines: string[], name: string): string | undefined {
  const isExport = /\.[ct]sv$/i.test(name);
  const sample = lines.slice(0, 2000).map((line) => line.slice(0, 500));
  const counts = ['\t', ';', ','].map((mark) => {
    // The colon of a time, as in a form's first column, parts no root from its meaning.
    const first = new RegExp(
      `(^([^${mark}"=:–—\t(]|:\\d|\\([^()]*\\))*|")${mark}${isExport ? '' : '(\\S| ")'}`,
    );
    return sample.filter((line) => (mark === '\t' ? line.includes(mark) : first.test(line))).length;
  });
  const most = Math.max(...counts);
  if (most > sample.length / 4) return '\t;,'[counts.indexOf(most)];
  return counts[0] ? '\t' : undefined;
}

function delimitedBlocks(lines: string[], numbers: number[], delimiter: string): Block[] {
  const opening = new RegExp(`(^|${delimiter})"`, 'm');
  const quotedCell = new RegExp(`${opening.source}[^"]*(?:""[^"]*)*" *(?=${delimiter}|$)`, 'gm');
  const parse = (text: string): string[][] | undefined => {
    const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
    // The parser's time and memory run away on quotation marks that never close.
    if (opening.test(tight.replace(quotedCell, '$1'))) return undefined;
    return Papa.parse(tight, { delimiter, newline: '\n' }).data;
  };
  const isLong = (line: string): boolean => line.length > LONGEST_PARSED_LINE;
  const whole = lines.join('\n');
  if (whole.split(delimiter, MAX_CELLS + 1).length > MAX_CELLS) throw new ListRefusal(TOO_LONG);
  // A stray quotation mark costs only its own line its quoting.
  const records =
    (lines.some(isLong) ? undefined : parse(whole)) ??
    lines.map((line) => (line.includes('"') && !isLong(line) && parse(line)?.[0]) || line.split(delimiter));
  // Anki's "#tags column:3" and its like name columns that are no part of a card.
  const settings = whole.slice(0, 500).matchAll(/^#(?:tags|deck|notetype|guid) column:(\d+)/gm);
  const unwanted = [...settings].map((setting) => Number(setting[1]) - 1);
  const hasHtml = INLINE_HTML.test(whole);
  const blocks: Block[] = [];
  let index = 0;
  for (const record of records) {
    const line = numbers[index] ?? 0;
    index += record.join('').split('\n').length;
    const isWhole = record.length < 2 || unwanted.length === 0;
    const wanted = isWhole ? record : record.filter((_, column) => !unwanted.includes(column));
    const cells = hasHtml ? wanted.map(withoutHtml) : wanted;
    const last = blocks.at(-1);
    if (!cells.some((cell) => cell.trim())) continue;
    if (cells.length < 2) blocks.push({ kind: 'line', line, text: cells.join('') });
    else if (last?.kind === 'table') last.rows.push({ line, cells });
    else blocks.push({ kind: 'table', delimiter, rows: [{ line, cells }] });
  }
  return blocks;
}

/** Typed, pasted or decoded text: JSON, HTML, Markdown, delimited rows or plain lines. */
export function textBlocks(typed: string, name = ''): Block[] {
  const text = plainCharacters(typed).replace(FRONT_MATTER, (settings) => settings.replace(/.+/g, ''));
  const json = [text, text.split(/^```\w*/m, 2)[1] ?? ''].find((part) => JSON_START.test(part.trimStart()));
  if (json) return jsonBlocks(json);
  if (HTML_START.test(text.trimStart().slice(0, 2000))) return htmlBlocks(text);

  const lines: string[] = [];
  const numbers: number[] = [];
  const hasNumberColumn = /^(#|no\.?|number)\t/im.test(text);
  let number = 1;
  for (const { 1: gap = '', 2: line = '' } of text.matchAll(/(\n*)([^\n]*)/g)) {
    number += gap.length;
    // Excel's "sep=;" is a setting.
    if (!line.trim() || /^"?sep=.?"?[,;\t]*$/i.test(line)) continue;
    // The tab after a bullet or a number parts no cells, unless the numbers have a heading.
    lines.push(hasNumberColumn ? line : line.replace(/^(\s*(?:[^\p{L}\d\s#"]|\w{1,3}[.)]|o))\t/u, '$1 '));
    if (numbers.push(number) > MAX_LINES) throw new ListRefusal(TOO_LONG);
  }
  const delimiter = delimiterOf(lines, name);
  const isMarkdown = /\.md$/i.test(name) || (MARKDOWN.test(text) && !/\.[ct]sv$/i.test(name));
  const isParsable = (line: string): boolean =>
    line.length < LONGEST_PARSED_LINE && !DEEPLY_NESTED.test(line);
  if (isMarkdown && text.length <= MOST_MARKDOWN && lines.every(isParsable)) return markdownBlocks(text);
  if (delimiter) return delimitedBlocks(lines, numbers, delimiter);
  return lines.map((line, index) => ({ kind: 'line', line: numbers[index] ?? 0, text: withoutHtml(line) }));
}
