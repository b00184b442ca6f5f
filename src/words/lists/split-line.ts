import { isCommonRoot } from './common-roots';
import { exampleShare } from './example-words';
import { areKin, hasRootMarks, parseForms } from './forms';
import { isOrigin } from './labels';
import { SEPARATOR, splitMeaning, tidyMeaning } from './split-meaning';
import type { ListedRoot } from './types';

/** Between a root and its meaning there is a line break if `stacked`, and a mere space if `spaced`. */
export type LineStyle = 'plain' | 'backwards' | 'stacked' | 'spaced' | 'bracketed';

export interface RootLine extends ListedRoot {
  marked: boolean;
  separator: string;
}

const BULLET =
  /^\s*(?:(?:#{1,6}|>|[-–—*+]|o(?=\t|\s\s)|\[[ x]?\]|\(?(?:[a-z]|[ivx]{2,4})[.)]|\d{1,4}(?:\s[-–])?)\s+|#?\(?\d{1,4}\s?[.):]\s*|[•◦▪■□●○‣·§\p{So}\p{Co}]\s*){0,3}/iu;
const MEANS =
  /\s(?:(?:is |comes )?(?:from |an? )?(?:the )?(?:greek|latin) (?:root |word )?(?:for|meaning|that means)|means?|meaning)\b:?/i;

/** Takes off a line's bullet or number. Lines at one level of a list have the same `bullet`. */
export function splitBullet(line: string): { bullet: string; text: string } {
  const bullet = BULLET.exec(line)?.[0] ?? '';
  const kind = /\d/.test(bullet) ? '1' : bullet.trimEnd().replace(/[a-z]+/i, 'a');
  return { bullet: kind || bullet, text: line.slice(bullet.length).trim() };
}

export function isSentence(text: string): boolean {
  return /[.!?]$/.test(text) && text.split(' ', 5).length > 4;
}

function rootLine(head: string, rest: string, separator: string): RootLine | undefined {
  const forms = parseForms(head);
  if (forms.length === 0) return undefined;
  return { forms, ...splitMeaning(rest, forms, separator === ' '), marked: hasRootMarks(head), separator };
}

/** "aud (hear): audio", where the brackets hold a meaning, unlike those of "ann (enn): year". */
function meaningInBrackets(text: string, isUsual: boolean): RootLine | undefined {
  const [, head = '', inside = '', rest = ''] =
    /^([^(=:"“]{1,60})\s[("“]([^()"”]+)[)"”](.*)$/s.exec(text) ?? [];
  const forms = parseForms(head);
  if (forms.length === 0 || isOrigin(inside) || /^\p{L}$/u.test(inside)) return undefined;
  const others = parseForms(inside);
  if (
    others.length > 0 &&
    (/^-|-$/.test(inside) ||
      others.every((other) => (!isUsual || isCommonRoot(other)) && forms.some((form) => areKin(form, other))))
  ) {
    return undefined;
  }
  const after = splitMeaning(`… – ${rest.replace(/^[\s:=–—-]+/, '')}`, forms);
  if (/\p{L}/u.test(rest) && exampleShare(after.words.join(), forms) === 0) return undefined;
  const line = rootLine(head, inside, '(');
  return line && { ...line, words: [...line.words, ...after.words] };
}

function atSeparator(text: string): RootLine | undefined {
  const found = [SEPARATOR.exec(text), MEANS.exec(text)]
    .filter((match) => match !== null)
    .sort((a, b) => a.index - b.index)[0];
  if (!found) return undefined;
  const head = text
    .slice(0, found.index)
    .replace(/^(the )?(greek |latin )?(root|prefix|suffix|stem)( word)?\s/i, '');
  const rest = text.slice(found.index + found[0].length).replace(/^\s*([-–—:=]+\s|[–—:])/, '');
  return rootLine(head, rest, found[0].trim() || '\t');
}

/** "aud-hear", "pre- before" and "aud hear audio, audible". */
function atGap(text: string, isSpaced: boolean): RootLine | undefined {
  if (isSentence(text)) return undefined;
  const hyphened = /^(-?\p{L}[\p{L}/,() ]{0,40}?)(-\s?|\s-)(\p{L}.*)$/u.exec(text);
  if (hyphened) {
    const line = rootLine(hyphened[1] ?? '', hyphened[3] ?? '', hyphened[2] === '- ' ? ' ' : '-');
    if (line && (isSpaced || hyphened[2] !== '-' || line.forms.some(isCommonRoot))) return line;
  }
  const [, head = '', rest = ''] = /^((?:[^\s,]+(?:,\s?|\s\/\s))*\S+)\s(.+)$/.exec(text.slice(0, 1000)) ?? [];
  const line = rootLine(head, rest.replace(/\s(greek|latin)\s|^(greek|latin)\s/i, ' '), ' ');
  const isSure =
    line &&
    (line.marked ||
      line.words.length > 1 ||
      (line.forms.some(isCommonRoot) && (line.words.length > 0 || !/[A-Z]/.test(text))));
  return isSpaced || isSure ? line : undefined;
}

/** Reads a line, less its bullet, as a root and what follows it. */
export function splitLine(text: string, style: LineStyle): RootLine | undefined {
  return (
    meaningInBrackets(text, style === 'bracketed') ??
    atSeparator(text) ??
    rootLine(text, '', '') ??
    atGap(text, style === 'spaced')
  );
}

/** Reads "hear = aud", or "hear – aud – audio, audible". */
export function splitLineBackwards(text: string): RootLine | undefined {
  const [meaning = '', head = '', ...rest] = text.split(SEPARATOR).filter((piece) => piece.trim());
  const [root = '', ...examples] = head.split(/\s(?=\(\p{L}+,)/u);
  const line = rootLine(root, `… – ${[...examples, ...rest].join(', ')}`, '=');
  return line && { ...line, meaning: tidyMeaning(meaning) };
}
