import { Command } from 'commander';
import { pictureWords, specialWords } from '../../games/cards/rules/picture-words';
import { bank } from '../../words/bank/bank';
import { wordsOfQuestions } from '../../words/questions/endless-questions';
import { print } from '../print';

export const words = new Command('words')
  .description('Prints every word that a game or a question can show, one a line, for a school to vet.')
  .action(async () => {
    const all = new Set([
      ...bank.words.keys(),
      ...(await wordsOfQuestions()),
      ...pictureWords.map(({ word }) => word),
      ...specialWords,
    ]);
    return print([...all].sort(new Intl.Collator('en').compare));
  });
