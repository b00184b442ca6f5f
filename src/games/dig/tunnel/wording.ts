import { counted } from '../../../core/text';
import { changeOf, spell, wholeOf } from '../../../words/bank/sums';
import { DIRECTIONS, stepFrom } from '../rules/grid';
import type { DigEvent } from '../rules/rules';
import { sightOf } from '../rules/sight';
import {
  gemsFor,
  isSumHidden,
  placeOf,
  type Puzzle,
  puzzleIn,
  spelledSoFar,
  type TunnelState,
} from './rules/rules';

export const HOW_TO_DIG = 'Use the arrow keys, or tap or trace the letters next to you.';

/** Capitals and commas, which a screen reader takes as letters. */
const letterByLetter = (text: string): string => [...text.toUpperCase()].join(', ');

export function cellLabel(state: TunnelState, cell: number): string {
  const sight = sightOf(state, cell);
  const letter = state.letters.charAt(cell).trim().toUpperCase();
  if (sight === 'goal') return 'True Goal';
  return sight === 'earth' ? letter : `${sight === 'dug' && !letter ? 'start' : sight} ${letter}`.trim();
}

function describeWays(state: TunnelState): string {
  const ways = DIRECTIONS.flatMap((direction) => {
    const cell = stepFrom(state.size, state.at, direction);
    return cell === undefined ? [] : `${direction}: ${cellLabel(state, cell)}.`;
  });
  return ways.join(' ');
}

/** "drop the e", or nothing where the pieces just join. */
export function changesIn({ sum }: Puzzle): string {
  return sum.flatMap((piece) => changeOf(piece) ?? []).join(', ');
}

export function openingStatus(state: TunnelState): string {
  const place = placeOf(state);
  if (place >= state.fromMemory) return 'From memory! Study the sum: it hides when you leave the start.';
  return place === 0
    ? `Dig the word to the gem. ${HOW_TO_DIG}`
    : 'Dig the word to the gem. Does a letter change?';
}

export function spokenOpening(state: TunnelState): string {
  const { sum, definition } = puzzleIn(state);
  const pieces = sum.map((piece) => `${wholeOf(piece)}: ${letterByLetter(wholeOf(piece))}`).join('; plus ');
  return `Word ${placeOf(state) + 1} of ${state.puzzles.length}: ${definition}. ${isSumHidden(state) ? '' : pieces}. ${openingStatus(state)} ${spokenPlace(state)}`;
}

export function spokenPlace(state: TunnelState): string {
  return `${letterByLetter(spelledSoFar(state)) || 'At the start'}. ${describeWays(state)}`;
}

/** Nothing for a plain step, so that a rule stays up while she digs again. */
export function statusAfter(state: TunnelState, { type, cell }: DigEvent): string | undefined {
  const puzzle = puzzleIn(state);
  const danger = puzzle.dangers.find((one) => one.cell === cell);
  if (danger) return `Danger! ${danger.rule}`;
  if (type === 'won')
    return `You spelled ${spell(puzzle.sum)}: ${counted(gemsFor(state.slips.at(-1) ?? 0), 'gem')}!`;
  if (type !== 'rock') return undefined;
  const isWhole = spelledSoFar(state) === spell(puzzle.sum);
  return `Rock! ${isWhole ? 'The word is done: dig to the gem.' : `The next letter is not “${state.letters[cell]}”.`}`;
}
