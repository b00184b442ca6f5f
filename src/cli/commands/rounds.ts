import { Command } from 'commander';
import { answerKey } from '../../games/rain/rules/answer-key';
import { bank } from '../../words/bank/bank';
import { partsInFile } from '../list-file';
import { countOption, type Dealing, option, seedOption } from '../options';
import { printJson } from '../print';

export const rounds = new Command('rounds')
  .description("Prints the answer key of a Rain game's first levels, a JSON line each.")
  .addOption(seedOption())
  .addOption(countOption())
  .addOption(option('--list <FILE>', "deal this word list's roots, topped up from the bank"))
  .action(async ({ seed, count, list }: Dealing & { list?: string }) =>
    printJson(answerKey(bank, seed, list ? await partsInFile(list) : undefined), count),
  );
