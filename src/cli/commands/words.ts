import { pictureWords, specialWords } from '../../games/cards/rules/picture-words';
import { bank } from '../../words/bank/bank';
import type { Command } from '../command';

export const words: Command = {
  name: 'words',
  summary: 'Prints every word that any game can deal, one a line, for a school to vet.',
  options: {},
  run: () =>
    [...new Set([...bank.words.keys(), ...pictureWords.map(({ word }) => word), ...specialWords])].sort(
      new Intl.Collator('en').compare,
    ),
};
