// What the bank knows, put as the questions that reading a list raises. Every layout asks them of the same text.
import { remembered } from '../../../core/remembered';
import { bank } from '../../bank/bank';
import { partsSpelled } from '../../bank/match-part';
import { meaningWords, nearWords } from '../../bank/meanings';
import type { BankPart } from '../../bank/types';

const wordingsOf = ({ meaning, wordings }: BankPart): string => [meaning, ...wordings].join();
const keywordsOf = remembered(meaningWords);
const nearKeywords = new Map([...bank.parts.values()].map((one) => [one, nearWords(bank, wordingsOf(one))]));
const allNearKeywords = new Set([...nearKeywords.values()].flatMap((keywords) => [...keywords]));
const ownWords = new Set([...bank.parts.values()].flatMap((part) => wordingsOf(part).split(/\P{L}+/u)));

/** Whether some part has this among its meanings, as with "water" and "form". */
export function isMeaningWord(word: string): boolean {
  const [keyword = '', ...others] = keywordsOf(word);
  return word.length > 1 && others.length === 0 && allNearKeywords.has(keyword);
}

/** With or without a joining vowel: "hydro" is *hydr*, but "same" and "time" are plain English. */
const partsOf = remembered((form) =>
  partsSpelled(bank, form).filter(({ forms }) => forms.includes(form) || !isMeaningWord(form)),
);

export const isPart = (form: string): boolean => partsOf(form).length > 0;
export const isKnownPrefix = (form: string): boolean => partsOf(form).some(({ kind }) => kind === 'prefix');
export const areOnePart = (a: string, b: string): boolean => partsOf(a).some((p) => partsOf(b).includes(p));
export const isWord = (text: string): boolean => bank.words.has(text) && !isPart(text);
export const isEnglish = (text: string): boolean => isWord(text) || isMeaningWord(text);
/** Spelled just as a part is, and no word in any part's meaning: "terr" and "port", but not "form". */
export const isMerePart = (word: string): boolean =>
  word.length > 2 &&
  !ownWords.has(word) &&
  partsOf(word).some(({ forms }) => forms.includes(word) || !word.endsWith('e'));

function matches(forms: string[], meaning: string, howMany: 'some' | 'every'): boolean {
  const keywords = keywordsOf(meaning.slice(0, 200));
  const parts = forms.flatMap(partsOf);
  return (
    keywords.length > 0 &&
    keywords[howMany]((word) => parts.some((part) => nearKeywords.get(part)?.has(word)))
  );
}

/** Whether the bank has a part of this spelling with this meaning, or one near it. */
export const agrees = (forms: string[], meaning: string): boolean => matches(forms, meaning, 'some');
/** And nothing else is in the meaning. */
export const agreesWholly = (forms: string[], meaning: string): boolean => matches(forms, meaning, 'every');
