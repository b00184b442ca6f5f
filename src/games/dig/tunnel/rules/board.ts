// Lays a word through a board, its misspellings beside it, and other letters all round.
import { nextInt, type Random, shuffled } from '../../../../core/random';
import { beside, distance, START } from '../../rules/grid';
import { hasDetour, isRudeAt, type Letters } from './letters';
import type { Misspelling } from './misspellings';
import type { Puzzle } from './rules';

/** Without the rare letters, whose pairs are too few in the bank to judge by. */
const ALPHABET = [...'abcdefghilmnoprstuwy'];
const MOST_DANGERS = 2;
/** Boards are sketched and the best is kept. After the most, a danger that has fitted on none is done without. */
const [LEAST_TRIES, MOST_TRIES] = [4, 30];

function sizeFor({ length }: string): number {
  return length <= 7 ? 5 : length <= 10 ? 6 : 7;
}

/** From the start, through `steps` more cells. It never runs beside itself, so it has no short cut. */
function wind(size: number, steps: number, random: Random, path = [START]): number[] | undefined {
  const at = path.at(-1) ?? START;
  if (steps === 0) return distance(size, START, at) >= Math.min(size, path.length - 1) ? path : undefined;
  for (const next of shuffled(random, beside(size, at))) {
    if (path.includes(next) || beside(size, next).some((other) => other !== at && path.includes(other)))
      continue;
    const whole = wind(size, steps - 1, random, [...path, next]);
    if (whole) return whole;
  }
}

interface Draft {
  size: number;
  /** The start, a cell for each letter, and the True Goal. */
  path: number[];
  letters: Letters;
  dangers: Puzzle['dangers'];
}

/** Writes a letter on a free cell, unless it could be taken for the right one or would spell what it must not. */
function write({ size, path, letters }: Draft, cell: number, letter: string): boolean {
  const isTwin = beside(size, cell).some(
    (other) => path.includes(other) && letters[path[path.indexOf(other) + 1] ?? -1] === letter,
  );
  if (letters[cell] || isTwin) return false;
  letters[cell] = letter;
  if (hasDetour(size, letters, path) || isRudeAt(size, letters, cell)) letters[cell] = undefined;
  return letters[cell] !== undefined;
}

/** Its first wrong letter is the danger. As much of the rest as fits follows, as bait. */
function lay(draft: Draft, { text, rule }: Misspelling, fork: number, random: Random): void {
  const { size, path } = draft;
  const touches = (cell: number): number => beside(size, cell).filter((other) => path.includes(other)).length;
  let at = path[fork];
  for (let place = fork; at !== undefined && place < text.length; place++) {
    // A danger is met from one letter only, or its rule would come out of place.
    const free = shuffled(random, beside(size, at)).filter((cell) => place > fork || touches(cell) === 1);
    at = free.find((cell) => write(draft, cell, text.charAt(place)));
    if (at !== undefined && place === fork) draft.dangers.push({ cell: at, rule });
  }
}

export function makeBoard(
  word: string,
  misspellings: Misspelling[],
  random: Random,
): Omit<Puzzle, 'sum' | 'definition'> {
  const size = sizeFor(word);
  const forkOf = ({ text }: Misspelling): number =>
    [...text].findIndex((letter, place) => letter !== word[place]);
  const wanted = misspellings
    .filter(
      (one, place) =>
        forkOf(one) >= 0 && misspellings.findIndex((other) => forkOf(other) === forkOf(one)) === place,
    )
    .slice(0, MOST_DANGERS);

  // The word's own letters are the hardest to rule out, so they are tried most often.
  const pool = shuffled(random, [...ALPHABET, ...word, ...word]);
  function fill(draft: Draft, cell: number): void {
    const first = nextInt(random, 0, pool.length - 1);
    [...new Set([...pool.slice(first), ...pool])].some((letter) => write(draft, cell, letter));
  }

  function sketch(): Draft {
    const path = wind(size, word.length + 1, random) ?? [];
    const letters: Letters = Array.from(
      { length: size * size },
      (_, cell) => ` ${word} `[path.indexOf(cell)],
    );
    const draft: Draft = { size, path, letters, dangers: [] };
    for (const misspelling of wanted) lay(draft, misspelling, forkOf(misspelling), random);
    for (const cell of shuffled(random, [...letters.keys()])) {
      if (!letters[cell]) fill(draft, cell);
    }
    return draft;
  }
  /** The first misspelling's danger counts most, then the other's, and then each cell that has a letter to choose. */
  const worthOf = ({ dangers, letters }: Draft): number =>
    Number(dangers[0]?.rule === wanted[0]?.rule) * 1000 +
    dangers.length * 100 +
    letters.filter(Boolean).length;
  let draft = sketch();
  for (let tries = 1; tries < (draft.dangers.length < wanted.length ? MOST_TRIES : LEAST_TRIES); tries++) {
    const other = sketch();
    if (worthOf(other) > worthOf(draft)) draft = other;
  }

  const { path, letters, dangers } = draft;
  function kindOf(cell: number): string {
    if (cell === START || cell === path.at(-1)) return cell === START ? 'S' : 'G';
    return path.includes(cell) ? '.' : dangers.some((danger) => danger.cell === cell) ? 'x' : 'r';
  }
  return {
    size,
    cells: letters.map((_, cell) => kindOf(cell)).join(''),
    letters: letters.map((letter) => letter ?? ' ').join(''),
    dangers,
  };
}
