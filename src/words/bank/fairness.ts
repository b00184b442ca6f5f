import { fold } from '../../core/text.ts';
import { meaningWords, nearWords } from './meanings.ts';
import type { Bank, BankPart, Part, Word } from './types.ts';

/** Fewer letters turn up inside other words by chance, and no reader sees them there. */
const SHORTEST_SEEN_INSIDE = 3;

type Named = Pick<Part, 'id' | 'kind' | 'forms' | 'meaning'>;

function lettersOf(text: string): string {
  return fold(text).replace(/[^a-z]/g, '');
}

/** Lists differ on the last vowel: "hydro" and "hydr", "scribe" and "scrib". */
function trunksOf({ forms }: Named): string[] {
  return forms.map((form) => lettersOf(form).replace(/^(.{4,})[aeio]$/, '$1')).filter(Boolean);
}

interface Entry {
  part: BankPart;
  trunks: string[];
  keywords: string[];
  /** The keywords of its other wordings and senses. */
  alsoMeans: string[];
}

const entriesByBank = new WeakMap<Bank, Entry[]>();

function entriesOf(bank: Bank): Entry[] {
  const entries =
    entriesByBank.get(bank) ??
    [...bank.parts.values()].map((part) => ({
      part,
      trunks: trunksOf(part),
      keywords: meaningWords(part.meaning),
      alsoMeans: [...meaningWords(part.wordings.join()), ...part.senses],
    }));
  entriesByBank.set(bank, entries);
  return entries;
}

/** The bank's parts that are spelled like this one, itself included. A prefix is never taken for a suffix. */
export function namesakesOf(bank: Bank, part: Named): BankPart[] {
  const trunks = trunksOf(part);
  const canBe = ({ kind }: Part): boolean => kind === part.kind || kind === 'root' || part.kind === 'root';
  return entriesOf(bank)
    .filter(
      (entry) =>
        entry.part.id === part.id ||
        (canBe(entry.part) && entry.trunks.some((trunk) => trunks.includes(trunk))),
    )
    .map((entry) => entry.part);
}

/** What a child who knows this part may have in mind. */
interface Reach {
  /** The part itself, and the bank's parts that it may be. */
  selves: Named[];
  /** The keywords of its own meaning. */
  keywords: string[];
  /** Every part of the bank that is spelled like it, whatever that means. */
  namesakes: BankPart[];
  /** The keywords of the selves' meanings and wordings, and of every near meaning. */
  near: Set<string>;
  /** The bank's parts that mean one of those. */
  clashing: BankPart[];
}

const reaches = new WeakMap<Named, { bank: Bank; reach: Reach }>();

function reachOf(bank: Bank, part: Named): Reach {
  const remembered = reaches.get(part);
  if (remembered?.bank === bank) return remembered.reach;

  // A teacher's wording and spellings add to what the bank knows of her part; they never replace it.
  const known = bank.parts.get(part.id);
  const forms = part.forms.filter((form) => !known?.forms.includes(form));
  const inBank = namesakesOf(bank, { ...part, forms });
  const selves = [part, ...inBank];
  const meanings = selves.map(({ meaning }) => meaning).join();
  const keywords = meaningWords(meanings);
  const wordings = meaningWords(inBank.flatMap((self) => self.wordings).join());
  const near = new Set([...nearWords(bank, meanings), ...wordings]);
  const clashing = entriesOf(bank)
    .filter(
      (entry) =>
        entry.keywords.some((keyword) => near.has(keyword)) ||
        entry.alsoMeans.some((keyword) => keywords.includes(keyword)),
    )
    .map((entry) => entry.part);

  const reach = {
    selves,
    keywords: meaningWords(part.meaning),
    namesakes: namesakesOf(bank, part),
    near,
    clashing,
  };
  reaches.set(part, { bank, reach });
  return reach;
}

/** Whether a child could argue that one part has the other's meaning, as with -ful and -ous, or two spelled alike. */
export function partsClash(bank: Bank, a: Named, b: Named): boolean {
  const covers = (part: Named, other: Named): boolean =>
    [part, ...reachOf(bank, part).namesakes].some((self) => {
      const { near, clashing } = reachOf(bank, self);
      return (
        clashing.some(({ id }) => id === other.id) ||
        reachOf(bank, other).keywords.some((word) => near.has(word))
      );
    });
  return covers(a, b) || covers(b, a);
}

/** Patterns for a part's letters. Those of a short affix count only at its own end of a word. */
function letterPatterns(part: Named): string[] {
  return trunksOf(part).map((trunk) =>
    trunk.length >= SHORTEST_SEEN_INSIDE
      ? trunk
      : { prefix: `^${trunk}`, root: trunk, suffix: `${trunk}$` }[part.kind],
  );
}

/** Stems end in "i" where the word may end in "y". */
function spelledPattern(keyword: string): string {
  return keyword.replace(/i$/, '[iy]');
}

/**
 * The bank's words that no child could fairly take for this part's meaning.
 * Leaving a word out costs nothing, so every doubt leaves it out.
 */
export function fairDistractors(bank: Bank, part: Part): Word[] {
  const { selves, near, clashing } = reachOf(bank, part);
  // Among a root's words, "happiness" would stand out as wrong to a child who knew no root at all.
  const classical = new Set(bank.roots.map(({ id }) => id));
  const isRootLike = (id = ''): boolean => classical.has(id) || bank.parts.get(id)?.kind === 'root';
  const wantsRootWords = part.kind === 'root' || classical.has(part.id);

  // Any plain noun is a "thing that" or a "place for". A word with another suffix has a meaning to tell it by.
  const isSuffix = (id: string): boolean => bank.parts.get(id)?.kind === 'suffix';
  const wantsSuffixes = part.kind === 'suffix' && !wantsRootWords;

  const barredParts = [...selves, ...clashing];
  const barredIds = new Set(barredParts.map(({ id }) => id));
  const ownWords = new Set(part.words.map(lettersOf));
  const barredLetters = new RegExp(
    [
      ...(wantsRootWords ? trunksOf(part) : []),
      ...barredParts.flatMap(letterPatterns),
      ...[...near].filter((keyword) => keyword.length >= SHORTEST_SEEN_INSIDE).map(spelledPattern),
    ].join('|') || '^$',
  );

  return [...bank.words.values()].filter(
    ({ text, parts, holds, senses }) =>
      (!wantsRootWords || isRootLike(parts[0])) &&
      (!wantsSuffixes || holds.some(isSuffix)) &&
      !holds.some((id) => barredIds.has(id)) &&
      !senses.some((keyword) => near.has(keyword)) &&
      !ownWords.has(text) &&
      !barredLetters.test(text),
  );
}
