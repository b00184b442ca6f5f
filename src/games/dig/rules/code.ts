import { BOARD_COUNT, type BoardId } from './board';
import { SIZES } from './grid';

/** No vowels, so that no code spells a word, and no L, which looks like 1. */
const ALPHABET = '0123456789BCDFGHJKMNPQRSTVWXYZ';
const LENGTH = 9;
/** The first character gives version and size: B, C and D are version 1, and later letters are kept for later ones. */
const FIRST_KIND = ALPHABET.indexOf('B');
/** A prime that fits the last two characters. It catches any one wrong character and any swap among the others. */
const CHECK_PRIME = 887;
const LONGEST_TYPED = 40;

/** Why a code or a run cannot be used, in words for the player. */
export interface Refusal {
  problem: string;
}

function spell(value: number, length: number): string {
  const digits = value.toString(ALPHABET.length).padStart(length, '0');
  return digits.replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, ALPHABET.length)));
}

function codeOf(value: number): string {
  return spell(value, LENGTH - 2) + spell(value % CHECK_PRIME, 2);
}

/** As in "C4K-9TW-2HX". */
export function writeCode({ size, number }: BoardId): string {
  const value = (FIRST_KIND + SIZES.indexOf(size)) * BOARD_COUNT + number;
  return codeOf(value).replace(/(...)(...)/, '$1-$2-');
}

/** Forgives case, spaces, dashes, quotes, and O, I or L for 0 and 1. */
export function readCode(typed: string): BoardId | Refusal {
  if (typed.trim().length > LONGEST_TYPED) return { problem: 'That is too long to be a board code.' };
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (code.length !== LENGTH) {
    return { problem: `A board code has ${LENGTH} letters and digits, and this has ${code.length}.` };
  }
  const digits = Array.from(code.slice(0, -2), (letter) => ALPHABET.indexOf(letter));
  const value = digits.reduce((sum, digit) => sum * ALPHABET.length + digit, 0);
  const kind = (digits[0] ?? 0) - FIRST_KIND;
  if (kind < 0 || codeOf(value) !== code) {
    return { problem: 'That board code has a mistake in it. Check each letter and digit.' };
  }
  const size = SIZES[kind];
  if (!size) return { problem: 'That board code is from a newer version. Update the arcade to play it.' };
  return { size, number: value % BOARD_COUNT };
}
