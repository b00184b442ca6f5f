// What the bank knows, put as the questions that reading a list raises.
import { bank } from '../../bank/bank';
import { meaningWords, nearWords } from '../../bank/meanings';
import { trunkOf } from '../../bank/spelling';
import type { BankPart } from '../../bank/types';

/** Each part with the keywords of its meaning, in every wording. */
type Known = BankPart & { keywords: Set<string> };

const byTrunk = new Map<string, Known[]>();
const allKeywords = new Set<string>();
for (const part of bank.parts.values()) {
  const known = { ...part, keywords: nearWords(bank, [part.meaning, ...part.wordings].join()) };
  for (const keyword of known.keywords) allKeywords.add(keyword);
  for (const trunk of new Set(part.forms.map(trunkOf)))
    byTrunk.set(trunk, [...(byTrunk.get(trunk) ?? []), known]);
}

/** Keeps its answers for a while, as every layout that is tried asks about the same text. */
export function remembered<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.size > 5000) answers.clear();
    if (!answers.has(text)) answers.set(text, ask(text));
    return answers.get(text) as Answer;
  };
}

const keywordsOf = remembered(meaningWords);

/** Whether some part has this among its meanings, as with "water" and "form". */
export function isMeaningWord(word: string): boolean {
  const [keyword = '', ...others] = keywordsOf(word);
  return word.length > 1 && others.length === 0 && allKeywords.has(keyword);
}

const ownKeywords = new Set(
  [...bank.parts.values()].flatMap(({ meaning, wordings }) => meaningWords([meaning, ...wordings].join())),
);

/** Stricter: the bank words some meaning this way. "Port" is only near to "ship". */
export const isBankWording = (word: string): boolean =>
  keywordsOf(word).some((keyword) => ownKeywords.has(keyword));

/** With or without a joining vowel: "hydro" is *hydr*, but "same" and "time" are plain English. */
const partsOf = remembered((form): Known[] => {
  const parts = byTrunk.get(trunkOf(form)) ?? [];
  return parts.length > 0 && isMeaningWord(form) ? parts.filter(({ forms }) => forms.includes(form)) : parts;
});

export const isPart = (form: string): boolean => partsOf(form).length > 0;
export const isKnownPrefix = (form: string): boolean => partsOf(form).some(({ kind }) => kind === 'prefix');
export const isWord = (text: string): boolean => bank.words.has(text) && !isPart(text);
export const isEnglish = (text: string): boolean => isWord(text) || isMeaningWord(text);

export function areOnePart(one: string, other: string): boolean {
  return partsOf(one).some((part) => partsOf(other).includes(part));
}

/** Whether the bank has a part of this spelling with this meaning, or one near it. */
export function agrees(forms: string[], meaning: string): boolean {
  const parts = forms.flatMap(partsOf);
  if (parts.length === 0) return false;
  return keywordsOf(meaning.slice(0, 200)).some((word) => parts.some(({ keywords }) => keywords.has(word)));
}
