import { Command } from 'commander';
import { endlessQuestions } from '../../words/questions/endless-questions';
import type { Question } from '../../words/questions/types';
import { partsInFile } from '../list-file';
import { countOption, type Dealing, option, seedOption } from '../options';
import { printJson } from '../print';

function* linesOf(all: Iterable<Question>): Generator<object> {
  for (const { part, kind, prompt, options, answer, subject: word, sentence } of all) {
    const spelled = kind === 'typed' ? options.map((label) => label.replace(/^-|-$/g, '')) : options;
    yield { part, kind, prompt, options: spelled, answer, ...(sentence && { word, sentence }) };
  }
}

export const questions = new Command('questions')
  .description('Prints questions as a check asks them, with their answers, a JSON line each.')
  .addOption(seedOption())
  .addOption(countOption())
  .addOption(option('--list <FILE>', "ask about this word list's parts"))
  .option('--earlier', 'ask only as links from before sentence questions do')
  .action(async ({ seed, count, list, earlier }: Dealing & { list?: string; earlier?: boolean }) => {
    const parts = list ? await partsInFile(list) : undefined;
    await printJson(linesOf(await endlessQuestions(seed, parts, earlier)), count);
  });
