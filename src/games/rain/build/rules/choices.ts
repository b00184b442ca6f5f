// The wrong pieces that fall with a word. No seed moves them, so that a test can try every set against a dictionary.
import { hashText } from '../../../../core/hash';
import { bank, kindOf } from '../../../../words/bank/bank';
import { definitionOf, sumOf } from '../../../../words/bank/explanations';
import { namesakesOf, partsClash } from '../../../../words/bank/fairness';
import { meaningWords, nearMeaning, nearWords } from '../../../../words/bank/meanings';
import { isJoiner, spell, wholeOf } from '../../../../words/bank/sums';
import type { Part, Piece } from '../../../../words/bank/types';
import { ALIKE_BASES, OTHER_WORDS } from './other-words';
import { fallingPieces } from './pieces';

export type Choices = Piece[][];

const WRONG_PIECES = 2;
const UNMET = 100;

const HARDEST_RIVAL = 3;
/** Three drops must fit across a phone. */
export const LONGEST_PIECE = 8;

/** Such as "happy", which is no part and means itself. */
function isPlainBase(piece: Piece): boolean {
  return !piece.part && !piece.kind && piece.gloss === wholeOf(piece);
}

/** A plain base, in a familiar word. */
interface Rival {
  piece: Piece;
  word: string;
  /** The ids of the word's parts. */
  parts: string[];
}

let rivals: Rival[] | undefined;

/** Bases that English really joins to the same parts come first: "lock" and "kind", against the "happy" of unhappy. */
function rivalsFor(sum: Piece[], base: Piece): Rival[] {
  rivals ??= [...bank.words.values()].flatMap(({ text: word, difficulty }) => {
    const pieces = difficulty <= HARDEST_RIVAL ? (sumOf(word) ?? []) : [];
    const parts = pieces.flatMap(({ part }) => part ?? []);
    const bases = pieces.filter((piece) => isPlainBase(piece) && wholeOf(piece).length <= LONGEST_PIECE);
    return bases.map((piece) => ({ piece, word, parts }));
  });
  const rankOf = ({ piece, word, parts }: Rival): number =>
    (withBase(sum, base, piece) === word ? 0 : sum.some(({ part }) => parts.includes(part ?? '')) ? 1 : 2) +
    (hashText(word + base.text) % 997) / 997;
  return rivals
    .map((rival) => ({ rival, rank: rankOf(rival) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ rival }) => rival);
}

/** What a word would be with another base in the place of its own. */
export function withBase(sum: Piece[], base: Piece | undefined, other: Piece): string {
  return spell(sum.map((piece) => (piece === base ? other : piece)));
}

function orders(pieces: Piece[], length: number): Piece[][] {
  if (length === 0) return [[]];
  return orders(pieces, length - 1).flatMap((start) =>
    pieces.filter((piece) => !start.includes(piece)).map((piece) => [...start, piece]),
  );
}

/**
 * All else that `falling` can spell in the word's places, with its joining letters and without.
 * A rival base is meant to make a word, which the definition rules out.
 */
function spellings(sum: Piece[], falling: Piece[]): string[] {
  const own = fallingPieces(sum);
  const isRival = (piece: Piece, place: number): boolean =>
    isPlainBase(piece) && !own.includes(piece) && !kindOf(own[place] as Piece);
  const others = orders(falling, own.length).filter((order) =>
    order.some((piece, place) => piece !== own[place] && !isRival(piece, place)),
  );
  const joined = sum.some(isJoiner)
    ? others.map((order) => sum.map((piece) => order[own.indexOf(piece)] ?? piece))
    : [];
  return [...others, ...joined].map(spell);
}

export function spellsAnotherWord(sum: Piece[], falling: Piece[]): boolean {
  return spellings(sum, falling).some((word) => bank.words.has(word) || OTHER_WORDS.has(word));
}

/** A part of the course, as it falls. */
interface Decoy {
  piece: Piece;
  part: Part;
  /** Of every meaning that its letters have. */
  keywords: string[];
}

let decoys: Decoy[] | undefined;

function decoyOf(part: Part): Decoy {
  const meanings = namesakesOf(bank, part).flatMap(({ meaning, wordings }) => [meaning, ...wordings]);
  return {
    part,
    piece: { text: part.forms[0] ?? '', part: part.id },
    keywords: meaningWords(meanings.join()),
  };
}

/** The parts of this unit first, then of those before, and only then of those to come. */
function decoysNear(unit: number, word: string): Decoy[] {
  decoys ??= [...bank.parts.values()].filter((part) => part.unit).map(decoyOf);
  const distance = (own: number): number => (own > unit ? UNMET + own : Math.min(unit - own, 6));
  return decoys
    .map((decoy) => ({
      decoy,
      rank: distance(decoy.part.unit ?? 0) + (hashText(decoy.part.id + word) % 997) / 400,
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ decoy }) => decoy);
}

export function choicesFor(sum: Piece[], definition: string, unit: number): Choices {
  const word = spell(sum);
  const own = fallingPieces(sum);
  const held = (bank.words.get(word)?.holds ?? []).flatMap((id) => bank.parts.get(id) ?? []);
  const near = nearWords(bank, [definition, ...own.map(({ gloss }) => gloss)].join());
  const nearby = decoysNear(unit, word);
  const falling = [...own];
  const unfit = new Set<Piece>();

  /** No child could argue for it, and it makes no other word with what already falls. */
  function canFall(piece: Piece, keywords: string[], part?: Part): boolean {
    if (
      unfit.has(piece) ||
      falling.some((other) => other.text === piece.text || wholeOf(other) === wholeOf(piece))
    )
      return false;
    const isUnfit =
      word.includes(piece.text) ||
      keywords.some((keyword) => near.has(keyword)) ||
      held.some((other) => part && partsClash(bank, part, other)) ||
      spellsAnotherWord(sum, [...falling, piece]);
    if (isUnfit) unfit.add(piece);
    return !isUnfit;
  }
  const newPart = (suits: (part: Part) => boolean): Piece | undefined =>
    nearby.find(({ piece, keywords, part }) => suits(part) && canFall(piece, keywords, part))?.piece;
  /** Its first letter is not the base's, which is the hint, and neither word's definition suggests the other's base. */
  const newBase = (base: Piece): Piece | undefined =>
    rivalsFor(sum, base).find(
      ({ piece, word: other }) =>
        piece.text[0] !== base.text[0] &&
        !ALIKE_BASES.some((group) => group.includes(wholeOf(base)) && group.includes(wholeOf(piece))) &&
        !nearMeaning(bank, definitionOf(other) ?? '', base.gloss ?? '') &&
        canFall(piece, meaningWords(wholeOf(piece))),
    )?.piece;
  const isMet = (part: Part): boolean => (part.unit ?? 0) <= unit;

  return own.map((right, place) => {
    const luck = hashText(word + place);
    const [part, next] = [right, own[place + 1]].map((piece) => bank.parts.get(piece?.part ?? ''));
    const kind = kindOf(right);
    const wrong: Piece[] = [];
    const sources = [
      () => (kind ? newPart((part) => isMet(part) && part.kind === kind) : newBase(right)),
      // The word's next piece often falls too, so that order is part of the game.
      () => (luck % 7 < 3 && !(part && next && partsClash(bank, part, next)) ? own[place + 1] : undefined),
      () => (kind ? undefined : newBase(right)),
      () => newPart(isMet),
      () => newPart(isMet),
      // Where few parts have been met, a wrong piece falls twice before an unknown one falls at all.
      () => falling.slice(own.length).find((piece) => !wrong.includes(piece)),
      () => newPart(() => true),
      () => newPart(() => true),
    ];
    for (const source of sources) {
      const piece = wrong.length < WRONG_PIECES && source();
      if (piece) wrong.push(piece);
      if (piece && !falling.includes(piece)) falling.push(piece);
    }
    return wrong;
  });
}
