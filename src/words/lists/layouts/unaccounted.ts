// Everything in the source is accounted for: what looks like a part, and is in no entry, is a doubt.
import { exampleShare } from './example-words';
import { type Findings, NO_ROOT, quoted, type Row, type Skip } from './findings';
import { agrees, areOnePart, isEnglish, isMerePart, isPart } from './knowledge';
import { isPageWord, roleOf, tokensOf } from './labels';
import { splitBullet } from './leading-mention';

const MOST_NAMED = 20;
const MOST_SKIPS = 3000;
/** A word, any hyphen that marks it as a part, and any sign that its meaning follows. */
const TOKEN = /(\B-)?(\p{L}+(?:[-'’+·]\p{L}+)*)(-(?= \p{L}))?(["”’]?(?: ?= ?| means? )(?=["“]?\p{L}))?/gu;

export function unaccountedFor({ entries, skips }: Findings): string[] {
  const known = entries.flatMap(({ forms }) => forms.filter(isPart));
  const taken = new Set(entries.flatMap(({ forms, words }) => [...forms, ...words]));
  const meant = new Set([
    ...entries.flatMap(({ meaning }) => tokensOf(meaning)),
    'which',
    'it',
    'this',
    'each',
  ]);
  const isFree = (word: string): boolean =>
    !taken.has(word) &&
    !isPageWord(word) &&
    roleOf(word) === 'other' &&
    !known.some((form) => areOnePart(form, word));

  function hidesPart({ text }: Row): boolean {
    const tokens = [...splitBullet(text.slice(0, 10_000)).text.toLowerCase().matchAll(TOKEN)];
    return tokens.some(([, before, word = '', after, sign], at) => {
      const around = tokens
        .slice(Math.max(0, at - 1), at + 4)
        .flatMap(([, , other]) => (other === word ? [] : other));
      const isStated = sign && !meant.has(word) && (isPart(word) || (word.length < 8 && !isEnglish(word)));
      const isExplained = isMerePart(word) && !meant.has(word) && agrees([word], around.join());
      return (((before || after) && isPart(word)) || isStated || isExplained) && isFree(word);
    });
  }

  /** Among the entries, a line that starts with a part, an example or a small letter is seldom a heading. */
  function isLost({ row, reason }: Skip): boolean {
    if (reason !== NO_ROOT) return /formula|too long/.test(reason);
    const [start = ''] = tokensOf(splitBullet(row.text.slice(0, 80)).text);
    const above = entries[entries.findIndex((entry) => entry.row.line > row.line) - 1];
    const isAlone = row.cells || /^\P{L}*\p{L}+([^\p{L}\d]*$|\s?[-–—:=(])/u.test(row.text);
    const isAmong = above && (/^(?!http|www)\p{Ll}/u.test(start) || exampleShare(start, above.forms) > 0);
    return Boolean(isAmong || (isAlone && isPart(start.toLowerCase()))) && isFree(start.toLowerCase());
  }

  const unread = skips.slice(0, MOST_SKIPS);
  const rows = [
    ...entries.flatMap((entry) => (entry.doubt ? [] : entry.rows)),
    ...unread.map(({ row }) => row),
  ];
  const missed = new Set([
    ...unread.filter(isLost).map(({ row }) => row),
    ...[...new Set(rows)].filter(hidesPart),
  ]);
  const doubts = [...missed]
    .slice(0, MOST_NAMED)
    .map((row) => `A part may have been missed in ${quoted(row)}`);
  const noParts = skips.filter(({ reason }) => !/headings?$|page number|repeat|score|above/.test(reason));
  return noParts.length > 20 + entries.length * 3 ? [...doubts, 'Most of the lines were skipped.'] : doubts;
}
