import { Command } from 'commander';
import { bank } from '../../words/bank/bank';
import { definitionOf, literalOf, sumOf, teachingOf } from '../../words/bank/explanations';
import { fairDistractors } from '../../words/bank/fairness';
import { printJson } from '../print';

function* partLines(withDistractors: boolean): Generator<object> {
  for (const part of bank.parts.values()) {
    const { id, kind, forms, origin, meaning, picture, unit } = part;
    const words = part.words.map((word) => ({
      word,
      definition: definitionOf(word),
      literal: literalOf(word),
      sum: sumOf(word),
      difficulty: bank.words.get(word)?.difficulty,
    }));
    const distractors = withDistractors ? fairDistractors(bank, part).map(({ text }) => text) : undefined;
    yield { id, kind, forms, origin, meaning, picture, unit, ...teachingOf(id), words, distractors };
  }
}

export const listBank = new Command('bank')
  .description('Prints every root, prefix and suffix with its words and their sums, a JSON line each.')
  .option('--distractors', 'add every word that can fall against each part')
  .action(({ distractors }: { distractors?: true }) => printJson(partLines(Boolean(distractors))));
