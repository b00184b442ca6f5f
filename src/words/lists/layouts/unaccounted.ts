// Everything in the source is accounted for: what looks like a part, and is in no entry, is a doubt.
import { exampleShare } from './example-words';
import { type Findings, NO_ROOT, quoted, type Row, SENTENCE } from './findings';
import { agrees, areOnePart, isEnglish, isMerePart, isPart } from './knowledge';
import { isPageWord, roleOf, tokensOf } from './labels';
import { splitBullet } from './leading-mention';

const MOST_NAMED = 5;
const MOST_ROWS = 6000;
/** A word, any hyphen that marks it as a part, and the gap after it. */
const TOKEN = /(-?)(\p{L}+(?:[-'’+·]\p{L}+)*)(-?)([^\p{L}-]*)/gu;

export function unaccountedFor({ entries, skips }: Findings): string[] {
  const forms = new Set(entries.flatMap((entry) => entry.forms));
  const taken = new Set([...forms, ...entries.flatMap(({ words }) => words)]);
  const known = [...forms].filter(isPart);
  const isFree = (word: string): boolean =>
    !taken.has(word) &&
    !isPageWord(word) &&
    roleOf(word) === 'other' &&
    !known.some((form) => areOnePart(form, word));

  const meant = new Set(entries.flatMap(({ meaning }) => tokensOf(meaning)));
  const mayBePart = (word: string): boolean =>
    !meant.has(word) &&
    !/^(which|it|this|each|also)$/.test(word) &&
    (isPart(word) || (word.length < 8 && !isEnglish(word)));

  function hidesPart({ text }: Row): boolean {
    const tokens = [...splitBullet(text.slice(0, 10_000)).text.toLowerCase().matchAll(TOKEN)];
    return tokens.some(({ 1: before, 2: word = '', 3: after, 4: gap = '', index, input }, at) => {
      const next = tokens
        .slice(at + 1, at + 4)
        .map((token) => token[2])
        .join(' ');
      const isMarked =
        (before || (after && next)) && /^[\s,(]?$/.test(input[index - 1] ?? '') && isPart(word);
      const isStated = /^["”’]?( ?= ?| means? )\p{L}/u.test(gap + next) && mayBePart(word);
      return (isMarked || isStated || (isMerePart(word) && agrees([word], next))) && isFree(word);
    });
  }

  /** Among the entries, a line that starts with a part or in lower case is seldom a heading. Nor is one of examples. */
  function startsLikeEntry(row: Row): boolean {
    const [start = ''] = /\p{L}+/u.exec(splitBullet(row.text.slice(0, 80)).text) ?? [];
    const above = entries[entries.filter((entry) => entry.row.line < row.line).length - 1];
    const isAmong = above && row.line <= entries.at(-1)!.row.line;
    const isAlone = row.cells || /^\P{L}*\p{L}+([^\p{L}\d]*$|\s?[-–—:=(])/u.test(row.text);
    const isLike =
      (isAlone && isPart(start.toLowerCase())) || (isAmong && /^(?!http|www)\p{Ll}/u.test(start));
    return isFree(start.toLowerCase()) && Boolean(isLike || (above && exampleShare(start, above.forms) > 0));
  }

  const unread = skips.filter(({ reason }) => !/headings?$|page number|repeat|score/.test(reason));
  const lost = unread
    .slice(0, MOST_ROWS)
    .filter(
      ({ row, reason }) => /formula|too long/.test(reason) || (reason === NO_ROOT && startsLikeEntry(row)),
    );
  const rows = new Set([
    ...entries.flatMap((entry) => (entry.doubt ? [] : entry.rows)),
    ...skips.slice(0, MOST_ROWS).map(({ row }) => row),
  ]);
  const missed = [...new Set([...lost.map(({ row }) => row), ...[...rows].filter(hidesPart)])].sort(
    (a, b) => a.line - b.line,
  );
  const unreadShort = unread.filter(({ reason }) => reason !== SENTENCE).length;
  const areMostSkipped = unreadShort > Math.max(8, entries.length) || unread.length > 20 + entries.length * 3;
  return [
    ...missed.slice(0, MOST_NAMED).map((row) => `A part may have been missed in ${quoted(row)}`),
    ...(missed.length > MOST_NAMED ? [`So may parts in ${missed.length - MOST_NAMED} more lines.`] : []),
    ...(areMostSkipped ? ['Most of the lines were skipped.'] : []),
  ];
}
