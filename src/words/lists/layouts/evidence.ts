// An entry is sure only on evidence: the bank's word for it, or a plain meaning in the shape of sure entries.
import { share } from '../../../core/numbers';
import { isExample, showsRoot } from './example-words';
import { type Entry, hasBankMeaning, isBorneOut, isKnown, wordsShowing } from './findings';
import { areKin } from './forms';
import { agrees, agreesWholly, isEnglish, isMerePart, isPart, isWord } from './knowledge';
import { tokensOf } from './labels';

/** Words and commas, and perhaps one short aside. */
const PLAIN = /^(?!.*( -|- |[âã]\P{ASCII}))([\p{L}\d ,;/&'’-]|\([\p{L} ]{1,12}\))*$/u;
const BRIEF = /^(to )?\p{L}+( \p{L}+)?($|[,;/]| or )/u;
const NEIGHBORS = 3;

/** Why it cannot be taken as it stands, even if the bank agrees with its meaning. */
function flawOf(entry: Entry, neighbors: Entry[]): string | undefined {
  const { forms, meaning, words } = entry;
  const isKin = (one: string, other: string): boolean =>
    areKin(one, other) || other.includes(one.slice(0, 3));
  const strays = forms.slice(1).filter((form) => !isKin(forms[0]!, form) && !isKin(form, forms[0]!));
  const isAtOdds = (form: string): boolean => isPart(form) && !agrees([form], meaning.split(/[,;]/)[0]!);
  const hidden = words.filter((word) => !showsRoot(word.split(' ')[0]!, forms));
  if (!PLAIN.test(meaning) || !PLAIN.test(words.join())) return 'There are stray marks in it.';
  if (strays.some((form) => !isPart(form) && isEnglish(form))) return 'One spelling looks like a word.';
  if (hasBankMeaning(entry) && strays.some(isAtOdds) && (meaning.includes(',') || strays.every(isAtOdds)))
    return 'It looks like several parts in one.';
  if (hidden.length > words.length / 2 && (words[1] ? !words.every(isWord) : words[0]!.includes(' ')))
    return 'Most of its words do not show it.';
  if (
    neighbors.some(
      (other) =>
        (hidden.length === words.length || other.forms[0]!.length > 3) && showsRoot(`${hidden}`, other.forms),
    )
  )
    return 'Its words fit the part next to it.';
}

/** Why a meaning is not short and plain. */
function unplainOf(entry: Entry): string | undefined {
  const { forms, meaning, words, isHeaded } = entry;
  const tokens = tokensOf(meaning);
  const longest = Math.max(...meaning.split(/[,;/]| or /).map((phrase) => tokensOf(phrase).length));
  const isAlone = tokens.length < 3 && wordsShowing(entry) === 0 && isKnown(entry);
  const startsPart = (token: string, at: number): boolean =>
    isMerePart(token) &&
    !forms.includes(token) &&
    (isAlone || agrees([token], `${tokens.slice(at + 1, at + 4)}`));
  const mayHoldExample =
    !isHeaded && meaning !== `${forms[0]}e` && (words.length === 0 || tokens.some(isWord));
  if (
    longest > (hasBankMeaning(entry) ? 8 : 5) ||
    tokens.length > 14 ||
    / (mean|(pre|suf)fix)\w* /.test(meaning)
  )
    return 'Its meaning reads like a sentence.';
  if (tokens.some(startsPart) || (meaning.includes('(') && !hasBankMeaning(entry)))
    return 'Its meaning seems to hold another part.';
  if (mayHoldExample && tokens.some((token) => isExample(token, forms)))
    return 'Its meaning seems to hold an example.';
}

const isAnchor = (entry: Entry): boolean => (entry.meaning ? isBorneOut(entry) : isKnown(entry));

/** Why its place among the others does not vouch for it. */
function misfitOf(entry: Entry, neighbors: Entry[], isShapeTrusted: boolean): string | undefined {
  const { forms, meaning, isHeaded } = entry;
  const [first = ''] = forms;
  const isOwedMeaning = (other: Entry): boolean =>
    !hasBankMeaning(other) && agrees(other.forms, meaning || first);
  const isWhole = first.length > 8 || isWord(first) || (isEnglish(first) && !/^\p{L}+$/u.test(meaning));
  const isBare = !meaning && !isHeaded && neighbors.length > 2 && neighbors.every((other) => other.meaning);
  if (isBare) return 'Unlike the others, it has no meaning.';
  if (wordsShowing(entry) > 0 || (isKnown(entry) && (!meaning || (isAnchor(entry) && isShapeTrusted))))
    return undefined;
  if (neighbors.some(isOwedMeaning)) return 'It fits the part next to it.';
  if (!isKnown(entry) && !entry.isMarked && isWhole) return 'It looks like a whole word.';
  if (neighbors.some((other) => other.forms.includes(first)) && !isHeaded)
    return 'It may be a word of its neighbor.';
  if (/^\d/.test(meaning) && !isKnown(entry) && !entry.isMarked) return 'It may be a name and a score.';
  return isHeaded || isShapeTrusted ? undefined : 'It is not written like the parts that are sure.';
}

/** Whether entries of one shape vouch for one another. Rare parts do, if each has a brief meaning of its own. */
function areTrusted(alike: Entry[]): boolean {
  const areDistinct = new Set(alike.map(({ meaning }) => meaning)).size > Math.max(2, alike.length * 0.75);
  const areRare = areDistinct && share(alike, (entry) => !isKnown(entry) && BRIEF.test(entry.meaning)) > 0.7;
  return areRare || (alike.length > 1 && share(alike, (entry) => isAnchor(entry) || entry.isMarked) >= 0.25);
}

/** Gives each entry that is not sure the reason why it is to be checked. */
export function markDoubts(entries: Entry[]): void {
  const shapes = new Map<string, Entry[]>();
  const shapeOf = ({ shape, meaning }: Entry): string => meaning && shape;
  for (const entry of entries)
    if (!shapes.get(shapeOf(entry))?.push(entry)) shapes.set(shapeOf(entry), [entry]);
  const trusted = new Set([...shapes.values()].filter(areTrusted).flat());
  for (const [at, entry] of entries.entries()) {
    const near = entries
      .slice(Math.max(0, at - NEIGHBORS), at + NEIGHBORS + 1)
      .filter((other) => other !== entry);
    entry.doubt = flawOf(entry, near);
    if (!agreesWholly(entry.forms, entry.meaning))
      entry.doubt ??= unplainOf(entry) ?? misfitOf(entry, near, trusted.has(entry));
  }
}
