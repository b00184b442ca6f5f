import { fold } from '../../core/text';
import type { Part, PartKind, Piece } from './types';

const LONG_PREFIX = /^(post|inter|trans|super|contra|circum|extra|anti)/;

function placesOf(form: string, letters: string): number[] {
  const places: number[] = [];
  for (let at = letters.indexOf(form); at >= 0; at = letters.indexOf(form, at + 1)) places.push(at);
  return places;
}

/**
 * Splits a word round its root. The longest form wins. Where it shows twice, the start of the word
 * beats the end, and the end beats the middle. A piece of a prefix (the "pos" of "postpone") comes last.
 * An affix is looked for at its own end first.
 */
export function markPart(
  word: string,
  forms: string[],
  kind: PartKind = 'root',
): [before: string, root: string, after: string] {
  // Folding can change a text's length, so each folded letter remembers where it came from.
  const offsets = word.split('').flatMap((unit, offset) => Array.from(fold(unit), () => offset));
  const letters = word.split('').map(fold).join('');

  const prefixLength = LONG_PREFIX.exec(letters)?.[0].length ?? 0;
  const placeRank = (start: number, end: number): number => {
    if (end <= prefixLength && end - start < prefixLength) return -1;
    return start === 0 ? 2 : Number(end === letters.length);
  };
  const isAtOwnEnd = ({ start, end }: { start: number; end: number }): number =>
    Number(kind === 'prefix' ? start === 0 : kind === 'suffix' && end === letters.length);
  const [best] = forms
    .map((form) => fold(form).replace(/^[\s\p{Pd}]+|[\s\p{Pd}]+$/gu, ''))
    .filter(Boolean)
    .flatMap((form) => placesOf(form, letters).map((start) => ({ start, end: start + form.length })))
    .sort(
      (a, b) =>
        isAtOwnEnd(b) - isAtOwnEnd(a) ||
        b.end - b.start - (a.end - a.start) ||
        placeRank(b.start, b.end) - placeRank(a.start, a.end),
    );
  if (!best) return [word, '', ''];

  const start = offsets[best.start];
  const end = offsets[best.end] ?? word.length;
  return [word.slice(0, start), word.slice(start, end), word.slice(end)];
}

/** The piece of a sum that is this part. A teacher's part may have an id of its own, and is then found by its letters. */
export function pieceOf(sum: Piece[], { id, forms }: Pick<Part, 'id' | 'forms'>): Piece | undefined {
  return (
    sum.find(({ part }) => part === id) ??
    sum.find(({ part, text }) => part && forms.some((form) => text.includes(fold(form))))
  );
}
