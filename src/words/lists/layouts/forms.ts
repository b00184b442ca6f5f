import { remembered } from '../../../core/remembered';
import type { AffixKind } from '../types';
import { areOnePart, isEnglish, isPart } from './knowledge';
import { isPageWord, isRemark } from './labels';

const FORM = /^\p{L}{1,16}$/u;
const MAX_FORMS = 12;
const ENDING = /^(os|on|us|um|is|ia|io|it|at)$/;

/** Two spellings of one root: the bank says so, or it lacks one and they start alike, as "hem" and "hemat" do. */
export function areKin(one: string, other: string): boolean {
  if (one === other || areOnePart(one, other)) return true;
  if (isEnglish(other) || isPageWord(other) || (isPart(one) && isPart(other))) return false;
  return one.slice(0, 2) === other.slice(0, 2) && Math.abs(one.length - other.length) <= 3;
}

/** A hyphen, slash or bracket that only a root has: "bio-", "aer/o", "phot(o)". */
export const ROOT_MARKS = /^'?[-–_]+\p{L}|\p{L}[-_]+($|[,/])|\p{L}[/(]\p{L}/u;

/** "pre-" is a prefix and "-less" a suffix, but "-struct-" is neither. */
export function kindByHyphens(text: string): AffixKind | undefined {
  const leads = /(^|[\s,/(])[-–_]\p{L}/u.test(text);
  const trails = /[\p{L})][-–_]($|[\s,/)])/u.test(text);
  if (leads === trails) return undefined;
  return leads ? 'suffix' : 'prefix';
}

/** "phot(o)", "(a)esth", "op(s/t)" and "scrib(script)". */
function expandBrackets(piece: string): string[] {
  const match = /^([^()]*)\(([^()]+)\)([^()]*)$/.exec(piece);
  if (!match) return [piece];
  const [, before = '', inside = '', after = ''] = match;
  const options = inside.split('|');
  const isWhole = (form: string): boolean => form.length > 2 && (form[0] === before[0] || isPart(form));
  if (!after && options.every(isWhole)) return [before, ...options];
  return (options.length > 1 ? options : ['', inside]).map((option) => before + option + after);
}

/** In "aer/o" the slash adds an ending; in "dic/dict" and "ex/e" it parts whole forms. */
function expandSlashes(piece: string): string[] {
  const [first = '', ...others] = piece.split('/');
  const isEnding = (other: string): boolean =>
    other.length > 1 ? first.length > 3 && ENDING.test(other) : first.length > 2 || !first.startsWith(other);
  return [first, ...others.map((other) => (isEnding(other) ? first + other : other))].flatMap(expandBrackets);
}

/** The forms that a piece of text names, or none if it is not a root. */
export const parseForms = remembered((text): string[] => {
  if (text.length > 120) return [];
  // Every way of parting two forms becomes a comma, or a bar inside brackets that touch their root.
  const notation = text
    .toLowerCase()
    .replace(/[([][^()[\]]*[)\]]/g, (aside) => (isRemark(aside) || /\d|\(verb\)/.test(aside) ? '' : aside))
    .replace(/\((?:also|or)(?: spelled| written)?:? /g, '(')
    .replace(/["“”‘’'*[\]]|^=|[.:]\s*$/g, '')
    .trim()
    .replace(/\s(or|and|&)\s|[;\n]/g, ',')
    .replace(/[-–_]\s+(?=[-–_\p{L}]+[-–_](\s|$))|\s+(?=[-–_]\p{L})/gu, '-,')
    .replace(/\s*\/\s*[-–]|[-–]\s*\/\s*|\s+\/\s*|\/\s+/g, ',')
    .replace(/\s+\((\p{L})\)/gu, '($1)')
    .replace(/[-–\s]+\(([^()]*)\)/g, ',$1')
    .replace(/\([^()]*\)/g, (brackets) => brackets.replace(/[,/]\s*/g, '|'));
  const forms: string[] = [];
  for (const piece of notation.split(',')) {
    if (/\p{L}{2}[-–_]+\p{L}{2}/u.test(piece)) return [];
    const unmarked = piece.replace(/[-–_~]/g, '');
    const spaced = unmarked.trim().split(/\s+/);
    if (!spaced.every((form) => areKin(spaced[0] ?? '', form))) return [];
    forms.push(...spaced.flatMap(expandSlashes).filter(Boolean));
  }
  const isHeading = !/^'?[-–_]|-$/.test(text.trim()) && isPageWord(forms[0] ?? '');
  return forms.length <= MAX_FORMS && forms.every((form) => FORM.test(form)) && !isHeading
    ? [...new Set(forms)]
    : [];
});
