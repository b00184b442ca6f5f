import { Command } from 'commander';
import { pictureWords, specialWords } from '../../games/cards/rules/picture-words';
import { bank } from '../../words/bank/bank';
import { print } from '../print';

export const words = new Command('words')
  .description('Prints every word that any game can deal, one a line, for a school to vet.')
  .action(() => {
    const all = new Set([...bank.words.keys(), ...pictureWords.map(({ word }) => word), ...specialWords]);
    return print([...all].sort(new Intl.Collator('en').compare));
  });
