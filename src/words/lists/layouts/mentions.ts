// All the roots that one line names, with no regard to the lines around it.
import { showsRoot } from './example-words';
import { hasBankMeaning, type Mention, wordsShowing } from './findings';
import { areKin, parseForms } from './forms';
import { agrees, isEnglish, isMeaningWord, isMerePart, isPart } from './knowledge';
import { leadingMention, mentionOf, splitBullet } from './leading-mention';

/** Between a root and its meaning there is a line break if `stacked`, and a mere space if `spaced`. */
export type LineStyle = 'plain' | 'stacked' | 'spaced';

/** The shape of a root that is named inside a line, and does not begin it. */
export const INNER = 'inner';
/** "cred (believe)", "cred = believe" and "cred, which means believe". */
const PAIR = new RegExp(
  String.raw`(-?\p{L}[\p{L}/-]{0,30})(?:(?:\s?\(|,?\s?[“"])([^()"“”=]{1,40})[)”"]|(?:\s?=|,?\s(?:which |that )?mean(?:s|ing)?\b:?)\s?([^()+;.=!]{1,100}?)(?=[()+;.!]|(?:,[”"]?|,?[”"]? (?:and|but|while)) (?:the \S+ )?\S+ ?(?:=|(?:which )?mean|\()|$))`,
  'giu',
);
const NEXT_SENTENCE = /\.["”]? (?=\p{Lu}[^.]{1,50} (?:means?|refers to) )/u;
const QUOTED_ROOT = /["“‘']([-\p{L}/]+)["”’'](?=,? (which )?mean| ?[=(])/gu;
const GAPS = /,?\s(?:[/|+&]|and|vs\.?)\s|[,;]\s?|\s+|\/(?=\p{L}+=)/gu;
const NEXT_ROOT = /^(-?\p{L}[\p{L}/]{0,25}-?)( ?[=:–—(\t]| - |,(?! )| )/u;

/** Roots within a sentence, or after a word that holds them: "eject - to throw out (ject = throw)". */
function innerMentions(text: string): Mention[] {
  const word = /^\p{L}+(?=\s?[-–—:=([\t])/u.exec(text)?.[0].toLowerCase() ?? '';
  const unquoted = text.slice(word.length).replace(QUOTED_ROOT, '$1');
  const isHeld = ({ forms }: Mention): boolean => !forms.includes(word) && showsRoot(word, forms);
  const aside = /[([](?:(?:from )?(?:greek|latin):? )?([^()[\]]*)/i.exec(unquoted)?.[1] ?? '';
  const inBrackets = cutBeforeRoots(aside).flatMap((piece) => leadingMention(piece) ?? []);
  const stated = [...unquoted.matchAll(PAIR)].flatMap((at) => mentionOf(at[1]!, at[2] ?? at[3]) ?? []);
  const isExplained = inBrackets.some((pair) => isHeld(pair) && pair.meaning);
  const pairs = (isExplained && inBrackets.length >= stated.length ? inBrackets : stated)
    .filter(({ meaning }) => meaning)
    .map((pair) => ({ ...pair, words: isHeld(pair) ? [word] : pair.words, shape: INNER }));
  if (pairs.some(isHeld) && !isPart(word)) return pairs;
  if (!pairs.some(hasBankMeaning)) return [];
  return pairs.filter((pair) => hasBankMeaning(pair) || !isMeaningWord(pair.forms[0] ?? ''));
}

/** "aud, bio, scrib, script" is three roots with no meanings. */
function bareRoots(text: string): string[] | undefined {
  const parted = text.replace(/ or | \/ /gi, '/').split(/[,;\t]|\.$|\sand\s|\s(?![/(])/);
  const items = parted.flatMap((item) => item.trim() || []);
  const forms = items.map(parseForms);
  const isSurePart = (form: string): boolean => form !== 'a' && isPart(form) && !isMeaningWord(form);
  if (items.length < 2 || forms.some((found) => found.length === 0)) return undefined;
  const areAllParts = items.length > 3 && forms.every((found) => found.some(isPart));
  if (!areAllParts && forms.filter((found) => found.some(isSurePart)).length <= items.length / 2)
    return undefined;
  const groups: string[] = [];
  for (const [at, item] of items.entries()) {
    const before = forms[at - 1] ?? [];
    const isKin = before.some((form) => areKin(form, forms[at]![0]!));
    if (!isKin && !areAllParts && agrees(before, item)) return undefined;
    groups.push(isKin ? `${groups.pop()}, ${item}` : item);
  }
  return groups;
}

/** Whether the rest of a line starts a new root, after a piece that has a root and its meaning. */
function startsRoot(piece: string, gap: string, next: string): boolean {
  const { bullet, text } = splitBullet(next);
  const [, head = '', mark = ''] = NEXT_ROOT.exec(text) ?? [];
  const [forms, tail] = [parseForms(head), text.slice(head.length).split(/[,;]/)[0]!];
  const isMereSpace = gap === ' ' && bullet === '' && !/[=:]/.test(mark);
  const isAgreed = isMereSpace
    ? isMerePart(head.toLowerCase()) && agrees(forms, tail.split(' ', 3).join(' '))
    : agrees(forms, tail);
  const repeatsMark =
    mark === ',' ? gap === ';' : piece.includes(mark) && (/^\s\s/.test(gap) || !forms.some(isEnglish));
  const isMarked = bullet === '1' || (!isMereSpace && (mark === ' ' ? /^-|-$/.test(head) : repeatsMark));
  if (forms.length === 0 || !(isAgreed || isMarked) || /\([^)]*$/.test(piece)) return false;
  const above = leadingMention(splitBullet(piece).text, true);
  if (!above?.meaning || /\s(or|and|&)$/i.test(piece)) return false;
  const isExample =
    showsRoot(forms.some(isPart) ? tail : head + tail, above.forms) && !showsRoot(tail, forms);
  return isAgreed || !isExample;
}

/** Cuts "aud = hear, dict = say, tell; 3. bio = life" before each root. */
function cutBeforeRoots(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: gap, index } of text.matchAll(GAPS)) {
    const [piece, end] = [text.slice(start, index), index + gap.length];
    if (piece.length > 400 || !startsRoot(piece, gap, text.slice(end, end + 60))) continue;
    pieces.push(piece);
    start = end;
  }
  return [...pieces, text.slice(start)].map((piece, at) => (at > 0 ? splitBullet(piece).text : piece));
}

export function mentionsIn(text: string, style: LineStyle = 'plain'): Mention[] {
  if (NEXT_SENTENCE.test(text)) return text.split(NEXT_SENTENCE).flatMap((sentence) => mentionsIn(sentence));
  // The front of a card has one meaning, however many spellings it lists.
  const pieces = (style !== 'stacked' && bareRoots(text)) || cutBeforeRoots(text);
  const mentions = pieces.map((piece) => leadingMention(piece, style === 'spaced'));
  const [first] = mentions;
  const inner = isPart(first?.forms[0] ?? '') || !/[=([“"]|mean/.test(text) ? [] : innerMentions(text);
  if (inner.length > (first ? wordsShowing(first) : 0)) return inner;
  return mentions.every((mention) => mention !== undefined) ? mentions : [];
}
