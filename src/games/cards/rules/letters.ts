import { fold } from '../../../core/text';

/** Latin letters that are more than a plain letter under an accent. */
const SPELLED_OUT: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** The keys from a to z that type `text`. Case and accents fall away, and all else is skipped. */
export function lettersOf(text: string): string {
  return fold(text).replace(/[^a-z]/g, (other) => SPELLED_OUT[other] ?? '');
}

/** The words that can be typed, each once. */
export function playableWords(words: readonly string[]): string[] {
  return [...new Set(words.map((word) => word.normalize().trim()))].filter(lettersOf);
}
