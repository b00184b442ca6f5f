import { exampleShare, parseWords, showsRoot } from './example-words';
import { isEtymology } from './labels';

export const SEPARATOR = /\t|\s?(?:-{1,2}>|=>|[→⇒➔➜=|–—\uf0e0\uf0e8]|--+|\.{3,})|\s[-~>]\s|:|\s{2}/;
const BREAKS = new RegExp(`${SEPARATOR.source}|[\\n;([-]|\\.\\s|\\slike\\s`, 'g');
const EXAMPLES_LABEL =
  /(?:^|[\s(;,[])(?:(?:for )?(?:examples?|sample)(?: words?|\(s\))?\s?[-–—:=,]|for example|(?:key |related )?words?:|e\.\s?g\b\.?[:,]?|(?:eg|ex)[.:]|as in\b:?|such as\b)/i;

/** A meaning without the quotation marks, origin and stray punctuation around it. */
export function tidyMeaning(text: string): string {
  const parts = text
    .toLowerCase()
    .split('\n')
    .map((part) => part.replace(/\s+/g, ' ').trim());
  let meaning = parts
    .filter(Boolean)
    .reduce((all, part) => (all && !/[,;]$/.test(all) ? `${all}, ${part}` : `${all} ${part}`.trim()), '')
    .replace(/ ?[([][^()[\]]*[)\]]/g, (aside) => (isEtymology(aside) ? '' : aside))
    .replace(/^(from )?(the )?(greek|latin)( root| word)?( for| meaning|[,:;]) |[,;] (greek|latin)$/, '')
    .replace(/^\s?(meanings?|means|definition|def)\b[.:]? ?[-–=]?/, '')
    .replace(/^[\s:,;–—]+|^[-=]\s|["“”]/g, '');
  while (/[\s,;:.(–—-]/.test(meaning.slice(-1))) meaning = meaning.slice(0, -1);
  return meaning.replace(/^\(([^()]*)\)$|^['‘]([^']*)['’]$/, '$1$2');
}

/** Where the examples begin: after a label, or else at the first break that words of the root follow. */
function examplesAt(
  text: string,
  forms: string[],
  unbroken: boolean,
): [end: number, start: number] | undefined {
  const label = EXAMPLES_LABEL.exec(text);
  if (label) return [label.index, label.index + label[0].length];
  if (!showsRoot(text, forms)) return undefined;
  for (const found of [...text.slice(0, 200).matchAll(BREAKS)].slice(0, 8)) {
    const start = found.index + (/[([]/.test(found[0]) ? 0 : found[0].length);
    const next =
      text
        .slice(start)
        .trimStart()
        .split(/[\n;(]/)
        .find(Boolean) ?? '';
    if (found.index > 0 && exampleShare(next, forms) >= 0.3) return [found.index, start];
  }
  // With only commas or spaces to go by, a meaning such as "shape, formation" must stay whole.
  for (const token of text.slice(0, 200).matchAll(/[^\s,]+/g)) {
    if (token.index === 0 || !showsRoot(token[0], forms)) continue;
    const tail = text.slice(token.index);
    const isList = unbroken || /[\s,]\p{L}/u.test(tail);
    if (isList && exampleShare(tail, forms) > 0.5) return [token.index, token.index];
  }
  return undefined;
}

/** Parts what follows a root into its meaning and its examples. `unbroken` text has lost its column breaks. */
export function splitMeaning(
  text: string,
  forms: string[],
  unbroken = false,
): { meaning: string; words: string[] } {
  if (/^[a-z]*$/.test(text)) return { meaning: text, words: [] };
  const pieces = text
    .split(SEPARATOR)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const rest =
    pieces.length > 1 && pieces.some(isEtymology)
      ? pieces.filter((piece) => !isEtymology(piece)).join(' – ')
      : text.trim();
  const [first = '', second] = rest.split(SEPARATOR).filter((piece) => piece.trim());
  if (
    exampleShare(first, forms) === 1 &&
    !parseWords(first, forms).some((word) => word.length < 4) &&
    /\p{L}[\s,;]+\p{L}/u.test(first) &&
    !second
  ) {
    return { meaning: '', words: parseWords(rest, forms) };
  }
  const found = examplesAt(rest, forms, unbroken);
  if (found) {
    const examples = rest.slice(found[1]).replace(/^([^(]*)\)\.?$/, '$1');
    return { meaning: tidyMeaning(rest.slice(0, found[0])), words: parseWords(examples, forms) };
  }
  // A third part holds examples even when none of them shows the root.
  if (second && /^\s*[\p{L}-]+(,\s?[\p{L}-]+)*\s*$/u.test(second) && !/\s{2}|\.{3}/.test(rest)) {
    return {
      meaning: tidyMeaning(first),
      words: parseWords(rest.slice(rest.indexOf(first) + first.length), forms),
    };
  }
  return { meaning: tidyMeaning(rest), words: [] };
}
