// Weighs what was found: which entries are roots, whether they make a list, and how well a layout fits.
import { share } from '../../../core/numbers';
import { markDoubts } from './evidence';
import type { Entry, Findings } from './findings';
import { hasBankMeaning, identityOf, isBorneOut, isKnown, NO_ROOT, wordsShowing } from './findings';
import { isEnglish, isMeaningWord, isPart } from './knowledge';
import { tokensOf } from './labels';

const CLASSROOM =
  /\b(mon|tues|wednes|thurs|fri)day\b|\b(week|unit|grade|period|lesson|room|list) \d|root(s| words)|^prefix(es)?$|__/;
/** "Slide 3", "Card 12". */
const COUNTED = /^\p{Lu}\p{Ll}+ \d\d?$/u;
const WORDS_ONLY = /^[^\d@]*\p{L}[^\d@]*$/u;

/** Moves headings that passed for roots to the skipped lines, and marks the doubtful among the rest. */
export function weeded({ entries: all, skips, tables }: Findings): Findings {
  const shapes = new Map<string, number>();
  for (const { shape } of all) shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
  const rarity = ({ shape }: Entry): number => all.length / (shapes.get(shape) ?? 1);
  function isHeading(entry: Entry, at: number): boolean {
    const { meaning, shape, row } = entry;
    if ((CLASSROOM.test(meaning) || COUNTED.test(row.text)) && !hasBankMeaning(entry)) return true;
    if (/\bpage \d/i.test(row.text) && !isKnown(entry) && wordsShowing(entry) === 0) return true;
    if (rarity(entry) < 3 || isBorneOut(entry)) return false;
    // "Sent from my phone" starts with a root, too.
    if (isKnown(entry)) return shape.endsWith('A ');
    const isAtEdge = at === 0 || at === all.length - 1;
    const hasCapital = shape.includes('A');
    return meaning ? hasCapital && (isAtEdge || /[ ,]$/.test(shape)) : hasCapital || isAtEdge;
  }
  const headings = new Set(all.filter(isHeading));
  const entries = all.filter((entry) => !headings.has(entry));
  markDoubts(entries);
  const weeds = [...headings].map(({ row }) => ({ row, reason: NO_ROOT }));
  return { entries, tables, skips: [...skips, ...weeds] };
}

export type Judged = Findings & { nature: 'roots' | 'perhaps' | 'vocabulary' | 'other' };

const hasUsualSense = ({ meaning }: Entry): boolean => tokensOf(meaning).some(isMeaningWord);
const looksLikeWord = (form: string): boolean => isEnglish(form) || (form.length > 5 && /[aeiou]/.test(form));
/** "ornith = bird" is as long as a word, but has no definition. */
const isVocabulary = ({ forms: [form = ''], meaning }: Entry): boolean =>
  !isPart(form) && (meaning.includes(' ') || form.length > 7 ? looksLikeWord(form) : isEnglish(form));

export function natureOf({ entries, skips }: Findings): Judged['nature'] {
  const isExplained = share(entries, ({ meaning }) => WORDS_ONLY.test(meaning.slice(0, 99))) > 0.6;
  if (share(entries, isBorneOut) > 1 / 3 || share(entries, isKnown) > 0.6) return 'roots';
  if (isExplained && entries.length > 2 && share(entries, isVocabulary) >= 0.5) return 'vocabulary';
  // "Garcia: Maria" is no part, but "xiph: sword" is.
  const isLikely = (entry: Entry): boolean =>
    !entry.doubt && (entry.row.text.includes(entry.meaning) || hasUsualSense(entry));
  const areLikely =
    isExplained && entries.length > skips.length && (share(entries, isLikely) >= 0.5 || entries.length > 50);
  return areLikely || share(entries, isKnown) > 1 / 3 ? 'perhaps' : 'other';
}

/** Each piece earns about what it would as an entry of its own, so that no layout wins by cutting finer. */
function merit(entry: Entry): number {
  const { forms, meaning, words, doubt, isHeaded } = entry;
  // "-war" is likelier a meaning than a suffix.
  if (entry.kind === 'suffix' && !isKnown(entry) && forms.every(isEnglish)) return 0.5;
  const isFirm = isBorneOut(entry) || (isKnown(entry) && !meaning && !forms.every(isMeaningWord));
  const isAtOdds = isKnown(entry) && meaning !== '' && !isFirm;
  const spellings = isFirm ? 2 * Math.min(meaning ? 3 : 1, forms.filter(isPart).length || 1) : 0.5;
  const sense = hasBankMeaning(entry) ? 3 : hasUsualSense(entry) ? 1.5 : Number(meaning !== '');
  const examples = Math.min(12, wordsShowing(entry)) - Math.min(4, words.length - wordsShowing(entry)) / 4;
  return (isAtOdds ? 0.3 : spellings + sense) + examples * 1.5 + (isHeaded ? 1 : 0) - (doubt ? 2.5 : 0);
}

/** How well a reading fits. A repeat earns nothing. */
export function fit(found: Findings): number {
  const distinct = new Map(weeded(found).entries.map((entry) => [identityOf(entry) + entry.words, entry]));
  return [...distinct.values()].reduce((sum, entry) => sum + merit(entry), 0);
}
