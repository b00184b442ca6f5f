import { answerKey } from '../../games/rain/rules/answer-key';
import { playableRoots } from '../../assignments/parts/playable-roots';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import type { Command } from '../command';
import { countOf, DEALING } from '../dealing';
import { openList } from '../list-file';
import { complain, Refusal } from '../refusal';

async function listedRoots(path: string): Promise<Part[]> {
  const { roots, problems } = playableRoots(bank, await openList(path));
  if (roots.length === 0) throw new Refusal(`No root in this list can make a level. ${problems[0] ?? ''}`);
  for (const problem of problems) complain(`Left out ${problem}`);
  return roots;
}

function* keyLines(seed: string, count: number, roots?: Part[]): Generator<string> {
  let printed = 0;
  for (const line of answerKey(bank, seed, roots)) {
    yield JSON.stringify(line);
    if (++printed === count) return;
  }
}

export const rounds: Command = {
  name: 'rounds',
  summary: "Prints the answer key of a Rain game's first levels, a JSON line each.",
  options: {
    ...DEALING,
    list: { value: 'FILE', help: "deal this word list's roots, topped up from the bank" },
  },
  run: async ({ options: { seed = '', count, list } }) =>
    keyLines(seed, countOf(count), list ? await listedRoots(list) : undefined),
};
