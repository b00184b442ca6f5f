// Where a meaning ends and its examples begin. Every break is tried, and the bank chooses.
import { exampleShare, isExample, parseWords, showsRoot } from './example-words';
import { agrees, isWord } from './knowledge';
import { isEtymology, tokensOf, withoutOrigins } from './labels';

/** Between a root and its meaning, or a meaning and its examples: a tab, dash, colon, arrow or row of dots. */
export const SEPARATOR =
  /\t|\s?(?:<?[-=]{1,2}>+|<>|[←-⇿➔-➾⟵-⟿⬅⭠-⭢🡐-🢇=|–—≈\p{Co}]|--+|>>+|\.{3,})|\s[-~>»•·\p{So}]\s|:|\s{2}/u;
/** Whatever leads up to a meaning: "is a Latin prefix that means", "Combining form for". */
export const MEANS =
  /^(?:(?:is|comes|from|an?|the|greek|latin|root|stem|prefix|suffix|combining|word|part|which|that)[ ,]+)*(?:(?:greek|latin|root|stem|fix|prefix|suffix|form|word) for|(?:greek|latin) \S+ mean(?:s|ing)|means?|meanings?|refers? to|def(?:inition)?(?=[.:]))\b[.:]?/i;
/** And to examples. */
const LEAD_IN =
  /(?:^|[\s(;,[])(?:(?:for )?(?:examples?|sample)(?: words?|\(s\))?|(?:key |related )?words(?=:)|e\.\s?g|eg|ex(?=[.:])|(?:such |as |and |is )*(?:as|like|found|seen|used|appears)(?: in)?(?: (?:the )?words?(?: like)?)?(?= $))[\s.:,=–—-]*$/i;
const BREAK = new RegExp(`(${SEPARATOR.source})\\s*|[\\n;,-]\\s*|\\.\\s+|\\s*[([]|\\s`, 'gu');
const WORD_LIST = /^[\p{L}-]+(,\s?[\p{L}-]+)*\s*($|[|–\t])/u;

/** What parted the root from this text, and so how slight a break may end its meaning. */
export type Cut = 'mark' | 'comma' | 'space';
export type Explanation = { meaning: string; words: string[]; fit: number };

export const piecesOf = (text: string): string[] =>
  text.split(SEPARATOR).flatMap((piece) => piece.trim() || []);

/** A meaning without the quotation marks, origin and stray punctuation around it. */
export function tidyMeaning(text: string): string {
  let meaning = withoutOrigins(text.slice(0, 1000))
    .toLowerCase()
    .trim()
    .replace(/([,;]?)\n+/g, (_, mark) => `${mark || ','} `)
    .replace(/\s+/g, ' ')
    .replace(MEANS, (lead, _at, whole) => (lead === whole || whole[lead.length] === ',' ? lead : ''))
    .replace(/^(from )?(the )?(greek|latin)( root| word)?[,:;]? |[,;]? (greek|latin)$/, '')
    .replace(/^[\s:,;?–—•→_]+(- )?|^\s?([-=]|\d+[.)])\s|["“”]/g, '');
  while (/[\s,;:.(–—-]/.test(meaning.slice(-1))) meaning = meaning.slice(0, -1);
  return meaning.replace(/^\(([^()]*)\)$/, '$1').replace(/(^|\s)['‘]([^'’]*)['’](?!\p{L})/gu, '$1$2');
}

function meaningFit(meaning: string, forms: string[]): number {
  const isBroken = SEPARATOR.test(meaning.replace('...', '')) || /\([^)]*$/.test(meaning);
  const holdsExample = tokensOf(meaning).some((token) => isExample(token, forms));
  return 3 * Number(agrees(forms, meaning)) - 2 * Number(isBroken) - 2 * Number(holdsExample);
}

function wordsFit(text: string, forms: string[]): number {
  const next =
    text
      .slice(0, 200)
      .split(/[\n;(]|\s{2}/)
      .find(Boolean) ?? '';
  const share = exampleShare(next, forms);
  if (share < 0.3 && !isWord(tokensOf(next)[0] ?? '')) return -3;
  if (!showsRoot(next.split(' ')[0]!, forms)) return share < 0.3 ? -3 : share;
  return tokensOf(text).filter((token) => showsRoot(token, forms)).length > 1 && share > 0.5 ? 2 : 1;
}

/** Parts what follows a root into its meaning and its examples. */
export function splitMeaning(written: string, forms: string[], cut: Cut = 'comma'): Explanation {
  const all = piecesOf(written);
  const pieces = all.filter((piece) => all.length < 2 || !(isEtymology(piece) || /^meaning$/i.test(piece)));
  const text = withoutOrigins(pieces.length < all.length ? pieces.join(' – ') : written).trim();
  let best = { meaning: tidyMeaning(text), examples: '', fit: meaningFit(tidyMeaning(text), forms) };
  function weigh(said: string, examples: string, evidence: number): void {
    const meaning = evidence > -3 ? tidyMeaning(said) : undefined;
    const fit = meaning === undefined ? -Infinity : meaningFit(meaning, forms) + evidence;
    if (fit > best.fit) best = { meaning: meaning ?? '', examples, fit };
  }
  const [first = '', second = ''] = pieces;
  if (exampleShare(first, forms) === 1 && !/[(\n]/.test(first)) {
    const evidence = tokensOf(first.toLowerCase()).filter(isWord).length > 1 ? 4 : 1;
    if (second && exampleShare(second, forms) === 0) weigh(second, first, evidence + 0.5);
    const isList =
      first.includes(',') ||
      tokensOf(first.toLowerCase()).every(isWord) ||
      (first.includes(' ') && cut !== 'space');
    if (!second && isList) weigh('', first, evidence);
  }
  for (const { 0: mark, 1: separator, index } of text.slice(0, 160).matchAll(BREAK)) {
    const end = index + mark.length - Number(/[([]/.test(mark));
    const [before, after] = [text.slice(0, end), text.slice(end)];
    const leadIn = LEAD_IN.exec(before);
    const isMarked =
      separator &&
      cut !== 'mark' &&
      WORD_LIST.test(after) &&
      !/^\s+$|\.{3}/.test(separator.replace('\t', '|'));
    // "Shape, formation" is one meaning: after a mere comma it takes two examples.
    const isSlight =
      mark.startsWith(',') || (mark === ' ' && cut !== 'space') || (mark === '-' && /^\p{Lu}/u.test(after));
    if (
      leadIn &&
      (leadIn.index > 0 || /[.:]/.test(leadIn[0])) &&
      !/^(in|the|words?|like)\b|^[(]?s\)/i.test(after)
    )
      weigh(
        before.slice(0, leadIn.index),
        after,
        Math.max(wordsFit(after, forms), /[.:]|such|as in/.test(leadIn[0]) ? 0 : -4) + 1.1,
      );
    else if (index > 0 && !(isSlight && cut === 'mark'))
      weigh(
        text.slice(0, index),
        after,
        Math.max(wordsFit(after, forms), isMarked ? 0 : -3) + (isSlight ? -3.5 : Number(!!separator)),
      );
  }
  return { meaning: best.meaning, words: parseWords(best.examples, forms), fit: best.fit };
}
