// The wrong pieces that fall with a word. No seed moves them, so that a test can try every set against a dictionary.
import { hashText } from '../../../../core/hash';
import { bank } from '../../../../words/bank/bank';
import { namesakesOf, partsClash } from '../../../../words/bank/fairness';
import { meaningWords, nearWords } from '../../../../words/bank/meanings';
import { isJoiner, spell, wholeOf } from '../../../../words/bank/sums';
import type { Part, Piece } from '../../../../words/bank/types';
import { OTHER_WORDS } from './other-words';
import { fallingPieces } from './pieces';

export type Choices = Piece[][];

const WRONG_PIECES = 2;
const UNMET = 100;

/**
 * One of these falls beside a plain English base, which would otherwise be the only word in the sky.
 * It never has the base's first letter, which is the hint.
 */
const ODD_BASES = 'lemon pencil carrot spoon tulip pickle mitten waffle kettle noodle pillow walnut'
  .split(' ')
  .map((text): Piece => ({ text, part: null, gloss: text }));

function orders(pieces: Piece[], length: number): Piece[][] {
  if (length === 0) return [[]];
  return orders(pieces, length - 1).flatMap((start) =>
    pieces.filter((piece) => !start.includes(piece)).map((piece) => [...start, piece]),
  );
}

/** All else that `falling` can spell in the word's places, with its joining letters and without. */
function spellings(sum: Piece[], falling: Piece[]): string[] {
  const own = fallingPieces(sum);
  const others = orders(falling, own.length).filter((order) =>
    order.some((piece, place) => piece !== own[place]),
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
    if (unfit.has(piece) || falling.some((other) => [other.text, wholeOf(other)].includes(piece.text)))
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
  const isMet = (part: Part): boolean => (part.unit ?? 0) <= unit;

  return own.map((right, place) => {
    const luck = hashText(word + place);
    const [part, next] = [right, own[place + 1]].map((piece) => bank.parts.get(piece?.part ?? ''));
    const kind = part?.kind;
    const wrong: Piece[] = [];
    const sources = [
      () =>
        kind
          ? newPart((part) => isMet(part) && part.kind === kind)
          : [...ODD_BASES.slice(luck % ODD_BASES.length), ...ODD_BASES].find(
              (base) => base.text[0] !== right.text[0] && canFall(base, meaningWords(base.text)),
            ),
      // The word's next piece often falls too, so that order is part of the game.
      () => (luck % 7 < 3 && !(part && next && partsClash(bank, part, next)) ? own[place + 1] : undefined),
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
