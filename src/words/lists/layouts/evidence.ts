// An entry is sure only on evidence: the bank's word for it, or a plain meaning in the shape of sure entries.
import { share } from '../../../core/numbers';
import { isExample, showsRoot } from './example-words';
import { type Entry, hasBankMeaning, isKnown, wordsShowing } from './findings';
import { areKin } from './forms';
import { agrees, agreesWholly, isEnglish, isMerePart, isPart, isWord } from './knowledge';
import { tokensOf } from './labels';

const PLAIN = /^[\p{L}\d][\p{L}\d ,;/&'’-]*$/u;
const BRIEF = /^(to )?\p{L}+( \p{L}+)?($|[,;/]| or )/u;
const NEIGHBORS = 3;

/** Why its spellings and words cannot be taken as they stand, whatever its meaning. */
function flawOf(entry: Entry): string | undefined {
  const { forms, meaning, words } = entry;
  const isStray = (form: string): boolean =>
    !forms.some(
      (other) =>
        other !== form && (areKin(other, form) || other.includes(form.slice(0, 3)) || form.includes(other)),
    );
  const strays = forms.length > 1 ? forms.filter(isStray) : [];
  const isOwnPhrase = (form: string, at: number): boolean =>
    meaning.split(/[,;]/).every((phrase, place) => agrees([form], phrase) === (place === at));
  const atOdds = strays.filter((form) => isPart(form) && !agrees([form], meaning));
  if (/[^\p{L} ,'’.-]|[âã]\P{ASCII}/u.test(words.join())) return 'There are stray marks in its words.';
  if (strays.some((form) => !isPart(form) && isEnglish(form))) return 'One spelling looks like a word.';
  if (strays[1] && hasBankMeaning(entry) && (forms.every(isOwnPhrase) || atOdds.length > 1))
    return 'It looks like several parts in one.';
  if (words.length > 1 && wordsShowing(entry) < words.length / 2 && !words.every(isWord))
    return 'Most of its words do not show it.';
}

/** Why a meaning is not short and plain. */
function unplainOf(entry: Entry): string | undefined {
  const { forms, meaning, isHeaded } = entry;
  const tokens = tokensOf(meaning);
  const longest = Math.max(...meaning.split(/[,;/]| or /).map((phrase) => tokensOf(phrase).length));
  if (longest > (hasBankMeaning(entry) ? 8 : 5) || tokens.length > 14 || /\p{L}{3}[.?!] /u.test(meaning))
    return 'Its meaning reads like a sentence.';
  const unbracketed = hasBankMeaning(entry) ? meaning.replace(/\(([\p{L} ]{1,16})\)/u, '$1') : meaning;
  if (!PLAIN.test(unbracketed) || / -|- |[âã]\P{ASCII}/u.test(meaning))
    return 'There are stray marks in its meaning.';
  const startsPart = (token: string, at: number): boolean =>
    isMerePart(token) &&
    ((tokens.length < 3 && wordsShowing(entry) === 0 && (at > 0 || isKnown(entry))) ||
      agrees([token], tokens.slice(at + 1, at + 4).join()));
  if (tokens.some((token, at) => !forms.includes(token) && startsPart(token, at)))
    return 'Its meaning seems to hold another part.';
  const mayHoldExample = !isHeaded && (entry.words.length === 0 || tokens.some(isWord));
  if (mayHoldExample && tokens.some((token) => isExample(token, forms)))
    return 'Its meaning seems to hold an example.';
}

const isBankSure = (entry: Entry): boolean =>
  agreesWholly(entry.forms, entry.meaning) && !/[=:?!<>*]|\([^)]*$/.test(entry.meaning);
/** Its like may be trusted. */
const isAnchor = (entry: Entry): boolean =>
  entry.meaning
    ? hasBankMeaning(entry) || wordsShowing(entry) > 0 || entry.isMarked
    : isKnown(entry) || entry.isMarked;

/** Why its place among the others does not vouch for it. */
function misfitOf(entry: Entry, neighbors: Entry[], isShapeTrusted: boolean): string | undefined {
  const { forms, meaning, words, isHeaded, isMarked } = entry;
  const [first = ''] = forms;
  const isOwed = (other: Entry): boolean =>
    (agrees(other.forms, meaning) &&
      !hasBankMeaning(other) &&
      !hasBankMeaning(entry) &&
      wordsShowing(entry) === 0) ||
    (wordsShowing(entry) === 0 && showsRoot(words.join(), other.forms) && wordsShowing(other) === 0);
  const isWhole = first.length > 8 || (isEnglish(first) && meaning.includes(' ')) || isWord(first);
  if (neighbors.some(isOwed)) return 'Some of it fits the part next to it.';
  if (!isKnown(entry) && !isMarked && wordsShowing(entry) === 0 && isWhole)
    return 'It looks like a whole word.';
  if (!isAnchor(entry) && neighbors.some((other) => other.forms.includes(first) && hasBankMeaning(other)))
    return 'It may be a word of the part next to it.';
  if (/^\d/.test(meaning) && !isKnown(entry) && !isAnchor(entry)) return 'It may be a name and a score.';
  if (!isHeaded && !isShapeTrusted) return 'Nothing shows that it is a word part with its meaning.';
}

/** Whether entries of one shape vouch for one another. Rare parts do, if each has a brief meaning of its own. */
function areTrusted(alike: Entry[]): boolean {
  const areDistinct = new Set(alike.map(({ meaning }) => meaning)).size > Math.max(2, alike.length * 0.75);
  const isRare = (entry: Entry): boolean => !isKnown(entry) && BRIEF.test(entry.meaning);
  return alike.length > 1 && (share(alike, isAnchor) >= 0.25 || (areDistinct && share(alike, isRare) > 0.7));
}

/** For each entry, why it is to be checked, or undefined if it is sure. */
export function doubtsOfEntries(entries: Entry[]): (string | undefined)[] {
  const shapes = new Map<string, Entry[]>();
  const shapeOf = ({ shape, meaning }: Entry): string => (meaning ? shape : '');
  for (const entry of entries)
    if (!shapes.get(shapeOf(entry))?.push(entry)) shapes.set(shapeOf(entry), [entry]);
  const trusted = new Set([...shapes].flatMap(([shape, alike]) => (areTrusted(alike) ? shape : [])));
  return entries.map((entry, at) => {
    const neighbors = entries
      .slice(Math.max(0, at - NEIGHBORS), at + NEIGHBORS + 1)
      .filter((other) => other !== entry);
    const flaw = flawOf(entry);
    if (flaw || isBankSure(entry)) return flaw;
    const isShown = isAnchor(entry) && (isKnown(entry) || wordsShowing(entry) > 0);
    const misfit = misfitOf(entry, neighbors, isShown || trusted.has(shapeOf(entry)));
    if (entry.meaning) return unplainOf(entry) ?? misfit;
    const isOdd = neighbors.length > 2 && neighbors.every(({ meaning }) => meaning) && !entry.isHeaded;
    return isOdd ? 'Unlike the others, it has no meaning.' : misfit;
  });
}
