import { decodeEntities, plainCharacters } from './markup';

/** Text that Word keeps but does not show, and settings that hold tab stops. */
const UNSEEN = new Set(['w:del', 'w:moveFrom', 'w:instrText', 'w:tabs', 'mc:Fallback']);

/** A Word document as text: a line for each paragraph or table row, with a tab between cells. */
export function documentText(xml: string): string {
  const pieces: string[] = [];
  let unseenDepth = 0;
  let cellDepth = 0;
  for (const [, closing, tag = '', rest = '', text = ''] of xml.matchAll(
    /<(\/?)([\w:]+)(\s[^<>]*|\/)?>([^<]*)/g,
  )) {
    const isEmpty = rest.endsWith('/');
    const step = isEmpty ? 0 : closing ? -1 : 1;
    if (UNSEEN.has(tag)) unseenDepth += step;
    if (unseenDepth > 0) continue;
    if (tag === 'w:tc') cellDepth += step;
    const lineBreak = cellDepth > 0 ? '<br>' : '\n';
    if (tag === 'w:t' && step > 0) pieces.push(decodeEntities(text));
    else if (tag === 'w:noBreakHyphen') pieces.push('-');
    else if (tag === 'w:sym') pieces.push(' → ');
    else if (tag === 'w:tab' && !closing) pieces.push(cellDepth > 0 ? '  ' : '\t');
    else if (tag === 'w:ilvl' && cellDepth === 0) pieces.push(/"0"/.test(rest) ? '• ' : '  ◦ ');
    else if (tag === 'w:br' || tag === 'w:cr' || (tag === 'w:p' && step <= 0)) pieces.push(lineBreak);
    else if (tag === 'w:tc' && closing) pieces.push('\t');
    else if (tag === 'w:tr' && closing) pieces.push('\n');
  }
  return plainCharacters(pieces.join('').replaceAll('<br>\t', '\t'));
}
