import { areExamples, exampleShare, parseWords, showsRoot } from './example-words';
import { agrees, isWord } from './knowledge';
import { isEtymology, withoutOrigins } from './labels';

/** Between a root and its meaning, or a meaning and its examples: a tab, dash, colon, arrow or row of dots. */
export const SEPARATOR =
  /\t|\s?(?:<?[-=]{1,2}>+|<>|[←-⇿➔-➾⟵-⟿⬅⭠-⭢🡐-🢇=|–—≈\p{Co}]|--+|>>+|\.{3,})|\s[-~>»•·\p{So}]\s|:|\s{2}/u;
const LEAD_IN = /\s(?:like(?: in)?|as|(?:and )?(?:is |as )?(?:found|seen|used|appears) in(?: words like)?)\s/;
const BREAKS = new RegExp(`${SEPARATOR.source}|[\\n;([-]|\\.\\s|${LEAD_IN.source}`, 'gu');
const EXAMPLES_LABEL =
  /(?:^|[\s(;,[])(?:(?:for )?(?:examples?|sample)(?: words?|\(s\))?\s?[-–—:=,]|for example|(?:key |related )?words?:|e\.\s?g\b\.?[:,]?|(?:eg|ex)[.:]|as in\b:?|such as\b)/i;

export const piecesOf = (text: string): string[] =>
  text.split(SEPARATOR).flatMap((piece) => piece.trim() || []);

/** A meaning without the quotation marks, origin and stray punctuation around it. */
export function tidyMeaning(text: string): string {
  let meaning = withoutOrigins(text)
    .toLowerCase()
    .trim()
    .replace(/([,;]?)\n+/g, (_, mark) => `${mark || ','} `)
    .replace(/\s+/g, ' ')
    .replace(/^(from )?(the )?(greek|latin) (word |root )?\S+ (meaning|which means) /, '')
    .replace(/^(from )?(the )?(greek|latin)( root| word)?( for| meaning|[,:;])? |[,;]? (greek|latin)$/, '')
    .replace(/^\s?(meanings?|means|definition|def)\b[.:]? ?[-–=]?/, '')
    .replace(/^[\s:,;?–—•→]+|^([-=]|\d+[.)])\s|["“”]/g, '');
  while (/[\s,;:.(–—-]/.test(meaning.slice(-1))) meaning = meaning.slice(0, -1);
  return meaning.replace(/^\(([^()]*)\)$/, '$1').replace(/(^|\s)['‘]([^'’]*)['’](?!\p{L})/gu, '$1$2');
}

/** How sure a break must be to end a meaning: a mark or label, a comma, or a mere space. */
type Cut = 'mark' | 'comma' | 'space';
type Explanation = { meaning: string; words: string[] };

/** Where the examples begin: after a label, or else at the first break that words of the root follow. */
function examplesAt(text: string, forms: string[], cut: Cut): [end: number, start: number] | undefined {
  const label = EXAMPLES_LABEL.exec(text);
  // In "verb – word: verbal" the label is the meaning.
  if (label && !agrees(forms, label[0])) return [label.index, label.index + label[0].length];
  if (!showsRoot(text, forms)) return undefined;
  for (const { 0: mark, index } of [...text.slice(0, 200).matchAll(BREAKS)].slice(0, 8)) {
    const start = index + (/[([]/.test(mark) ? 0 : mark.length);
    const after = text.slice(start).trimStart();
    const next = after.split(/[\n;(]|\s{2}/).find(Boolean) ?? '';
    // In "to do; to make factory" the meaning runs on past the break.
    const runsOn = cut === 'space' && !showsRoot(next.split(' ')[0]!, forms) && /^\S+[^,] /.test(next);
    if (index > 0 && !runsOn && exampleShare(next, forms) >= 0.3) return [index, start];
  }
  // With only commas to go by, one such word is not enough: "shape, formation" must stay whole.
  for (const { 0: token, index } of cut === 'mark' ? [] : text.slice(0, 200).matchAll(/[^\s,]+/g)) {
    const tail = text.slice(index);
    const isList = (cut === 'space' && text[index - 2] !== ',') || /[\s,]\p{L}/u.test(tail);
    const isExample = exampleShare(token, forms) > 0 || (cut === 'space' && forms.includes(token));
    const leadsExamples = exampleShare(tail, forms) > 0.5 || (cut === 'space' && isWord(token));
    if (index > 0 && isList && isExample && leadsExamples) return [index, index];
  }
  return undefined;
}

/** Parts what follows a root into its meaning and its examples. */
export function splitMeaning(text: string, forms: string[], cut: Cut = 'comma'): Explanation {
  const all = piecesOf(text);
  const isLabel = (piece: string): boolean => isEtymology(piece) || /^meaning$/i.test(piece);
  const pieces = all.length > 1 ? all.filter((piece) => !isLabel(piece)) : all;
  const rest = pieces.length < all.length ? pieces.join(' – ') : text.trim();
  const [first = '', second = ''] = pieces;
  const mayBeExamples = exampleShare(first, forms) === 1 && !/[(\n]/.test(first);
  if (mayBeExamples && (areExamples(first, forms) || agrees(forms, second))) {
    const words = parseWords(first, forms);
    if (second && exampleShare(second, forms) === 0) return { meaning: tidyMeaning(second), words };
    if (!second && (words.length > 1 || isWord(words[0] ?? ''))) return { meaning: '', words };
  }
  const at = examplesAt(rest, forms, cut);
  if (at) return { meaning: tidyMeaning(rest.slice(0, at[0])), words: parseWords(rest.slice(at[1]), forms) };
  // A third piece holds examples even when none of them shows the root.
  const isWordList = /^[\p{L}-]+(,\s?[\p{L}-]+)*$/u.test(second);
  const isSlipOfTheHand = /\S\s{2}\S|\.{3}/.test(rest);
  if (cut !== 'mark' && isWordList && !isSlipOfTheHand)
    return { meaning: tidyMeaning(first), words: parseWords(pieces.slice(1).join(), forms) };
  return { meaning: tidyMeaning(rest), words: [] };
}
