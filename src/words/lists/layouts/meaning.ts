// Where a meaning ends and its examples begin. Every break is tried, and the bank chooses.
import { exampleShare, isExample, parseWords, showsRoot } from './example-words';
import { agrees, isWord } from './knowledge';
import { isEtymology, isRemark, tokensOf, withoutOrigins } from './labels';

/** Between a root and its meaning, or a meaning and its examples: a tab, dash, colon, arrow or row of dots. */
export const SEPARATOR =
  /\t|\s?(?:<?[-=]{1,2}>+|<>|[←-⇿➔-➾⟵-⟿⬅⭠-⭢🡐-🢇=|–—≈\p{Co}]|--+|>>+|(?:\. ?){3,}|\b\.\.\b)|\s[-~>»•·\p{So}]\s|:|\s{2}/u;
const SEPARATORS = new RegExp(SEPARATOR, 'gu');
/** Whatever leads up to a meaning: "is a Latin prefix that means", "Combining form for". */
export const MEANS =
  /^(?:(?:is|this|comes|from|an?|the|greek|latin|root|stem|prefix|suffix|combining|word|part|which|that)[ ,]+)*(?:(?:greek|latin|root|stem|fix|prefix|suffix|form|word) for|(?:greek|latin) \S+ mean(?:s|ing)|means?|meanings?|refers? to|def(?:inition)?(?=[.:]))\b[.:]?/i;
const LABEL =
  /(?:^|[\s(;,[])(?:(?:for )?(?:examples?|sample)(?: words?|\(s\))?\s?[-–—:=,]|for example|(?:key |related )?words:|e\.\s?g\b\.?[:,]?|(?:eg|ex)[.:)]|as in\b:?|such as\b)/gi;
const LEAD_IN =
  /\s(?:(?:and |is |as )*(?:like|as|found|seen|used|appears)(?: in)?(?: (?:the )?words?)?(?: like| such as)?)\s/g;
const WORD_LIST = /^\s*[\p{L}-]+(,\s?[\p{L}-]+)*\s*($|[|–\t])/u;

/** What parted the root from this text, and so how slight a break may end its meaning. */
export type Cut = 'mark' | 'comma' | 'space';
export type Explanation = { meaning: string; words: string[]; fit: number };

export const piecesOf = (text: string): string[] =>
  text.split(SEPARATOR).flatMap((piece) => piece.trim() || []);

/** A meaning without the quotation marks, origin and stray punctuation around it. */
export function tidyMeaning(text: string): string {
  let meaning = withoutOrigins(text.slice(0, 1000), isRemark)
    .toLowerCase()
    .trim()
    .replace(/([,;]?)\n+/g, (_, mark) => `${mark || ','} `)
    .replace(/\s+/g, ' ')
    .replace(MEANS, (lead, _at, whole) => (lead === whole || whole[lead.length] === ',' ? lead : ''))
    .replace(
      /^(from )?(the )?(greek|latin)( root| word| \S+(re|[ou]s|um)(?=, ))?[,:;]? |[,;]? (greek|latin)$|^is /,
      '',
    )
    .replace(/^[\s:,;?–—•→_]+(- )?|^\s?([-=]|\d+[.)])\s|^-(?=\p{L})|["“”]/gu, '');
  while (/[\s,;:.!(_–—\p{So}-]/u.test(meaning.slice(-1))) meaning = meaning.slice(0, -1);
  return meaning.replace(/^\(([^()]*)\)$/, '$1').replace(/(^|\s)['‘]([^'’]*)['’](?!\p{L})/gu, '$1$2');
}

function meaningFit(meaning: string, forms: string[]): number {
  const isBroken = SEPARATOR.test(meaning.replace('...', '')) || /\([^)]*$/.test(meaning);
  const holdsExample = tokensOf(meaning).some((token) => isExample(token, forms));
  return 3 * Number(agrees(forms, meaning)) - 2 * Number(isBroken) - 2 * Number(holdsExample);
}

function wordsFit(text: string, forms: string[]): number {
  const [next = ''] = /[^\n;(\s](?:[^\n;(\s]|\s(?!\s)){0,200}/.exec(text) ?? [];
  const share = exampleShare(next, forms);
  if (!showsRoot(next.split(' ')[0]!, forms)) return share < 0.3 ? -3 : share;
  if (share < 0.3 && !isWord(tokensOf(next)[0] ?? '')) return -3;
  return share > 0.5 && tokensOf(text).filter((token) => showsRoot(token, forms)).length > 1 ? 2 : 1;
}

/** Each kind of break, how strongly it parts, and what may follow it that does not show the root. */
function breaksFor(cut: Cut): [pattern: RegExp, strength: number, anyWords?: RegExp][] {
  // "Shape, formation" is one meaning: after a mere comma it takes two examples.
  const slight = cut === 'mark' ? -Infinity : -3.5;
  return [
    [LEAD_IN, 1.2],
    [LABEL, 1.1, /./],
    [/\t|\s?[-=]+>|\s-+\s|[–—|=:→]/g, 1, cut === 'mark' ? undefined : WORD_LIST],
    [SEPARATORS, 1],
    [/[\n;]|\.\s|(?=[([])|-(?=\p{Ll})/gu, 0],
    [/,/g, slight],
    [/\b\s/g, cut === 'space' ? 0 : slight],
  ];
}

/** Parts what follows a root into its meaning and its examples. */
export function splitMeaning(written: string, forms: string[], cut: Cut = 'comma'): Explanation {
  const all = piecesOf(written);
  const pieces = all.filter((piece) => all.length < 2 || !(isEtymology(piece) || /^meaning$/i.test(piece)));
  const text = withoutOrigins(pieces.length < all.length ? pieces.join(' – ') : written).trim();
  let best = { meaning: '', examples: '', fit: -Infinity };
  function weigh(said: string, examples: string, evidence: number): void {
    if (evidence + 3 <= best.fit) return;
    const meaning = tidyMeaning(said);
    const fit = meaningFit(meaning, forms) + evidence;
    if (fit > best.fit) best = { meaning, examples, fit };
  }
  weigh(text, '', 0);
  const [first = '', second = ''] = pieces;
  if (exampleShare(first, forms) === 1 && !/[(\n]/.test(first)) {
    const bankWords = tokensOf(first.toLowerCase()).filter(isWord).length;
    const isList = first.includes(',') || (first.includes(' ') ? cut !== 'space' : bankWords > 0);
    if (second ? exampleShare(second, forms) === 0 : isList) weigh(second, first, bankWords > 1 ? 4.5 : 1.5);
  }
  const isShown = showsRoot(text.slice(0, 400), forms);
  for (const [pattern, strength, anyWords] of breaksFor(cut)) {
    for (const { 0: mark, index } of [...text.slice(0, 160).matchAll(pattern)].slice(0, 10)) {
      const after = text.slice(index + mark.length);
      const fit = Math.max(
        isShown ? wordsFit(after.slice(0, 200), forms) : -3,
        anyWords?.test(after) ? 0 : -3,
      );
      if (fit > -3 && (index > 0 || pattern === LABEL)) weigh(text.slice(0, index), after, fit + strength);
    }
  }
  return { meaning: best.meaning, words: parseWords(best.examples, forms), fit: best.fit };
}
