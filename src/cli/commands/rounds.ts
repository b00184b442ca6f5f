import { Command } from 'commander';
import { answerKey } from '../../games/rain/rules/answer-key';
import { playableRoots } from '../../assignments/parts/playable-roots';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import { openList } from '../list-file';
import { countOption, type Dealing, option, seedOption } from '../options';
import { printJson } from '../print';
import { complain, Refusal } from '../refusal';

async function listedRoots(path: string): Promise<Part[]> {
  const { roots, problems } = playableRoots(bank, await openList(path));
  if (roots.length === 0) throw new Refusal(`No root in this list can make a level. ${problems[0] ?? ''}`);
  for (const problem of problems) complain(`Left out ${problem}`);
  return roots;
}

export const rounds = new Command('rounds')
  .description("Prints the answer key of a Rain game's first levels, a JSON line each.")
  .addOption(seedOption())
  .addOption(countOption())
  .addOption(option('--list <FILE>', "deal this word list's roots, topped up from the bank"))
  .action(async ({ seed, count, list }: Dealing & { list?: string }) =>
    printJson(answerKey(bank, seed, list ? await listedRoots(list) : undefined), count),
  );
