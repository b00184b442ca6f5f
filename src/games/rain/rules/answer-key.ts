import type { Bank, Part } from '../../../words/bank/types';
import { drawRoot, standardRoots } from './draw-part';
import { dealFor, newGame, nextLevel } from './rules';

export interface KeyLine {
  level: number;
  forms: string[];
  meaning: string;
  targets: string[];
  distractors: string[];
}

/** The levels, without end, that a new player who wins each one is dealt. */
export function* answerKey(bank: Bank, seed: string, roots?: readonly Part[]): Generator<KeyLine> {
  const drawn: string[] = [];
  const draw = (): Part => drawRoot(roots ?? standardRoots(bank, drawn), drawn, seed);
  let game = newGame('', seed, 'standard', draw());
  for (;;) {
    const drops = dealFor(bank, game);
    const words = (isRight: boolean): string[] =>
      drops.filter((drop) => drop.isRight === isRight).map((drop) => drop.word);
    const { id, forms, meaning } = game.root;
    yield { level: game.level, forms, meaning, targets: words(true), distractors: words(false) };
    drawn.push(id);
    game = nextLevel(game, draw());
  }
}
