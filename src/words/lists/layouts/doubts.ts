import { share } from '../../../core/numbers';
import { showsRoot } from './example-words';
import type { Entry, Findings, Skip } from './findings';
import { hasBankMeaning, isBorneOut, isKnown, NO_ROOT, quoted, SENTENCE, wordsShowing } from './findings';
import { agrees, isBankWording, isEnglish, isMeaningWord, isPart, isWord } from './knowledge';
import { tokensOf } from './labels';

const STRAY_MARKS = /[<>{}|*=\\@#_\t–—]|\s-\s|: |[âã]\P{ASCII}|\ufffd/u;

/** A part of the bank with its meaning close behind, in text that should hold none. */
function hidesRoot(text: string): boolean {
  const tokens = tokensOf(text.toLowerCase());
  const isRoot = (token: string, at: number): boolean => agrees([token], tokens.slice(at + 1, at + 4).join());
  return tokens.some((token, at) => token.length > 2 && !isBankWording(token) && isRoot(token, at));
}

/** Why an entry may be misread. An odd one is written unlike nearly all the others. */
export function doubtOf(entry: Entry, neighbours: Entry[], isOdd: boolean): string | undefined {
  const { forms, meaning, words, isHeaded, isMarked } = entry;
  const phrases = meaning.split(/[,;(]| or /);
  const longestPhrase = Math.max(...phrases.map((phrase) => tokensOf(phrase).length));
  const isExample = (word: string): boolean => isWord(word) && !isMeaningWord(word) && showsRoot(word, forms);
  const isMereWord = (form: string): boolean => !isPart(form) && isEnglish(form);
  const isMerePart = (word: string): boolean => isPart(word) && !isBankWording(word) && word.at(-1) !== 'e';
  const isAlone = (form: string): boolean => forms.filter((f) => form.startsWith(f.slice(0, 3))).length < 2;
  const hasOwnPhrase = (form: string, at: number): boolean =>
    agrees([form], phrases[at] ?? '') && !agrees([form], phrases.at(at - 1) ?? '');
  const isUnshown = wordsShowing(entry) === 0;
  const isStranger = !isKnown(entry) && isUnshown && !isMarked;
  const isWholeWord =
    isStranger && (forms[0]!.length > 8 || (isMereWord(forms[0]!) && !/^\p{L}+$/u.test(meaning)));
  const isUnusual = meaning !== '' && !hasBankMeaning(entry) && isUnshown;
  const isOwedMeaning = (other: Entry): boolean => agrees(other.forms, meaning) && !hasBankMeaning(other);
  const isOwedWords = (other: Entry): boolean => showsRoot(words.join(), other.forms);

  if (STRAY_MARKS.test(meaning + words.join())) return 'There are stray marks in it.';
  if (longestPhrase > (hasBankMeaning(entry) ? 9 : 6)) return 'Its meaning reads like a sentence.';
  if (hidesRoot(meaning)) return 'Its meaning seems to hold another part.';
  if (!isHeaded && tokensOf(meaning).some(isExample)) return 'Its meaning seems to hold an example.';
  if (isWholeWord) return 'It looks like a whole word, not a word part.';
  if (forms.length > 1 && forms.filter(isMereWord).some(isAlone)) return 'One spelling looks like a word.';
  if (forms.length > 1 && forms.every(hasOwnPhrase)) return 'It looks like several parts in one.';
  if (isOdd && (isUnusual || !isKnown(entry))) return 'It is not written like the other parts.';
  if (isUnusual && meaning.split('/').some(isMerePart)) return 'Its meaning looks like another part.';
  if (isUnusual && neighbours.some(isOwedMeaning)) return 'Its meaning fits the part next to it.';
  if (isUnshown && neighbours.some(isOwedWords)) return 'Its words fit the part next to it.';
  const others = neighbours.filter((other) => other !== entry);
  const isAmong = (test: (other: Entry) => unknown): boolean => others.length > 2 && others.every(test);
  const hasMore = words.length > 0 || (forms.length > 1 && !forms.every(isPart));
  if (!meaning && hasMore && isAmong((other) => other.meaning))
    return 'Unlike the others, it has no meaning.';
  if (isUnusual && isAmong((other) => !other.meaning)) return 'Unlike the others, it has a meaning.';
  const areStrays = words.length > 1 && wordsShowing(entry) < words.length / 2 && !words.every(isWord);
  return areStrays ? 'Most of its words do not show it.' : undefined;
}

/** Among the roots, a skipped line that starts in lower case or with a part is seldom a heading. */
function mayHoldRoot({ row, reason }: Skip, entries: Entry[]): boolean {
  const [start = ''] = tokensOf(row.text);
  const isAmongRoots = row.line > entries[0]!.row.line && row.line <= entries.at(-1)!.row.line;
  const startsLikeRoot = row.cells ? isPart(start.toLowerCase()) : isAmongRoots && /^\p{Ll}/u.test(start);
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
