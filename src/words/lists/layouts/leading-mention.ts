// The root that begins a piece of text, with what follows it: in brackets, after a separator, or after a mere gap.
import { areExamples, parseWords, showsRoot } from './example-words';
import type { Mention } from './findings';
import { isFurtherForm, kindByHyphens, parseForms, ROOT_MARKS } from './forms';
import { agrees, isBankWording, isKnownPrefix, isPart, isWord } from './knowledge';
import { isRemark, isSentence, kindByLabel, withoutOrigins } from './labels';
import { SEPARATOR, splitMeaning } from './meaning';

const BULLET =
  /^\s*(?:(?:#{1,6}|>|[-–—*+]|o(?=\s)|\[[ x]?\]|\(?(?:[a-z]|[ivx]{2,4})[.)]|\d{1,4}(?:\s[-–])?)\s+|#?\(?\d{1,4}\s?[.):]\)?\s*|[•◦▪■□●○‣·§\p{So}\p{Co}]\s*){0,3}/iu;
const LEAD =
  /^(?:the \w+fixes|(?:the )?(?:greek |latin )?(?:root|prefix|suffix|stem))(?: word)?(?: of the \w+)?(?: ?#?\d+)?(?::| [-–=])?\s+/i;
export const MEANS =
  /,?\s(?:(?:is |comes )?(?:from |an? )?(?:the )?(?:(?:greek|latin|root|word(?= m)|prefix|suffix) ){1,2}(?:word )?(?:for|meaning|that means)|(?:which |that )?means?|meaning|refers? to|definition(?=:))\b:?/i;
const SEPARATOR_OR_MEANS = new RegExp(`${SEPARATOR.source}|${MEANS.source}`, 'iu');
const BRACKETED = /^((?:[^(=:"“]|\b\(){1,60})\s[("“[]([^()"”\]]+)[)"”\]](.*)$/s;
const QUOTED_ORIGIN = /\((?:greek|latin)[,:;]? ["“]([^"”]+)["”]\)/i;
/** "spec as in spectator" is another way to write "spec (spectator)". */
const AS_IN = /^(\S+?),? (?:as in|like(?: in)?(?=.*[-–—:=\t])) (\p{L}+(?:, \p{L}+)*)(?=\s?[-–—:=\t]|$)/u;

/** Takes off a line's bullet or number. Lines at one level of a list have the same `bullet`. */
export function splitBullet(line: string): { bullet: string; text: string } {
  const bullet = BULLET.exec(line)?.[0] ?? '';
  const kind = /\d/.test(bullet) ? '1' : bullet.trimEnd().replace(/[a-z]+/i, 'a');
  return { bullet: kind || bullet, text: line.slice(bullet.length).trim() };
}

export function mentionOf(head: string, rest = '', separator = ''): Mention | undefined {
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

const isCapitals = (text: string): boolean => text === text.toUpperCase();
const afterSeparator = (text: string): string => text.replace(/^\s*([-–—:=,]+\s|[–—:=])/, '');

/** The brackets after a root hold its meaning or examples, unlike those of "ann (enn): year". */
function atBrackets(text: string): Mention | undefined {
  const [, head = '', inside = '', after = ''] = BRACKETED.exec(text) ?? [];
  const forms = parseForms(head);
  // With nothing after them, those of "neur (nerve)" and "hepat (liver)" hold no spelling.
  const isMeaning = !after && (forms.some(isPart) ? isBankWording(inside) : !showsRoot(inside, forms));
  const isNotation =
    /^(.$|also |or )/.test(inside) || isRemark(inside) || (isFurtherForm(forms, inside) && !isMeaning);
  if (forms.length === 0 || isNotation) return undefined;
  const [rest, areInside] = [afterSeparator(after), areExamples(inside, forms)];
  const words = areInside ? parseWords(inside, forms) : splitMeaning(`… – ${rest}`, forms, 'mark').words;
  const isOneWord = /^\p{L}+$/u.test(rest.trim()) && agrees(forms, inside);
  if (words.length === 0 && /\p{L}/u.test(rest) && !isOneWord) return undefined;
  const mention = mentionOf(head, areInside ? rest : inside, '(');
  return mention && { ...mention, words: [...mention.words, ...words] };
}

function atSeparator(text: string): Mention | undefined {
  const found = SEPARATOR_OR_MEANS.exec(text);
  if (!found) return undefined;
  const rest = afterSeparator(text.slice(found.index + found[0].length));
  return mentionOf(text.slice(0, found.index), rest, found[0].trim() || '\t');
}

/** "aud-hear", but not "tele-scope", which is one word. */
function atHyphen(text: string): Mention | undefined {
  const [, head = '', rest = ''] = /^(\p{L}[\p{L}/,()]{0,40}?)(?:-| -)(\p{L}.*)$/su.exec(text) ?? [];
  const isCutWord = isWord((head + rest.split(/[\s,;]/, 1)).replaceAll('-', '').toLowerCase());
  return /[/,]$/.test(head) || isCutWord ? undefined : mentionOf(head, rest, '-');
}

/** "-less without" and "vid, vis, see": the spellings run on for as long as they are spellings. */
function atGap(text: string, isSpaced: boolean): Mention | undefined {
  const tokens = [...text.slice(0, 200).matchAll(/[^\s,;]+/g)];
  const forms = parseForms(tokens[0]?.[0] ?? '');
  // "JUNCT join" and "-or a person" have their meanings begin at once.
  const isSpelling = (token: string): boolean =>
    token !== 'a' && isCapitals(token) === isCapitals(tokens[0]![0]) && isFurtherForm(forms, token);
  const isJoined = (token: string, at: number): boolean =>
    /^(\/|or|and|&|\(.*\))$/i.test(token) || tokens[at - 1]?.[0] === '/' || isSpelling(token);
  // "in- in, into" has a meaning that is spelled like its root.
  const next = tokens.find(({ 0: token }, at) => at > 0 && (forms.includes(token) || !isJoined(token, at)));
  if (!next) return mentionOf(text);
  const head = text.slice(0, next.index).trim();
  const gap = /[,;]$/.exec(head)?.[0] ?? ' ';
  const mention = mentionOf(head, text.slice(next.index), gap);
  if (!mention) return undefined;
  // In "aud- hear" the hyphen only parts the two.
  if (mention.kind === 'prefix' && !mention.forms.some(isKnownPrefix)) {
    const kind = forms.some(isPart) ? undefined : mention.kind;
    return { ...mention, kind, isMarked: false, shape: mention.shape.replace(/ $/, '-') };
  }
  if (mention.isMarked) return mention;
  if (isSentence(text) && mention.words.length < 2) return undefined;
  const isBrief = mention.meaning.split(/[,;]| or /)[0]!.split(' ').length < 4;
  return isSpaced || (isBrief && (gap !== ' ' || agrees(forms, mention.meaning))) ? mention : undefined;
}

/** Reads text that begins with a root. In a spaced list, a mere space may come before any meaning. */
export function leadingMention(line: string, isSpaced = false): Mention | undefined {
  const lead = LEAD.exec(line)?.[0] ?? '';
  const unquoted = line.slice(lead.length).replace(/^["“]([^\s"”]+)["”]/, '$1');
  const text = withoutOrigins(unquoted.replace(QUOTED_ORIGIN, '($1)')).replace(AS_IN, '$1 ($2)');
  const mention = atBrackets(text) ?? atSeparator(text) ?? atHyphen(text) ?? atGap(text, isSpaced);
  if (!mention || !lead) return mention;
  // "Root Glossary" and "Prefix pretest" are titles.
  const isMarked = mention.isMarked || /^the |[^\p{L} ]/iu.test(lead);
  return { ...mention, isMarked, kind: mention.kind ?? kindByLabel(lead) };
}
