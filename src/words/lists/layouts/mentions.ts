// All the roots that one line names, with no regard to the lines around it.
import { showsRoot } from './example-words';
import { hasBankMeaning, type Mention, wordsShowing } from './findings';
import { areKin, parseForms } from './forms';
import { agrees, isEnglish, isMeaningWord, isPart } from './knowledge';
import { leadingMention, MEANS, mentionOf, splitBullet } from './leading-mention';
import { SEPARATOR } from './meaning';

/** Between a root and its meaning there is a line break if `stacked`, and a mere space if `spaced`. */
export type LineStyle = 'plain' | 'stacked' | 'spaced';

/** The shape of a root that is named inside a line, and does not begin it. */
export const INNER = 'inner';
/** "cred (believe)", "cred = believe" and "cred, which means believe". */
const PAIR = new RegExp(
  String.raw`(-?\p{L}[\p{L}/-]{0,30})(?:\s?[(“"]([^()"“”=]{1,40})[)”"]|(?:\s?=|${MEANS.source})\s?([^()+;.=!]{1,100}?)(?=[()+;.!]|(?:,|,? (?:and|but|while)) (?:the \S+ )?\S+ ?(?:=|(?:which )?means|\()|$))`,
  'giu',
);
const NEXT_SENTENCE = /\. (?=\p{Lu}[^.]{1,50} (?:means?|refers to) )/u;
const QUOTED_ROOT = /["“‘']([-\p{L}/]+)["”’'](?=,? (which )?mean| ?[=(])/gu;
const NEXT_ROOT = /^(-?\p{L}[\p{L}/]{0,25}-?)( ?[=:–—(\t]| - |,(?! )| )/u;

/** Roots within a sentence, or after a word that holds them: "eject - to throw out (ject = throw)". */
function innerMentions(text: string): Mention[] {
  const word = /^\p{L}+(?=\s?[-–—:=([\t])/u.exec(text)?.[0].toLowerCase() ?? '';
  const unquoted = text.slice(word.length).replace(QUOTED_ROOT, '$1');
  const isHeld = ({ forms }: Mention): boolean => !forms.includes(word) && showsRoot(word, forms);
  const aside = /[([]([^()[\]]*)/.exec(unquoted)?.[1] ?? '';
  const inBrackets = cutBeforeRoots(aside).flatMap((piece) => leadingMention(piece) ?? []);
  const stated = [...unquoted.matchAll(PAIR)].flatMap(
    ([, head = '', bracketed, said]) => mentionOf(head, bracketed ?? said) ?? [],
  );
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
  const parted = text
    .replace(/\.$/, '')
    .replaceAll(' or ', '/')
    .split(/[,;\t]|\sand\s|\s(?![/(])/);
  const items = parted.flatMap((item) => item.trim() || []);
  const forms = items.map(parseForms);
  if (items.length < 2 || forms.some((found) => found.length === 0)) return undefined;
  const known = forms.filter((found) =>
    found.some((form) => form !== 'a' && isPart(form) && !isMeaningWord(form)),
  );
  if (known.length <= items.length / 2) return undefined;
  const groups: string[] = [];
  for (const [at, item] of items.entries()) {
    const [before = [], [form = ''] = []] = [forms[at - 1], forms[at]];
    const isKin = before.some((other) => areKin(other, form));
    if (!isKin && agrees(before, item)) return undefined;
    groups.push(isKin ? `${groups.pop()}, ${item}` : item);
  }
  return groups;
}

/** Cuts "aud = hear, dict = say, tell; 3. bio = life" before each root. */
function cutBeforeRoots(text: string): string[] {
  const pieces: string[] = [];
  const [first = '', ...others] = text.split(/([,;]\s?|\s[/|]\s|\t|\s{2,}|\s(?=\d{1,4}[.)]\s|•))/);
  let piece = first;
  for (let at = 0; at < others.length; at += 2) {
    const [gap = '', next = ''] = others.slice(at, at + 2);
    const { bullet, text: rest } = splitBullet(others.slice(at + 1, at + 4).join(''));
    const [, head = '', mark = ''] = NEXT_ROOT.exec(rest) ?? [];
    const forms = parseForms(head);
    const tail = rest.slice(head.length);
    const isPlain = forms.some(isEnglish);
    const isMarked =
      mark === ',' ? gap === ';' : mark === ' ' ? /^-|-$/.test(head) : !isPlain && piece.includes(mark);
    const isAgreed = agrees(forms, tail.split(/[,;]/)[0] ?? '');
    const isRoot = isMarked || isAgreed;
    const above = forms.length > 0 && (isRoot || bullet === '1') ? leadingMention(piece, true) : undefined;
    const isExample =
      !isAgreed && showsRoot(forms.some(isPart) ? tail : head, above?.forms ?? []) && !showsRoot(tail, forms);
    const isWhole = above?.meaning && (!SEPARATOR.test(mark) || SEPARATOR.test(piece) || piece.includes('('));
    if (isWhole && !isExample && !/\([^)]*$/.test(piece)) {
      pieces.push(piece);
      piece = splitBullet(next).text;
    } else piece += gap + next;
  }
  return [...pieces, piece];
}

/** Every root that a line names. */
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
