import { plainCharacters } from './markup';
import { attribute, tagsOf } from './xml';

/** Deleted text, tab stops, and the second copy that Word keeps of each text box. */
const UNSEEN = ['del', 'moveFrom', 'tabs', 'Fallback'];

/** A Word document as text: a line for each paragraph or table row, with a tab between cells. */
export function documentText(xml: string): string {
  const pieces: string[] = [];
  let cellDepth = 0;
  for (const tag of tagsOf(xml, UNSEEN)) {
    const { name, step, text } = tag;
    if (name === 'tc') cellDepth += step;
    const isBreak = name === 'p' ? step <= 0 : (name === 'br' || name === 'cr') && step >= 0;
    if (isBreak) pieces.push(cellDepth > 0 ? '<br>' : '\n');
    else if (step < 0) pieces.push(name === 'tc' ? '\t' : name === 'tr' ? '\n' : '');
    else if (name === 't' && step > 0) pieces.push(text);
    else if (name === 'noBreakHyphen') pieces.push('-');
    else if (name === 'sym') pieces.push(' → ');
    else if (name === 'tab') pieces.push(cellDepth > 0 ? '  ' : '\t');
    else if (name === 'ilvl' && cellDepth === 0) pieces.push(attribute(tag, 'val') === '0' ? '• ' : '  ◦ ');
  }
  return plainCharacters(pieces.join('').replaceAll('<br>\t', '\t').replaceAll('\t\n', '\n'));
}
