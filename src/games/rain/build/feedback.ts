// Build's sounds, and what it says on screen and to a screen reader.
import { prepareSounds } from '../../../platform/sound';
import type { Feedback } from '../../../play/game';
import { bank, meaningOf } from '../../../words/bank/bank';
import { literalOf } from '../../../words/bank/explanations';
import { spell, wholeOf } from '../../../words/bank/sums';
import type { Piece } from '../../../words/bank/types';
import { withBase } from './rules/choices';
import { fallingPieces } from './rules/pieces';
import { type BuildEvent, builtCount, puzzleIn, SLIPS_TO_TELL, type State, wantedPiece } from './rules/rules';

prepareSounds(['splash', 'spill', 'chime', 'win', 'thunder']);

/** A word's pieces ring up a major chord. */
const PLACING_NOTES = [1, 1.26, 1.5];

/** Why a piece is wrong, to follow its letters. */
export function whyNot(state: State, piece: Piece): string {
  const meaning = meaningOf(piece);
  if (puzzleIn(state).sum.some((own) => wholeOf(own) === wholeOf(piece))) return 'comes later in this word.';
  if (meaning) return `means “${meaning}”.`;
  const other = withBase(puzzleIn(state).sum, wantedPiece(state), piece);
  return bank.words.has(other) ? `would make “${other}”.` : 'is not in this word.';
}

/** What the empty place shows of its piece: more with each slip. */
export function hintFor(state: State): { letters?: string; meaning?: string } {
  const piece = wantedPiece(state);
  if (!piece || state.slips === 0) return {};
  const meaning = meaningOf(piece);
  if (state.slips >= SLIPS_TO_TELL) return { letters: wholeOf(piece), meaning };
  return meaning ? { meaning } : { letters: `${wholeOf(piece)[0]}…` };
}

/** The place to fill, any hint, and the drops from left to right. */
export function describeShower(state: State): string {
  if (!wantedPiece(state)) return '';
  const { letters, meaning } = hintFor(state);
  const hint = letters ? ` Hint: ${letters}.` : meaning ? ` Hint: it means ${meaning}.` : '';
  const drops = state.shower.drops.filter(({ isDown }) => !isDown).sort((a, b) => a.column - b.column);
  const names = drops.map(
    ({ piece, column }) => `${['Left', 'Middle', 'Right'][column]}: ${wholeOf(piece)}.`,
  );
  return `Piece ${state.placed + 1} of ${fallingPieces(puzzleIn(state).sum).length}.${hint} ${names.join(' ')}`;
}

export function describeBuilt(state: State): string {
  const word = spell(puzzleIn(state).sum);
  const reading = literalOf(word);
  return `You built ${word}.${reading ? ` Literally: ${reading}.` : ''}`;
}

export function feedback(event: BuildEvent, state: State): Feedback {
  if (event.type === 'again') return { say: describeShower(state) };
  if (event.type === 'next') return {};
  if (event.type === 'built') {
    const isLast = builtCount(state) === state.puzzles.length;
    return {
      sounds: isLast ? [['win'], ['thunder', { delay: 0.25 }]] : [['win', { volume: 0.7 }]],
      say: describeBuilt(state),
    };
  }
  if (event.type === 'missed') return { sounds: [['splash', { volume: 0.15, rate: 0.7 }]] };
  const { piece, isRight } = event.drop;
  if (!isRight) {
    return {
      sounds: [['spill']],
      say: `No: ${wholeOf(piece)} ${whyNot(state, piece)} ${describeShower(state)}`,
    };
  }
  const rate = 0.85 + state.placed * 0.15;
  return {
    sounds: [
      ['splash', { rate }],
      ['chime', { rate: PLACING_NOTES[state.placed - 1], delay: 0.4 }],
    ],
    say: `Yes: ${[wholeOf(piece), meaningOf(piece)].filter(Boolean).join(', ')}. ${describeShower(state)}`,
  };
}
