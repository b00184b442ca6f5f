import { Command } from 'commander';
import { doubtNotes, openList } from '../list-file';
import { printJson } from '../print';

export const list = new Command('list')
  .description('Prints what a word list holds, as JSON, before any topping up.')
  .argument('<FILE>')
  .action(async (path: string) => {
    const reading = await openList(path);
    const roots = reading.parts.map(({ source: _source, ...part }) => part);
    return printJson([{ roots, notes: [...doubtNotes(reading), ...reading.notes] }]);
  });
