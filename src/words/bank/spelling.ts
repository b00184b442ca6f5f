import { fold } from '../../core/text';
import type { PartKind } from './types';

/** Lists differ on the last vowel: "hydro" and "hydr". */
export function trunkOf(form: string): string {
  return fold(form).replace(/^(.{3,})[aeioy]$/, '$1');
}

/** Whether a word shows one of the forms: anywhere for a root, and at its own end for an affix. */
export function shows(word: string, forms: string[], kind: PartKind = 'root'): boolean {
  const letters = fold(word);
  const test = ({ prefix: 'startsWith', root: 'includes', suffix: 'endsWith' } as const)[kind];
  return forms.some((form) => letters[test](fold(form)));
}
