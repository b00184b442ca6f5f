// Which words a game of Build asks for.
import { nextFloat, type Random, shuffled } from '../../../../core/random';
import { bank, kindOf } from '../../../../words/bank/bank';
import { definitionOf, sumOf } from '../../../../words/bank/explanations';
import { partsClash } from '../../../../words/bank/fairness';
import { nearMeaning } from '../../../../words/bank/meanings';
import { trunkOf } from '../../../../words/bank/spelling';
import { isJoiner, wholeOf } from '../../../../words/bank/sums';
import type { Part, Piece, Word } from '../../../../words/bank/types';
import { choicesFor, type Choices, LONGEST_PIECE, spellsAnotherWord } from './choices';
import { fallingPieces } from './pieces';

export interface Puzzle {
  sum: Piece[];
  definition: string;
  /** For each piece to catch, the wrong ones that fall with it. */
  choices: Choices;
}

const WORDS = 8;
const HARDEST = 4;
const MOST_PIECES = 3;
/** How far chance can move a word up or down its part's list. */
const LUCK = 2.5;

function partOf({ part }: Piece): Part | undefined {
  return bank.parts.get(part ?? '');
}

/** Whether the definition has a piece's letters, so that it could be picked without knowing it. */
function handsOver(definition: string, { text }: Piece): boolean {
  return definition.toLowerCase().includes(trunkOf(text));
}

/** A piece that a child can read alone: "scribe" and "happy", but not "b" for bio. */
function standsAlone(piece: Piece): boolean {
  const whole = wholeOf(piece);
  return partOf(piece)?.forms.some((form) => whole.startsWith(form)) ?? piece.gloss === whole;
}

/** Two pieces of like meaning, which a child could take in either order. A suffix is known to come last. */
function hasTwins(pieces: Piece[]): boolean {
  const parts = pieces.flatMap((piece) => partOf(piece) ?? []);
  const areTwins = (a: Part, b: Part): boolean =>
    (a.kind === 'suffix') === (b.kind === 'suffix') && partsClash(bank, a, b);
  return parts.some((part, index) => parts.slice(0, index).some((other) => areTwins(part, other)));
}

/** A word that means what its pieces say, and that they make in only one way. */
function isFair({ text, faded }: Word): boolean {
  const [sum = [], definition = ''] = [sumOf(text), definitionOf(text)];
  const pieces = fallingPieces(sum);
  return (
    faded.length === 0 &&
    pieces.length >= 2 &&
    pieces.length <= MOST_PIECES &&
    pieces.every((piece) => wholeOf(piece).length <= LONGEST_PIECE) &&
    !pieces.every((piece) => handsOver(definition, piece)) &&
    !hasTwins(pieces) &&
    !spellsAnotherWord(sum, pieces)
  );
}

function isPlain({ text, difficulty }: Word): boolean {
  const isClear = (piece: Piece): boolean => (isJoiner(piece) ? piece.text.length === 1 : standsAlone(piece));
  return difficulty <= HARDEST && (sumOf(text) ?? []).every(isClear);
}

/** A word that is not plain serves only a part that has no other. */
export function isBuildable(text: string): boolean {
  const word = bank.words.get(text);
  const hasPlainWord = (id: string): boolean =>
    (bank.parts.get(id)?.words ?? [])
      .flatMap((other) => bank.words.get(other) ?? [])
      .some((other) => isPlain(other) && isFair(other));
  return word !== undefined && (isPlain(word) || !word.parts.every(hasPlainWord)) && isFair(word);
}

function wordsOf(part: Part): string[] {
  const isThePart = (piece: Piece): boolean => piece.part === part.id || part.forms.includes(piece.text);
  return part.words.filter((word) => sumOf(word)?.some(isThePart) && isBuildable(word));
}

/** How many words a game on these parts has. With none, there is no Build. */
export function buildCount(parts: Part[]): number {
  return Math.min(WORDS, new Set(parts.flatMap(wordsOf)).size);
}

/** Lowest for an easy word, whose parts the player has met, and can find in its definition by their meanings. */
function costOf(word: string, isMet: (part: Part) => boolean): number {
  const [sum = [], definition = ''] = [sumOf(word), definitionOf(word)];
  const costs = sum.map((piece) => {
    if (isJoiner(piece)) return 1.5;
    const part = partOf(piece);
    const giveaway = handsOver(definition, piece) ? 1 : 0;
    if (!part) return giveaway + 0.5;
    const isHidden = part.kind !== 'suffix' && !nearMeaning(bank, definition, part.meaning);
    return giveaway + (isMet(part) ? 0 : 3) + (isHidden ? 2 : 0);
  });
  return costs.reduce((total, cost) => total + cost, bank.words.get(word)?.difficulty ?? 0);
}

/** `unit` is the one whose parts, and those before, fall beside the word's own. */
export function puzzleOf(word: string, unit: number): Puzzle {
  const [sum = [], definition = ''] = [sumOf(word), definitionOf(word)];
  return { sum, definition, choices: choicesFor(sum, definition, unit) };
}

/** The units that a word can be built for. */
export function unitsOf(word: string): number[] {
  const units = (sumOf(word) ?? []).flatMap((piece) => partOf(piece)?.unit ?? []);
  return units.length > 0 ? [...new Set(units)] : [1];
}

/** Its roots and plain bases. */
function basesOf(word: string): string[] {
  return fallingPieces(sumOf(word) ?? [])
    .filter((piece) => (kindOf(piece) ?? 'root') === 'root')
    .map((piece) => piece.part ?? wholeOf(piece));
}

/** A word for each part before any has two, and for each base, easiest first. Those in `stale` come only if no other will do. */
export function dealPuzzles(parts: Part[], random: Random, stale: string[] = []): Puzzle[] {
  const lastUnit = Math.max(0, ...parts.map(({ unit }) => unit ?? 0));
  const isMet = ({ id, unit }: Part): boolean =>
    (unit ?? Infinity) <= lastUnit || parts.some((part) => part.id === id);
  const lists = shuffled(random, parts).map((part) =>
    wordsOf(part)
      .map((word) => {
        const cost = costOf(word, isMet);
        const unit = unitsOf(word).find((own) => own === part.unit) ?? Math.min(...unitsOf(word));
        return {
          word,
          unit,
          cost,
          bases: basesOf(word),
          rank: cost + nextFloat(random, 0, LUCK) + (stale.includes(word) ? 20 : 0),
        };
      })
      .sort((a, b) => a.rank - b.rank),
  );

  // A part with few words picks first, so that another does not take its only one.
  if (lists.length <= WORDS) lists.sort((a, b) => a.length - b.length);
  const chosen = new Map<string, { word: string; unit: number; cost: number }>();
  const unchosen = ({ word }: { word: string }): boolean => !chosen.has(word);
  const everyWord = lists.flat().sort((a, b) => a.rank - b.rank);
  for (const list of [...lists, ...Array.from({ length: WORDS }, () => everyWord)]) {
    if (chosen.size === WORDS) break;
    const used = [...chosen.keys()].flatMap(basesOf);
    const withRepeats = list
      .filter(unchosen)
      .map((one) => ({ ...one, repeats: used.filter((base) => one.bases.includes(base)).length }));
    const [best] = withRepeats.sort((a, b) => a.repeats - b.repeats);
    if (best) chosen.set(best.word, best);
  }
  const hardness = ({ word, cost }: { word: string; cost: number }): number =>
    cost + (sumOf(word)?.length ?? 0);
  return [...chosen.values()]
    .sort((a, b) => hardness(a) - hardness(b))
    .map(({ word, unit }) => puzzleOf(word, unit));
}
