import { fold } from '../../core/text';
import type { BankPart } from './types';

const ENDINGS = /(?:ies|ied|ing|ed|es|s)$/;
const SHORTEST_STEM = 3;

/** Parts whose form or meaning matches, then those that only a word matches. "To cut" and "pedals" both find theirs. */
export function searchParts(parts: BankPart[], typed: string): BankPart[] {
  const wanted = fold(typed)
    .replace(/^[\s"“'-]+|[\s"”'.?-]+$/g, '')
    .replace(/^(to|an?|the)\s+/, '');
  function matches(text: string): BankPart[] {
    const isForm = ({ forms }: BankPart): boolean => forms.includes(text);
    const isNamed = ({ forms, meaning, wordings }: BankPart): boolean =>
      forms.some((form) => form.includes(text)) ||
      [meaning, ...wordings].some((wording) => ` ${fold(wording)}`.includes(` ${text}`));
    const holdsIt = ({ words }: BankPart): boolean => words.some((word) => word.includes(text));
    return [...new Set([isForm, isNamed, holdsIt].flatMap((test) => parts.filter(test)))];
  }
  const stem = wanted.replace(ENDINGS, '');
  // "Cutting" doubles a letter, and a school's list gives "aqua, hydr" as one.
  const looser = [stem, stem.replace(/(.)\1$/, '$1'), wanted.split(/-?[,/]/)[0] ?? ''];
  for (const text of new Set([wanted, ...looser.filter(({ length }) => length >= SHORTEST_STEM)])) {
    const found = matches(text);
    if (found.length > 0) return found;
  }
  return [];
}
