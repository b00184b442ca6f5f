import { answerKey } from '../../games/rain/rules/answer-key';
import { bank } from '../../words/bank';
import type { Root } from '../../words/types';
import type { Command } from '../command';
import { countOf, DEALING } from '../dealing';

function* keyLines(seed: string, count: number, roots?: Root[]): Generator<string> {
  let printed = 0;
  for (const line of answerKey(bank, seed, roots)) {
    yield JSON.stringify(line);
    if (++printed === count) return;
  }
}

export const rounds: Command = {
  name: 'rounds',
  summary: "Prints the answer key of a Rain game's first levels, a JSON line each.",
  options: DEALING,
  run: ({ options: { seed = '', count } }) => keyLines(seed, countOf(count)),
};
