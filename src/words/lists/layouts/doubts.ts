import { share } from '../../../core/numbers';
import { showsRoot } from './example-words';
import type { Entry, Findings, Skip } from './findings';
import { hasBankMeaning, isBorneOut, isKnown, NO_ROOT, quoted, SENTENCE, wordsShowing } from './findings';
import { agrees, isBankWording, isEnglish, isMeaningWord, isPart, isWord } from './knowledge';
import { tokensOf } from './labels';

const STRAY_MARKS = /[<>{}|*=\\@#_\t–—]|^\p{So}|\([^)]*$|\s-\s|: |[âã]\P{ASCII}|\ufffd/u;

/** A part of the bank with its meaning close behind, in text that should hold none. */
function hidesRoot(text: string): boolean {
  const tokens = tokensOf(text.toLowerCase());
  const isRoot = (token: string, at: number): boolean => agrees([token], tokens.slice(at + 1, at + 4).join());
  return tokens.some((token, at) => token.length > 2 && !isBankWording(token) && isRoot(token, at));
}

const phrasesOf = (meaning: string): string[] => meaning.split(/[,;(]| or /);
const isMereWord = (form: string): boolean => !isPart(form) && isEnglish(form);
const isMerePart = (word: string): boolean => isPart(word) && !isBankWording(word) && word.at(-1) !== 'e';
/** Neither the bank nor an example bears its meaning out. */
const isUnusual = (entry: Entry): boolean =>
  entry.meaning !== '' && !hasBankMeaning(entry) && wordsShowing(entry) === 0;

function doubtOfMeaning(entry: Entry): string | undefined {
  const { forms, meaning, words, isHeaded } = entry;
  const longestPhrase = Math.max(...phrasesOf(meaning).map((phrase) => tokensOf(phrase).length));
  const isLong = longestPhrase > (hasBankMeaning(entry) ? 9 : 6);
  const isExample = (word: string): boolean => isWord(word) && !isMeaningWord(word) && showsRoot(word, forms);
  if (STRAY_MARKS.test(meaning + words.join())) return 'There are stray marks in it.';
  if (isLong || /\p{L}{3}\. \S+ /u.test(meaning)) return 'Its meaning reads like a sentence.';
  if (hidesRoot(meaning)) return 'Its meaning seems to hold another part.';
  if (!isHeaded && tokensOf(meaning).some(isExample)) return 'Its meaning seems to hold an example.';
  if (isUnusual(entry) && meaning.split('/').some(isMerePart)) return 'Its meaning looks like another part.';
}

function doubtOfSpelling(entry: Entry): string | undefined {
  const { forms, meaning, words, isMarked } = entry;
  const [first = '', phrases] = [forms[0], phrasesOf(meaning)];
  const isStranger = !isKnown(entry) && wordsShowing(entry) === 0 && !isMarked;
  const looksWhole = first.length > 8 || (isMereWord(first) && !/^\p{L}+$/u.test(meaning));
  const isAlone = (form: string): boolean => forms.filter((f) => form.startsWith(f.slice(0, 3))).length < 2;
  const hasOwnPhrase = (form: string, at: number): boolean =>
    agrees([form], phrases[at] ?? '') && !agrees([form], phrases.at(at - 1) ?? '');
  const areMixed =
    hasBankMeaning(entry) && forms.filter((form) => isPart(form) && !agrees([form], meaning)).length > 1;
  const areStrays = words.length > 1 && wordsShowing(entry) < words.length / 2 && !words.every(isWord);
  if (isStranger && looksWhole) return 'It looks like a whole word, not a word part.';
  if (forms.length > 1 && forms.filter(isMereWord).some(isAlone)) return 'One spelling looks like a word.';
  if (forms.length > 1 && (forms.every(hasOwnPhrase) || areMixed))
    return 'It looks like several parts in one.';
  if (areStrays) return 'Most of its words do not show it.';
}

function doubtAmong(entry: Entry, neighbors: Entry[], isOdd: boolean): string | undefined {
  const { forms, meaning, words } = entry;
  const others = neighbors.filter((other) => other !== entry);
  const areAll = (test: (other: Entry) => unknown): boolean => others.length > 2 && others.every(test);
  const isOwedMeaning = (other: Entry): boolean => agrees(other.forms, meaning) && !hasBankMeaning(other);
  const isOwedWords = (other: Entry): boolean => showsRoot(words.join(), other.forms);
  const mayHideMeaning = !meaning && (words.length > 0 || (forms.length > 1 && !forms.every(isPart)));
  const above = neighbors[neighbors.indexOf(entry) - 1];
  const isNamesake = above?.meaning !== meaning && forms.some((form) => above?.forms.includes(form));
  if (isOdd && (isUnusual(entry) || !isKnown(entry))) return 'It is not written like the other parts.';
  if (isUnusual(entry) && others.some(isOwedMeaning)) return 'Its meaning fits the part next to it.';
  if (wordsShowing(entry) === 0 && others.some(isOwedWords)) return 'Its words fit the part next to it.';
  if (mayHideMeaning && areAll((other) => other.meaning)) return 'Unlike the others, it has no meaning.';
  if (isUnusual(entry) && areAll((other) => !other.meaning)) return 'Unlike the others, it has a meaning.';
  if (isNamesake && !hasBankMeaning(entry)) return 'It may be a word of the part above.';
}

/** Why an entry may be misread. An odd one is written unlike nearly all the others. */
export function doubtOf(entry: Entry, neighbors: Entry[], isOdd: boolean): string | undefined {
  return doubtOfMeaning(entry) ?? doubtOfSpelling(entry) ?? doubtAmong(entry, neighbors, isOdd);
}

/** Among the roots, a skipped line that starts in lower case or with a part is seldom a heading. */
function mayHoldRoot({ row, reason }: Skip, entries: Entry[]): boolean {
  const [start = ''] = tokensOf(row.text);
  const isAmongRoots = row.line > entries[0]!.row.line && row.line <= entries.at(-1)!.row.line;
  const startsLikeRoot = row.cells
    ? isPart(start.toLowerCase())
    : isAmongRoots && /^(?!http|www)\p{Ll}/u.test(start);
  return hidesRoot(row.text) || /formula|too long/.test(reason) || (reason === NO_ROOT && startsLikeRoot);
}

export function doubtsOf({ entries, skips }: Findings): string[] {
  const isVouchedFor = (entry: Entry): boolean => isKnown(entry) || isBorneOut(entry);
  const explained = entries.filter((entry) => entry.meaning && isKnown(entry));
  const unread = skips.filter(({ reason }) => !/headings?$|page number|repeat/.test(reason));
  const unreadShort = unread.filter(({ reason }) => reason !== SENTENCE).length;
  const lost = unread.find((skip) => mayHoldRoot(skip, entries))?.row;
  const areUnusual = explained.length > 2 && share(explained, hasBankMeaning) < 0.4;
  const areMostSkipped = unreadShort > Math.max(8, entries.length) || unread.length > 20 + entries.length * 3;
  return [
    share(entries, isVouchedFor) <= 0.5 && 'Few of these are parts that the bank knows.',
    areUnusual && 'Most of the meanings are unusual ones.',
    entries.length > 2 && share(entries, ({ doubt }) => !!doubt) > 1 / 3 && 'Many of the parts look wrong.',
    areMostSkipped && 'Most of the lines were skipped.',
    lost && `A skipped line may hold a part: ${quoted(lost)}`,
  ].flatMap((doubt) => doubt || []);
}
