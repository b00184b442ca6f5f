// How a typed answer is judged.
import { fold } from '../../core/text';
import { bank } from '../bank/bank';
import { sameMeaning } from '../bank/meanings';
import type { Part } from '../bank/types';

/** In a shorter spelling, one other letter is too likely to be a guess. */
const FEWEST_LETTERS_FOR_A_SLIP = 5;

/** `another` has the meaning too, or is a spelling that was not taught, and earns another go at no cost. */
export type Verdict = 'right' | 'another' | 'wrong';

export function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** One letter changed, added or left out, or two swapped. */
function isSlipOf(typed: string, form: string): boolean {
  const at = [...typed, ''].findIndex((letter, place) => letter !== form[place]);
  const [rest, due] = [typed.slice(at), form.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return [rest.slice(1), rest].includes(due.slice(1)) || [rest.slice(1), swapped].includes(due);
}

function alsoMeans(other: Part, { id, meaning }: Part): boolean {
  const wordings = bank.parts.get(other.id)?.wordings ?? [];
  return other.id === id || sameMeaning([other.meaning, ...wordings].join(), meaning);
}

function judgeLetters(letters: string, part: Part, studied: Part[]): Verdict {
  const forms = part.forms.map(lettersOf);
  if (forms.includes(letters)) return 'right';
  const named = [...studied, ...bank.parts.values()].filter((other) =>
    other.forms.some((form) => lettersOf(form) === letters),
  );
  const isClose = (form: string): boolean =>
    (form.length >= FEWEST_LETTERS_FOR_A_SLIP && isSlipOf(letters, form)) ||
    // Lists print many roots with a last vowel: "phone", "cardio".
    (part.kind === 'root' && letters.replace(/[eio]$/, '') === form);
  // Macro is no slip for micro.
  if (forms.some(isClose) && named.every(({ id }) => id === part.id)) return 'right';
  return named.some((other) => alsoMeans(other, part)) ? 'another' : 'wrong';
}

/** Several spellings, as in "scrib/script", are right only if each is, so that a list of guesses is not. */
export function judgeTyped(typed: string, part: Part, studied: Part[] = []): Verdict {
  const whole = judgeLetters(lettersOf(typed), part, studied);
  const pieces = typed
    .split(/\sor\s|[\s,/]/)
    .map(lettersOf)
    .filter(Boolean);
  if (whole !== 'wrong' || pieces.length < 2) return whole;
  const verdicts = pieces.map((letters) => judgeLetters(letters, part, studied));
  return verdicts.includes('wrong') ? 'wrong' : verdicts.includes('right') ? 'right' : 'another';
}

/** The other parts under test that a blank on paper could as well be filled with. */
export function othersMeaning(part: Part, studied: Part[]): Part[] {
  return studied.filter((other) => other.id !== part.id && alsoMeans(other, part));
}
