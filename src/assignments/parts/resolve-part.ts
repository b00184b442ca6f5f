import { hashText } from '../../core/hash';
import { fold } from '../../core/text';
import { describeOrigin } from '../../words/bank/labels';
import { matchPart } from '../../words/bank/match-part';
import { shows, trunkOf } from '../../words/bank/spelling';
import type { Bank, BankPart, Part } from '../../words/bank/types';
import { LEAST_WORDS, type SetPart } from '../types';

/** With fewer words than this in her own spellings of a part, the bank's other spellings join in. */
const ENOUGH_WORDS = 8;
const MOST_HOLDERS = 16;

/** Three characters that stand for a struck word, so that striking keeps a link short. */
export function strikeTag(word: string): string {
  return (hashText(word) % 36 ** 3).toString(36).padStart(3, '0');
}

function formLike(part: Part, form: string): string | undefined {
  return part.forms.find((own) => own === form) ?? part.forms.find((own) => trunkOf(own) === trunkOf(form));
}

/**
 * The bank's parts that her forms name. That is more than one for "-er, -ist: one who".
 * It need not be the one in `bankId`: links of version 1 name -ist by the id of -er, and un- by that of in-.
 */
export function sourcesOf(bank: Bank, { bankId, forms, meaning }: SetPart): BankPart[] {
  const known = bank.parts.get(bankId);
  if (!known) return [];
  const partOf = (form: string, wording: string): BankPart | undefined =>
    matchPart(bank, { forms: [form], meaning: wording, words: [], kind: known.kind }).known;
  const named = forms.map((form) =>
    formLike(known, form)
      ? known
      : (partOf(form, meaning || known.meaning) ??
        partOf(form, [known.meaning, ...known.wordings].join()) ??
        known),
  );
  return named.length > 0 ? [...new Set(named)] : [known];
}

const wordsByPart = new WeakMap<Part, string[]>();

/** A part with too few words of its own borrows those that plainly hold it. */
function wordsOf(bank: Bank, part: Part): string[] {
  if (part.words.length >= LEAST_WORDS) return part.words;
  const isPlain = (text: string): boolean =>
    part.forms.some((form) =>
      shows(text, [form], part.kind === 'root' && form.length < 3 ? 'prefix' : part.kind),
    );
  const words = wordsByPart.get(part) ?? [
    ...part.words,
    ...[...bank.words.values()]
      .filter(
        ({ text, holds, parts }) => holds.includes(part.id) && !parts.includes(part.id) && isPlain(text),
      )
      .sort((a, b) => a.difficulty - b.difficulty || a.text.length - b.text.length)
      .slice(0, MOST_HOLDERS)
      .map(({ text }) => text),
  ];
  wordsByPart.set(part, words);
  return words;
}

/** The bank's words that top a part up, struck or not, plainest first. */
export function offeredWords(bank: Bank, set: SetPart): string[] {
  if (set.isOwnOnly) return [];
  const own = new Set(set.words.map(fold));
  const spellings = [...set.forms, ...set.forms.map(trunkOf)];
  const placed = sourcesOf(bank, set).flatMap((source) => {
    const all = wordsOf(bank, source);
    const inHerSpelling = all.filter((word) => shows(word, spellings, source.kind));
    return (inHerSpelling.length >= ENOUGH_WORDS ? inHerSpelling : all).map((word, place) => ({
      word,
      place,
    }));
  });
  const words = placed.sort((a, b) => a.place - b.place).map(({ word }) => word);
  return [...new Set(words)].filter((word) => !own.has(word));
}

function languageOf(sources: BankPart[], form: string): string | undefined {
  const source = sources.find((part) => formLike(part, form));
  if (source) return source.origins[formLike(source, form) ?? ''];
  // Her "phobia" is the bank's "phob" with an ending.
  return sources
    .flatMap(({ origins }) => Object.entries(origins))
    .find(([own]) => form.includes(trunkOf(own)))?.[1];
}

/** The part as it is dealt: her wording and words first, then the bank's. */
export function resolvePart(bank: Bank, set: SetPart): Part {
  const sources = sourcesOf(bank, set);
  const [known] = sources;
  const kind = known?.kind ?? set.kind ?? 'root';
  const added = offeredWords(bank, set).filter((word) => !set.struck.includes(strikeTag(word)));
  const words = [...set.words, ...added];
  const forms = [...(set.forms.length > 0 ? set.forms : (known?.forms ?? []))];
  // Every word must show one of the forms that the student is told afterwards.
  const spare = [...sources.flatMap((source) => source.forms), ...forms.map(trunkOf)];
  for (const word of words) {
    const isShownBy = (place: Part['kind']): string | undefined =>
      [...forms, ...spare].find((form) => shows(word, [form], place));
    const needed = isShownBy(kind) ?? isShownBy('root');
    if (needed && !forms.includes(needed)) forms.push(needed);
  }
  const meaning = set.meaning || (known?.meaning ?? '');
  return {
    // Saved games and reports name a part as its link does.
    id: known ? set.bankId : `own:${forms[0]}:${meaning}`,
    kind,
    forms,
    origin: describeOrigin({ kind, forms }, (form) => languageOf(sources, form)),
    meaning,
    picture: known?.picture ?? '',
    unit: known?.unit ?? null,
    words,
  };
}

/** One part for each that was set, in order. Two that share a bank part, like "scrib" and "script", stay two. */
export function resolveParts(bank: Bank, sets: SetPart[]): Part[] {
  const ids = new Set<string>();
  return sets.map((set, index) => {
    const part = resolvePart(bank, set);
    const id = ids.has(part.id) ? `own:${part.forms[0]}:${index}` : part.id;
    ids.add(id);
    return { ...part, id };
  });
}
