import { isCommonMeaning } from './common-meanings';
import { isCommonRoot } from './common-roots';
import { showsRoot } from './example-words';
import { areKin, parseForms } from './forms';
import type { Entry, Findings } from './types';

/** Whether anything beyond its place in the list says that this is a root. */
function isSure(entry: Entry): boolean {
  return (
    entry.marked || entry.forms.some(isCommonRoot) || entry.words.some((word) => showsRoot(word, entry.forms))
  );
}

/** Entries with the same forms and meaning are one root. */
export function identityOf({ forms, meaning }: Entry): string {
  return `${[...forms].sort().join()}=${meaning}`;
}

function share(entries: Entry[], test: (entry: Entry) => boolean): number {
  return entries.filter(test).length / Math.max(1, entries.length);
}

/** Moves headings that passed for roots to the skipped lines, or every entry if this is no list of roots. */
export function weeded(found: Findings): Findings {
  const { entries, labelled } = found;
  const shapes = new Map<string, number>();
  for (const { shape } of entries) shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
  const sure = share(entries, isSure);
  const explained = share(entries, (entry) => /\p{L}/u.test(entry.meaning));
  const isTerse =
    share(entries, (entry) => entry.meaning.split(' ').length < 7 && !/[\d@]/.test(entry.meaning)) > 0.6;
  const isList =
    labelled ||
    sure >= 0.34 ||
    (!found.isGuess &&
      explained > 0.6 &&
      (isTerse || entries.length > 50) &&
      entries.length > found.skips.length);

  const isHeading = (entry: Entry, index: number): boolean => {
    if (/\b(mon|tues|wednes|thurs|fri)day\b/.test(entry.meaning)) return true;
    const isRare = (shapes.get(entry.shape) ?? 0) <= entries.length / 3;
    // "Sent from my phone" starts with a root, too.
    if (isSure(entry))
      return isRare && entry.shape.endsWith('A ') && !entry.marked && entry.words.length === 0;
    if (entry.shape.includes('A') && isRare) return true;
    if (/\b(week|unit|grade|period|lesson|room|list) \d|\broots\b|__/.test(entry.meaning)) return true;
    if (entry.meaning || explained <= 0.6 || labelled) return false;
    return entry.shape === 'A' || (isRare && (index === 0 || index === entries.length - 1));
  };
  const kept: Entry[] = [];
  const skips = [...found.skips];
  entries.forEach((entry, index) => {
    if (isList && !isHeading(entry, index)) kept.push(entry);
    else skips.push({ row: entry.row, reason: 'a heading or a note, not a root' });
  });
  return { ...found, entries: kept, skips };
}

/** Each part earns about as much as it could as a root of its own, so that no layout wins by cutting finer. */
function entryFit(entry: Entry, above: Entry | undefined): number {
  const { forms, meaning, words } = entry;
  const [first = '', ...others] = forms;
  const weight = isSure(entry) ? 3 : 0.6;
  let score = weight;
  if (above && weight < 1 && showsRoot(first, above.forms)) score--;
  if (isCommonMeaning(first)) score -= 2;
  for (const form of others) {
    score += isCommonMeaning(form) ? -1 : areKin(form, first) ? weight : isCommonRoot(form) ? 2 : 0.5;
  }
  if (meaning) {
    const asForms = parseForms(meaning);
    const isRoot = asForms.length > 0 && (asForms.every(isCommonRoot) || /^-|-$/.test(meaning));
    const isUnsplit = /[=:|\t–—]|\s-\s|[,;]\p{L}/u.test(meaning);
    const isFamiliar = meaning.split(/\P{L}+/u, 6).some(isCommonMeaning);
    score +=
      isRoot || isUnsplit
        ? -0.2
        : (isFamiliar ? 3.2 : weight * 0.6) + 0.3 * Math.min(3, meaning.split(',').length - 1);
  }
  const showing = words.filter((word) => showsRoot(word, forms)).length;
  if (showing < words.length && (showing === 0 || words.some(isCommonRoot))) score -= 2.5;
  return score + Math.min(showing, 12) * 1.5 - Math.min(words.length - showing, 4) * 0.25;
}

/** How well a reading fits: high for roots with plain meanings and words that show them. */
export function fit(found: Findings, isTyped = false): number {
  const { entries, labelled } = weeded(found);
  const total = entries.reduce((sum, entry, index) => sum + entryFit(entry, entries[index - 1]), 0);
  if (labelled) return total * 1.2 + entries.length;
  // Where roots have other separators, commas are only punctuation.
  return isTyped ? total * (1 - share(entries, ({ shape }) => /[aA]./.test(shape)) / 2) : total;
}
