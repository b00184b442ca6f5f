import { Command } from 'commander';
import { openList } from '../list-file';
import { printJson } from '../print';

export const list = new Command('list')
  .description('Prints what a word list holds, as JSON, before any topping up.')
  .argument('<FILE>')
  .action(async (path: string) => {
    const { parts, doubts, notes } = await openList(path);
    const ofParts = parts.flatMap(({ doubt }) => (doubt ? `${doubt.source} ${doubt.reason}` : []));
    const toCheck = [...doubts, ...ofParts].map((doubt) => `May be misread: ${doubt}`);
    const roots = parts.map(({ source: _source, ...part }) => part);
    return printJson([{ roots, notes: [...toCheck, ...notes] }]);
  });
