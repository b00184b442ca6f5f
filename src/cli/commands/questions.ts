import { Command } from 'commander';
import { endlessQuestions } from '../../words/questions/endless-questions';
import type { Question } from '../../words/questions/types';
import { partsInFile } from '../list-file';
import { countOption, type Dealing, option, seedOption } from '../options';
import { printJson } from '../print';

function* linesOf(all: Iterable<Question>): Generator<Partial<Question>> {
  for (const { part, kind, prompt, options, answer } of all) yield { part, kind, prompt, options, answer };
}

export const questions = new Command('questions')
  .description('Prints questions as a check asks them, with their answers, a JSON line each.')
  .addOption(seedOption())
  .addOption(countOption())
  .addOption(option('--list <FILE>', "ask about this word list's parts"))
  .action(async ({ seed, count, list }: Dealing & { list?: string }) =>
    printJson(linesOf(endlessQuestions(seed, list ? await partsInFile(list) : undefined)), count),
  );
