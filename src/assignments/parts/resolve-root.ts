import { hashText } from '../../core/hash';
import { fold } from '../../core/text';
import type { Bank, Part } from '../../words/bank/types';
import { shows, trunkOf } from '../../words/bank/spelling';
import type { SetRoot } from '../types';

/** With fewer words than this in her own spellings of a root, the bank's other spellings join in. */
const ENOUGH_WORDS = 8;
const MOST_HOLDERS = 16;

/** Three characters that stand for a struck word, so that striking keeps a link short. */
export function strikeTag(word: string): string {
  return (hashText(word) % 36 ** 3).toString(36).padStart(3, '0');
}

const holdersByRoot = new WeakMap<Part, string[]>();

/** A prefix has no level of its own, but words filed under other roots hold it. */
function holdersOf(bank: Bank, root: Part): string[] {
  const isPlain = (text: string): boolean =>
    root.forms.some((form) => text.startsWith(form) || (form.length > 2 && text.includes(form)));
  const holders =
    holdersByRoot.get(root) ??
    [...bank.words.values()]
      .filter(({ text, holds }) => holds.includes(root.id) && isPlain(text))
      .map(({ text }) => text)
      .sort((a, b) => a.length - b.length);
  holdersByRoot.set(root, holders);
  return holders;
}

/** The bank's words that top a root up, struck or not. */
export function offeredWords(bank: Bank, { bankId, forms, words }: SetRoot): string[] {
  const known = bank.rootsById.get(bankId);
  if (!known) return [];
  const own = new Set(words.map(fold));
  const trunks = forms.map(trunkOf);
  if (known.words.length === 0) {
    const isHers = (word: string): boolean =>
      trunks.length === 0 ||
      trunks.some((trunk) => (trunk.length > 2 ? word.includes(trunk) : word.startsWith(trunk)));
    return holdersOf(bank, known)
      .filter(isHers)
      .slice(0, MOST_HOLDERS)
      .filter((word) => !own.has(word));
  }
  const inHerSpelling = known.words.filter((word) => shows(word, trunks));
  return (inHerSpelling.length >= ENOUGH_WORDS ? inHerSpelling : known.words).filter(
    (word) => !own.has(word),
  );
}

/** The root as it is dealt: her wording and words first, then the bank's. */
export function resolveRoot(bank: Bank, set: SetRoot): Part {
  const known = bank.rootsById.get(set.bankId);
  const added = offeredWords(bank, set).filter((word) => !set.struck.includes(strikeTag(word)));
  const words = [...set.words, ...added];
  const forms = [...(set.forms.length > 0 ? set.forms : (known?.forms ?? []))];
  // Every word must show one of the forms that the pupil is told afterwards.
  const spare = [...(known?.forms ?? []), ...forms.map(trunkOf)];
  for (const word of words) {
    const needed = shows(word, forms) ? undefined : spare.find((form) => shows(word, [form]));
    if (needed) forms.push(needed);
  }
  const meaning = set.meaning || (known?.meaning ?? '');
  return {
    id: known?.id ?? `own:${forms[0]}:${meaning}`,
    forms,
    origin: known?.origin ?? '',
    meaning,
    words,
  };
}

/** One root for each that was set, in order. Two that share a bank root, like "scrib" and "script", stay two. */
export function resolveRoots(bank: Bank, sets: SetRoot[]): Part[] {
  const ids = new Set<string>();
  return sets.map((set, index) => {
    const root = resolveRoot(bank, set);
    const id = ids.has(root.id) ? `own:${root.forms[0]}:${index}` : root.id;
    ids.add(id);
    return { ...root, id };
  });
}
