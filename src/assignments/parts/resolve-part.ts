import { hashText } from '../../core/hash';
import { fold } from '../../core/text';
import { describeOrigin } from '../../words/bank/labels';
import { markPart } from '../../words/bank/mark-part';
import { matchPart } from '../../words/bank/match-part';
import { shows, trunkOf } from '../../words/bank/spelling';
import type { Bank, BankPart, Part } from '../../words/bank/types';
import { LEAST_WORDS, type SetPart } from '../types';

/** With fewer words than this in her own spellings of a part, their plain variants join in. */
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

/** Her spellings' plain variants: "script" for "scrib", but not "-let" for "-ette". With no spelling of hers, all. */
function variantsOf(source: BankPart, forms: string[]): string[] {
  const named = forms.flatMap(
    (form) =>
      formLike(source, form) ??
      // Her "phobia" is the bank's "phob" with an ending, and her "pop" its "popul" cut short.
      source.forms.filter((own) => form.includes(trunkOf(own)) || own.startsWith(form)),
  );
  const families = source.families.filter((family) => family.some((form) => named.includes(form)));
  return families.length > 0 ? families.flat() : source.forms;
}

const holdersByPart = new WeakMap<Part, string[]>();

/** The words that plainly hold a part, though they are dealt under another. */
function holdersOf(bank: Bank, part: Part): string[] {
  const isPlain = (text: string): boolean =>
    part.forms.some((form) =>
      shows(text, [form], part.kind === 'root' && form.length < 3 ? 'prefix' : part.kind),
    );
  const words =
    holdersByPart.get(part) ??
    [...bank.words.values()]
      .filter(
        ({ text, holds, parts }) => holds.includes(part.id) && !parts.includes(part.id) && isPlain(text),
      )
      .sort((a, b) => a.difficulty - b.difficulty || a.text.length - b.text.length)
      .map(({ text }) => text);
  holdersByPart.set(part, words);
  return words;
}

/** A part's words in her spellings and their variants. With too few of its own, it borrows those that hold it. */
function wordsOf(bank: Bank, source: BankPart, forms: string[]): string[] {
  const variants = variantsOf(source, forms);
  const isHers = (word: string): boolean =>
    variants.length === source.forms.length ||
    [...variants, ...forms].includes(markPart(word, [...source.forms, ...forms], source.kind)[1]);
  const words = source.words.filter(isHers);
  if (words.length >= LEAST_WORDS) return words;
  return [...words, ...holdersOf(bank, source).filter(isHers).slice(0, MOST_HOLDERS)];
}

/** The bank's words that top a part up, struck or not, plainest first. */
export function offeredWords(bank: Bank, set: SetPart): string[] {
  if (set.isOwnOnly) return [];
  const own = new Set(set.words.map(fold));
  const spellings = [...set.forms, ...set.forms.map(trunkOf)];
  const placed = sourcesOf(bank, set).flatMap((source) => {
    const all = wordsOf(bank, source, set.forms);
    const inHerSpelling = all.filter((word) => shows(word, spellings, set.kind ?? source.kind));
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
  const kind = set.kind ?? known?.kind ?? 'root';
  const added = offeredWords(bank, set).filter((word) => !set.struck.includes(strikeTag(word)));
  const words = [...set.words, ...added];
  const forms = [...(set.forms.length > 0 ? set.forms : (known?.forms ?? []))];
  // Every word must show one of the forms that the student is told afterwards.
  const spare = [
    ...sources.flatMap((source) => variantsOf(source, forms)),
    ...sources.flatMap((source) => source.forms),
    ...forms.map(trunkOf),
  ];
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
    ...(set.words.length > 0 && { ownCount: set.words.length }),
  };
}

/** A link was once filled from every spelling of a part. Where it has too few words without them, it still is. */
function resolveHandedOut(bank: Bank, set: SetPart): Part {
  const part = resolvePart(bank, set);
  if (part.words.length >= LEAST_WORDS) return part;
  const words = offeredWords(bank, { ...set, forms: [] }).filter(
    (word) => !set.struck.includes(strikeTag(word)),
  );
  return { ...resolvePart(bank, { ...set, words: [...set.words, ...words] }), ownCount: part.ownCount };
}

/** One part for each that was set, in order. Two that share a bank part, like "scrib" and "script", stay two. */
export function resolveParts(bank: Bank, sets: SetPart[]): Part[] {
  const ids = new Set<string>();
  return sets.map((set, index) => {
    const part = resolveHandedOut(bank, set);
    const id = ids.has(part.id) ? `own:${part.forms[0]}:${index}` : part.id;
    ids.add(id);
    return { ...part, id };
  });
}
