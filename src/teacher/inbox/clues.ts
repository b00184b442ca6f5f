// What the text beside a code says of its sender.
import { EMAIL, emailsIn, nameKey } from '../roster/names';
import { TIMESTAMPS } from './timestamps';

/** Names are given as their `nameKey`. */
export interface Clues {
  emails: string[];
  /** Each cell or phrase, alone and with the next one or two: a name may be split over columns. */
  spans: string[];
  /** Each cell or phrase of a few words. Two single words side by side are one. */
  phrases: { key: string; isCapitalised: boolean }[];
}

const MOST_NAME_WORDS = 5;

export function cluesOf(line: string): Clues {
  const pieces = line
    .replace(EMAIL, '\t')
    .replace(TIMESTAMPS, '\t')
    .split(/[\t,;:|<>()[\]"“”]| [-–—] /)
    .map((piece) => piece.trim())
    .filter((piece) => /\p{L}/u.test(piece));
  const phrases: string[] = [];
  for (const piece of pieces) {
    const isSecondWord = !piece.includes(' ') && phrases.at(-1)?.includes(' ') === false;
    phrases.push(isSecondWord ? `${phrases.pop()} ${piece}` : piece);
  }
  return {
    emails: emailsIn(line),
    spans: pieces.flatMap((_, at) =>
      [1, 2, 3].map((length) => nameKey(pieces.slice(at, at + length).join(' '))),
    ),
    phrases: phrases
      .filter((phrase) => phrase.split(' ').length <= MOST_NAME_WORDS)
      .map((phrase) => ({ key: nameKey(phrase), isCapitalised: /^\p{Lu}\D* \p{Lu}\D*$/u.test(phrase) })),
  };
}
