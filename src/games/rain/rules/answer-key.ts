import { joinBank } from '../../../words/bank/join-bank';
import type { Bank, Part } from '../../../words/bank/types';
import { drawPart, isFirstGame } from './draw-part';
import { openingOf } from './opening';
import { dealFor, isOpening, newGame } from './rules';

export interface KeyLine {
  level: number;
  forms: string[];
  meaning: string;
  targets: string[];
  distractors: string[];
}

/** The levels, without end, that a new player who wins each one is dealt. */
export function* answerKey(bank: Bank, seed: string, parts?: readonly Part[]): Generator<KeyLine> {
  const opening = joinBank(openingOf(bank));
  const drawn: string[] = [];
  const draw = (): Part => drawPart(parts ?? (isFirstGame(drawn) ? opening : bank).roots, drawn, seed);
  let game = newGame('', seed, 'standard', draw());
  for (;;) {
    const drops = dealFor(!parts && isOpening(opening, game) ? opening : bank, game);
    const words = (isRight: boolean): string[] =>
      drops.filter((drop) => drop.isRight === isRight).map((drop) => drop.word);
    const { id, forms, meaning } = game.part;
    yield { level: game.level, forms, meaning, targets: words(true), distractors: words(false) };
    drawn.push(id);
    game = { ...game, level: game.level + 1, part: draw() };
  }
}
