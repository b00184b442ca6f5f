// Weighs what was found against the bank: which entries are roots, which are doubtful, and how well they fit.
import { counted } from '../../../core/text';
import { showsRoot } from './example-words';
import { type Entry, type Findings, NO_ROOT, SENTENCE } from './findings';
import { agrees, isMeaningWord, isPart, isWord } from './knowledge';

const MARKUP = /[<>{}|*=\\@#_\t–—]|\s-\s|: |\P{ASCII}{2}|\ufffd/u;
const CLASSROOM =
  /\b(mon|tues|wednes|thurs|fri)day\b|\b(week|unit|grade|period|lesson|room|list) \d|\broots\b|__/;

const isKnown = ({ forms }: Entry): boolean => forms.some(isPart);
const showing = ({ forms, words }: Entry): string[] => words.filter((word) => showsRoot(word, forms));
/** Whether more than its spelling and its place says that this is a root. */
const isBorneOut = (entry: Entry): boolean =>
  entry.isMarked || agrees(entry.forms, entry.meaning) || showing(entry).length > 0;
const isSure = (entry: Entry): boolean => isKnown(entry) || isBorneOut(entry);
const share = (entries: Entry[], test: (entry: Entry) => unknown): number =>
  entries.filter(test).length / Math.max(1, entries.length);
const tokensOf = (text: string): string[] =>
  text
    .slice(0, 300)
    .toLowerCase()
    .match(/[\p{L}'’]+/gu) ?? [];

/** Entries with the same forms and meaning are one root. */
export function identityOf({ forms, meaning }: Entry): string {
  return `${[...forms].sort().join()}=${meaning}`;
}

/** A part of the bank with its meaning close behind, in text that should hold none. */
function hidesRoot(text: string): boolean {
  const tokens = tokensOf(text);
  return tokens.some(
    (token, at) =>
      token.length > 2 && !isMeaningWord(token) && agrees([token], tokens.slice(at + 1, at + 4).join()),
  );
}

function doubtOf(
  entry: Entry,
  neighbours: Entry[],
  isExplained: boolean,
  isRare: boolean,
): string | undefined {
  const { forms, meaning, words, isHeaded } = entry;
  const [first = ''] = forms;
  const isAgreed = agrees(forms, meaning);
  if (MARKUP.test(meaning) || /\P{ASCII}{2}/u.test(words.join())) return 'There are stray marks in it.';
  if (meaning.split(/[,;(]| or /).some((phrase) => phrase.trim().split(' ').length > (isAgreed ? 9 : 6)))
    return 'Its meaning reads like a sentence.';
  if (hidesRoot(meaning)) return 'Its meaning seems to hold another root.';
  if (
    !isHeaded &&
    tokensOf(meaning).some((token) => isWord(token) && !isMeaningWord(token) && showsRoot(token, forms))
  )
    return 'Its meaning seems to hold an example.';
  if (!isKnown(entry) && showing(entry).length === 0) {
    if (forms.some(isWord) || (!entry.isMarked && (first.length > 8 || isMeaningWord(first))))
      return 'It looks like a whole word, not a root.';
    if (!meaning && isExplained) return 'It has no meaning, and may be a heading.';
  }
  const isStray = (form: string): boolean =>
    !isPart(form) &&
    (isMeaningWord(form) || isWord(form)) &&
    !forms.some((other) => other !== form && form.startsWith(other.slice(0, 3)));
  if (forms.length > 1 && forms.some(isStray)) return 'One of its spellings looks like a whole word.';
  if (!isAgreed && meaning) {
    if (isRare && !(isKnown(entry) && showing(entry).length > 0))
      return 'It is not written like the other roots.';
    if (isPart(meaning) && !isMeaningWord(meaning) && words.length === 0)
      return 'Its meaning looks like another root.';
    if (
      isKnown(entry) &&
      neighbours.some((other) => agrees(other.forms, meaning) && !agrees(other.forms, other.meaning))
    )
      return 'Its meaning seems to belong to the root next to it.';
  }
  if (words.length > 1 && showing(entry).length < words.length / 2 && !words.every(isWord))
    return 'Most of its words do not show it.';
  return undefined;
}

/** Moves headings that passed for roots to the skipped lines, and marks the doubtful among the rest. */
export function weeded(found: Findings): Findings {
  const shapes = new Map<string, number>();
  for (const { shape } of found.entries) shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
  const isExplained = share(found.entries, ({ meaning }) => meaning) > 0.6;
  const isRarer = ({ shape }: Entry, than: number): boolean =>
    (shapes.get(shape) ?? 0) <= found.entries.length / than;
  const isHeading = (entry: Entry, at: number): boolean => {
    if (CLASSROOM.test(entry.meaning) && !agrees(entry.forms, entry.meaning)) return true;
    const isRare = isRarer(entry, 3);
    // "Sent from my phone" starts with a root, too.
    if (isSure(entry)) return isRare && entry.shape.endsWith('A ') && !isBorneOut(entry);
    const isAtEdge = at === 0 || at === found.entries.length - 1;
    return entry.meaning
      ? isRare && entry.shape.includes('A') && (isAtEdge || /[ ,]$/.test(entry.shape))
      : isRare && (isAtEdge || entry.shape.includes('A'));
  };
  const skips = [...found.skips];
  const entries = found.entries.filter(
    (entry, at) => !isHeading(entry, at) || !skips.push({ row: entry.row, reason: NO_ROOT }),
  );
  entries.forEach(
    (entry, at) =>
      (entry.doubt = doubtOf(
        entry,
        entries.slice(Math.max(0, at - 1), at + 2),
        isExplained,
        shapes.size < 4 && isRarer(entry, 5) && !entry.isMarked && !entry.isHeaded,
      )),
  );
  return { ...found, entries, skips };
}

/** What a weeded sheet is: a list of roots, perhaps a doubtful one, or something else. */
export function natureOf({ entries, skips }: Findings): 'roots' | 'perhaps' | 'vocabulary' | 'other' {
  const isExplained = share(entries, ({ meaning }) => /\p{L}/u.test(meaning) && !/[\d@]/.test(meaning)) > 0.6;
  const areWords =
    share(
      entries,
      ({ forms: [form = ''] }) =>
        !isPart(form) && (isWord(form) || isMeaningWord(form) || (form.length > 5 && /[aeiou]/.test(form))),
    ) > 0.5;
  if (share(entries, isBorneOut) > 1 / 3 || share(entries, isKnown) > 0.6) return 'roots';
  if (isExplained && areWords && entries.length > 2) return 'vocabulary';
  const areMeanings =
    entries.length > 50 || share(entries, ({ meaning }) => tokensOf(meaning).some(isMeaningWord)) >= 0.5;
  return share(entries, isKnown) > 1 / 3 || (isExplained && areMeanings && entries.length > skips.length)
    ? 'perhaps'
    : 'other';
}

/** The reasons to doubt a whole reading. */
export function doubtsOf({ entries, skips }: Findings): string[] {
  const explained = entries.filter((entry) => entry.meaning && isKnown(entry));
  const unread = skips.filter(
    ({ reason }) =>
      reason !== 'column headings' && reason !== 'a page number' && !/heading$|repeat|hidden/.test(reason),
  );
  const lost = unread.filter(
    ({ row, reason }) =>
      hidesRoot(row.text) ||
      /formula|long/.test(reason) ||
      (reason === NO_ROOT && row.cells && tokensOf(row.text).slice(0, 1).some(isPart)),
  );
  const reasons: [boolean, string][] = [
    [share(entries, isSure) <= 0.5, 'Few of these are roots that the bank knows.'],
    [
      explained.length > 2 && share(explained, ({ forms, meaning }) => agrees(forms, meaning)) < 0.4,
      'Most of the meanings are not the usual ones for these roots.',
    ],
    [entries.length > 2 && share(entries, ({ doubt }) => doubt) > 1 / 3, 'Many of the entries look wrong.'],
    [
      unread.filter(({ reason }) => reason !== SENTENCE).length > Math.max(8, entries.length) ||
        unread.length > 20 + entries.length * 3,
      'Most of the lines were skipped.',
    ],
    [
      lost.length > 0,
      `${counted(lost.length, 'skipped line')} may hold a root, such as “${lost[0]?.row.text.slice(0, 60).replace(/\s+/g, ' ')}”.`,
    ],
  ];
  return reasons.flatMap(([holds, reason]) => (holds ? reason : []));
}

/** How well a reading fits. Each piece earns about what it would as an entry, so no layout wins by cutting finer. */
export function fit(found: Findings): number {
  const distinct = new Map(
    weeded(found).entries.map((entry) => [`${identityOf(entry)}=${entry.words.join()}`, entry]),
  );
  const fits = [...distinct.values()].map((entry) => {
    const { forms, meaning, words, doubt, isHeaded } = entry;
    const isFirm = isBorneOut(entry) || (isKnown(entry) && !meaning && !forms.every(isMeaningWord));
    const spellings = isFirm
      ? Math.min(3, forms.filter(isPart).length || 1) * 2
      : 0.5 + Number(isKnown(entry)) / 2;
    const sense = agrees(forms, meaning)
      ? 3
      : tokensOf(meaning).some(isMeaningWord)
        ? 1.5
        : Number(meaning !== '');
    const examples =
      Math.min(12, showing(entry).length) - Math.min(4, words.length - showing(entry).length) / 4;
    // A long enough meaning agrees with the bank by chance.
    const isWordy = tokensOf(meaning).length > 8;
    const isOdd = isKnown(entry) && meaning && !isBorneOut(entry);
    return (
      (isOdd ? 0.3 : spellings + sense) + examples * 1.5 + (isHeaded ? 1 : 0) - (doubt || isWordy ? 2.5 : 0)
    );
  });
  return fits.reduce((sum, amount) => sum + amount, 0);
}
