import { fold } from '../../core/text.ts';
import type { Bank } from './types.ts';

const FILLERS = new Set(
  (
    'a an the to of or and be is are as at by for from in into on with it its that which who ' +
    'something someone thing things having being relating related pertaining means meaning etc'
  ).split(' '),
);

/** The set phrases that affixes are explained in. Their words mean something else alone: "one" is a number. */
const IDIOMS: [RegExp, string][] = [
  [/\b(?:one|someone|somebody|person|people) (?:who|that)(?: does| is)?\b/g, 'person '],
  [/\b(?:thing|something|that) (?:that|which)(?: does| is)?\b/g, 'tool '],
  [
    /^ *(?:relat(?:ing|ed|es) to|pertain(?:ing|s) to|ha(?:ving|s) to do with|connected with|belong(?:ing|s) to) *$/,
    'relation',
  ],
  [/\b(?:can|able to|may)(?: be)?(?: done| do)?\b/g, 'able '],
];

/** Brings "carry", "carries" and "carrying" to one spelling, which need not be a word. */
function stem(word: string): string {
  const singular = word.replace(/^(.+o)es$|^(.{2,}[^su])s$/, '$1$2');
  const bare = singular.replace(/^(.*[aeiouy].*)(?:ing|ness|ful)$|^(.*[aeiouy].*[^e])ed$/, '$1$2');
  return bare
    .replace(/^(.{3,})e$/, '$1')
    .replace(/^(.{2,})y$/, '$1i')
    .replace(/^(.{2,})([b-df-hj-np-tv-z])\2$/, '$1$2');
}

function keywordsOf(phrase: string): string[] {
  const plain = IDIOMS.reduce((text, [idiom, keyword]) => text.replace(idiom, keyword), phrase);
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  const keywords = words.filter((word) => !FILLERS.has(word));
  // A prefix can mean just "to" or "with".
  return keywords.length > 0 ? keywords : words.slice(-1);
}

/** For each phrase of a meaning, the stems of the words that matter. */
export function meaningPhrases(meaning: string): string[][] {
  return fold(meaning)
    .replace(/['’]s\b/g, '')
    .split(/[,;/()]| or /)
    .map((phrase) => keywordsOf(phrase).map(stem))
    .filter((keywords) => keywords.length > 0);
}

/** The stems of the words that matter in a meaning, however it is worded. */
export function meaningWords(meaning: string): string[] {
  return [...new Set(meaningPhrases(meaning).flat())];
}

/** Whether two wordings share a keyword, as "to carry" and "carries, bears" do. */
export function sameMeaning(a: string, b: string): boolean {
  const keywords = meaningWords(a);
  return meaningWords(b).some((keyword) => keywords.includes(keyword));
}

const stemmedGroups = new WeakMap<Bank, string[][]>();

/** A meaning's keywords, and every keyword that shares a group with one of them. */
export function nearWords(bank: Bank, meaning: string): Set<string> {
  const groups = stemmedGroups.get(bank) ?? bank.nearMeanings.map((group) => group.map(fold).map(stem));
  stemmedGroups.set(bank, groups);
  const keywords = meaningWords(meaning);
  const near = groups.filter((group) => keywords.some((keyword) => group.includes(keyword)));
  return new Set([...keywords, ...near.flat()]);
}

/** Whether two wordings mean the same or nearly so, as "water" and "the ocean" do. */
export function nearMeaning(bank: Bank, a: string, b: string): boolean {
  const near = nearWords(bank, a);
  return meaningWords(b).some((keyword) => near.has(keyword));
}
