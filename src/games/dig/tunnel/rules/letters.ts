// What the letters round a word must never spell.
import { bank } from '../../../../words/bank/bank';
import { definitionOf } from '../../../../words/bank/explanations';
import { beside } from '../../rules/grid';

/** Each also rules out every word that holds it. */
const RUDE =
  `anal anus arse ass bitch boob butt clit cock coon crap cum cunt damn dick dildo dyke fag fart fck fuc fuk gay
  gook hell homo jap jew jiz kike kkk nazi nig nude orgy pee penis piss poo porn prick pube puss rape retard semen sex shit
  slut spic suck tit turd twat vag wank whore wop wtf`.split(/\s+/);

/** Short words with a pair of consonants that the bank lacks. */
const ODD_WORDS = 'acme acne afghan awful cowboy emcee magpie upbeat warmth'.split(' ');

let pairs: Set<string> | undefined;

/** A vowel or a space can stand by anything, and an s after it. Other pairs must be found so in the bank's words or their definitions. */
function canFollow(first: string, second: string): boolean {
  pairs ??= new Set(
    [...bank.words.keys(), ...ODD_WORDS].flatMap((word) => {
      const text = `${word} ${definitionOf(word) ?? ''}`;
      return Array.from(text, (_, at) => text.slice(at, at + 2));
    }),
  );
  return /[^b-df-hj-np-tv-xz]|s$/.test(first + second) || pairs.has(first + second);
}

/** The letter on each cell so far. The start and the True Goal have a space. */
export type Letters = (string | undefined)[];

/**
 * Whether a way that reads like English leaves the `path` and joins it further on. If none does, no other word can lead to
 * the True Goal, and that is known without a dictionary.
 */
export function hasDetour(size: number, letters: Letters, path: number[]): boolean {
  // What an earlier letter of the path reaches has been looked at already, and from there more counts as further on.
  const seen = new Set(path);
  return path.some((from, place) => {
    const reached = [from];
    for (const cell of reached) {
      for (const next of beside(size, cell)) {
        const [first, second] = [letters[cell], letters[next]];
        if (!first || !second || !canFollow(first, second)) continue;
        if (cell !== from && path.indexOf(next) > place) return true;
        if (!seen.has(next)) reached.push(next);
        seen.add(next);
      }
    }
    return false;
  });
}

/** Whether the letter on `cell` is part of a rude word, along any neighboring letters. */
export function isRudeAt(size: number, letters: Letters, cell: number): boolean {
  function spells(rest: string, at: number, used: number[]): boolean {
    if (letters[at] !== rest[0] || used.includes(at)) return false;
    if (rest.length === 1) return at === cell || used.includes(cell);
    return beside(size, at).some((next) => spells(rest.slice(1), next, [...used, at]));
  }
  const isAtHand = (word: string): boolean =>
    word.includes(letters[cell] ?? ' ') && [...word].every((letter) => letters.includes(letter));
  return RUDE.some((word) => isAtHand(word) && letters.some((_, at) => spells(word, at, [])));
}
