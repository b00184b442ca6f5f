import { fold } from '../../core/text';

/** Lists differ on the last vowel: "hydro" and "hydr". */
export function trunkOf(form: string): string {
  return fold(form).replace(/^(.{3,})[aeioy]$/, '$1');
}

export function shows(word: string, forms: string[]): boolean {
  const letters = fold(word);
  return forms.some((form) => letters.includes(fold(form)));
}
