// The root that begins a piece of text. Every place where its spellings could end is tried, and the bank chooses.
import type { Mention } from './findings';
import { areKin, kindByHyphens, parseForms, ROOT_MARKS } from './forms';
import { agrees, areOnePart, isEnglish, isKnownPrefix, isPart, isWord } from './knowledge';
import { isSentence, kindByLabel, withoutOrigins } from './labels';
import { MEANS, SEPARATOR, splitMeaning } from './meaning';

const BULLET =
  /^\s*(?:(?:#{1,6}|>|[-–—*+]|o(?=\s)|\[[ x]?\]|\(?(?:[a-z]|[ivx]{2,4})[.)]|\d{1,4}(?:\s[-–])?)\s+|#?\(?\d{1,4}\s?[.):]\)?\s*|[•◦▪■□●○‣·§\p{So}\p{Co}]\s*){0,3}/iu;
const LEAD =
  /^(?:the \w+fixes|(?:the )?(?:greek |latin )?(?:root|prefix|suffix|stem|word part|base(?=: \S+ \())(?:s(?= =))?)(?: word)?(?: of the \w+)?(?: ?#?\d+)?(?::| [-–=])?\s+/i;
const HEAD_END = new RegExp(`\\s?(${SEPARATOR.source})|\\s(?=[("“[])|[,;]\\s?|\\s?-(?=\\p{L})|\\s|$`, 'gu');
/** "(hear) audio" and "as in audio" are set off from what follows them, as if by a dash. */
const ASIDE =
  /^(?:[([]([^()\]]+)[)\]]|["“]([^"”]+)["”]|(?:as in|like(?: in)?(?=.*[-–—:=\t])) (\p{L}+(?:, \p{L}+)*))[\s–—:=,]*(?:-+\s)?/u;

/** Takes off a line's bullet or number. Lines at one level of a list have the same `bullet`. */
export function splitBullet(line: string): { bullet: string; text: string } {
  const bullet = BULLET.exec(line)?.[0] ?? '';
  const kind = /\d/.test(bullet) ? '1' : bullet.trimEnd().replace(/[a-z]+/i, 'a');
  return { bullet: kind || bullet, text: line.slice(bullet.length).trim() };
}

type Weighed = Mention & { fit: number };

export function mentionOf(head: string, rest = '', separator = ''): Weighed | undefined {
  const forms = parseForms(head);
  if (forms.length === 0) return undefined;
  return {
    forms,
    ...splitMeaning(rest, forms, separator === ' ' ? 'space' : 'comma'),
    kind: kindByHyphens(head) ?? kindByLabel(/\(.*\)/.exec(head)?.[0] ?? ''),
    isMarked: ROOT_MARKS.test(head.trim()),
    shape: `${/^\P{L}*\p{Lu}\p{Ll}/u.test(head) ? 'A' : /\p{Ll}/u.test(head) ? 'a' : 'AA'}${separator}`,
  };
}

/** How well the later spellings go with the first. */
function formsFit(head: string, [first = '', ...others]: string[]): number {
  function fitOf(form: string): number {
    if (areOnePart(first, form)) return 3.5;
    if (head.includes(`-${form}`) || head.includes(`${form}-`)) return 1.5;
    if (isEnglish(form)) return -3;
    return areKin(first, form) ? 1 : isPart(form) && !form.endsWith('e') ? 0.5 : -1;
  }
  const isRunTogether = /^\p{L}+ \p{L}+$/u.test(head);
  return others.reduce((sum, form) => sum + fitOf(form), isRunTogether ? -4 : 0);
}

/** The reading of a text whose spellings end at `mark`, with its fit, or none if that makes no sense. */
function cutAt(
  text: string,
  { 0: gap, 1: mark, index }: RegExpExecArray,
  isSpaced: boolean,
): Weighed | undefined {
  const head = text.slice(0, index).trim();
  const after = text.slice(index + gap.length).replace(/^\s*([-–—:=,]+\s|[–—:=>])?\s*/, '');
  // "Tele-scope" is one word.
  const isCutWord =
    gap === '-' && isWord((head + after.split(/[\s,;]/, 1)).replaceAll('-', '').toLowerCase());
  if (isCutWord || /[/,]$|\s(or|and)$/i.test(head) || /^[/&]/.test(after)) return undefined;
  const rest = after.replace(ASIDE, '$1$2$3 – ');
  const strong = mark ? mark.trim() || '\t' : MEANS.test(after) && 'means';
  const separator = strong || (rest === after ? gap.trim() || (after && ' ') : '(');
  const mention = mentionOf(head, rest, separator);
  if (!mention) return undefined;
  const { forms, meaning, words, isMarked } = mention;
  const fit = mention.fit + formsFit(head.toLowerCase(), forms) + (strong ? 3 : Number(separator === '('));
  if (!/^[,; ]$/.test(separator)) return { ...mention, fit };
  if (head.endsWith('-') && !head.startsWith('-')) {
    // In "aud- hear" the hyphen only parts the two.
    const isPrefix = forms.some(isKnownPrefix);
    const kind = isPrefix || !forms.some(isPart) ? mention.kind : undefined;
    return { ...mention, fit, kind, isMarked: isPrefix, shape: mention.shape.replace(/.$/, '-') };
  }
  const [phrase = ''] = meaning.split(/[,;]| or /);
  const isBorneOut = phrase.split(' ').length < 4 && (separator !== ' ' || agrees(forms, phrase));
  const isProse = (isSentence(text) || meaning.split(' ').length > 10) && words.length < 2;
  return isMarked || (!isProse && (isSpaced || isBorneOut)) ? { ...mention, fit } : undefined;
}

/** Reads text that begins with a root. In a spaced list, a mere space may come before any meaning. */
export function leadingMention(line: string, isSpaced = false): Mention | undefined {
  const lead = LEAD.exec(line)?.[0] ?? '';
  const unquoted = line.slice(lead.length).replace(/^["“]([^\s"”]+)["”]/, '$1');
  const text = withoutOrigins(unquoted);
  const marks = [...text.slice(0, 100).matchAll(HEAD_END)].slice(0, 12);
  const cuts = marks.flatMap((mark) => cutAt(text, mark, isSpaced) ?? []);
  const [mention] = cuts.sort((a, b) => b.fit - a.fit);
  if (!mention || !lead) return mention;
  // "Root Glossary" and "Prefix pretest" are titles.
  const isMarked = mention.isMarked || /^the |[^\p{L} ]/iu.test(lead);
  return { ...mention, isMarked, kind: mention.kind ?? kindByLabel(lead) };
}
