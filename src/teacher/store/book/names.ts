import { fold } from '../../../core/text';

export const MAX_NAME_LETTERS = 60;

export const EMAIL = /[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+/gu;

/** What a list puts before a name. */
export const BULLET = /^\s*(\d+[.):]?\s+|\d+[.)]|[-*•]\s+)/;

/** In lower case, with a space for any punctuation. */
export function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

export function emailsIn(text: string): string[] {
  return text.toLowerCase().match(EMAIL) ?? [];
}

/** Without case, accents or punctuation. */
export function wordsOf(name: string): string[] {
  return (
    fold(name)
      .replace(/['’`]/g, '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** The same for "Zoë O’Neil" and "ONEIL, Zoe". */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

export function tidyName(typed: string): string {
  return [...typed.replace(/\s+/g, ' ').trim()].slice(0, MAX_NAME_LETTERS).join('');
}

/** Whether every word of one name is in another. */
export function isWithin(short: string, long: string): boolean {
  const words = wordsOf(long);
  return wordsOf(short).every((word) => words.includes(word));
}

/** A middle name or a new last name may come and go. Another first name is another child. */
export function mayBeOne(one: string, other: string): boolean {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  if (nameKey(one) === nameKey(other) || (one + other).includes('@')) return true;
  return a[0] === b[0] && (isWithin(one, other) || isWithin(other, one) || a.at(-1) !== b.at(-1));
}

/** The same for "Period 3", "3rd period" and "3". */
export function classKey(name: string): string {
  return wordsOf(name)
    .filter((word) => !/^(period|class|section|block)$/.test(word))
    .map((word) => word.replace(/^(\d+)(st|nd|rd|th)$/, '$1'))
    .join(' ');
}
