import { describeOrigin } from './labels.ts';
import type { Bank, BankData, BankPart, Word } from './types.ts';

const WORDS_FOR_THE_STANDARD_GAME = 8;

/** Affixes that schools list among the Greek and Latin roots. The everyday ones are levels only in the course. */
const CLASSICAL_AFFIXES = new Set(
  `ambi ante anti bi cide di dys endo epi eu extra hemi hyper hypo inter intra logy meta para
  post pre retro semi sub super trans tri ultra uni`.split(/\s+/),
);

/** A faded word teaches its part worse than a plain word that is a step harder. */
const FADED_STEPS = 1.5;

function isStandard({ id, kind, origins, words }: BankPart): boolean {
  return (
    words.length >= WORDS_FOR_THE_STANDARD_GAME &&
    (kind === 'root' || CLASSICAL_AFFIXES.has(id)) &&
    Object.values(origins).some((language) => /Greek|Latin/.test(language))
  );
}

function plainestFirst(words: Word[], id: string): string[] {
  const hardness = ({ difficulty, faded }: Word): number =>
    difficulty + (faded.includes(id) ? FADED_STEPS : 0);
  return words
    .sort((a, b) => hardness(a) - hardness(b) || a.text.length - b.text.length)
    .map(({ text }) => text);
}

/** Gives each part its words, its origin and its unit. */
export function joinBank({ parts, words, units, nearMeanings }: BankData): Bank {
  const wordsByPart = new Map(parts.map(({ id }): [string, Word[]] => [id, []]));
  for (const word of words) for (const id of word.parts) wordsByPart.get(id)?.push(word);
  const unitByPart = new Map(units.flatMap((unit) => unit.parts.map((id) => [id, unit.number] as const)));
  const joined = parts.map((part): BankPart => ({
    ...part,
    origin: describeOrigin(part, (form) => part.origins[form]),
    unit: unitByPart.get(part.id) ?? null,
    words: plainestFirst(wordsByPart.get(part.id) ?? [], part.id),
  }));
  return {
    parts: new Map(joined.map((part) => [part.id, part])),
    roots: joined.filter(isStandard),
    words: new Map(words.map((word) => [word.text, word])),
    units,
    nearMeanings,
  };
}
