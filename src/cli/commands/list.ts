import type { Command } from '../command';
import { openList } from '../list-file';

export const list: Command = {
  name: 'list',
  operand: 'FILE',
  summary: 'Prints what a word list holds, as JSON, before any topping up.',
  options: {},
  run: async ({ operand }) => [JSON.stringify(await openList(operand))],
};
