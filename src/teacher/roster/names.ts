import { fold } from '../../core/text';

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
