import { boardRows } from '../../games/dig/rules/board-lines';
import { SIZES } from '../../games/dig/rules/grid';
import type { Command } from '../command';
import { countOf, DEALING } from '../dealing';
import { Refusal } from '../refusal';

export const boards: Command = {
  name: 'boards',
  summary: 'Prints Dig boards, a JSON line each: S start, G goal, x danger, t teleporter, . safe.',
  options: { ...DEALING, size: { value: 'N', help: `cells a side: ${SIZES.join(', ')}; 10 unless given` } },
  *run({ options: { seed = '', count, size: sizeText = '10' } }) {
    const total = countOf(count);
    const size = SIZES.find((side) => String(side) === sizeText);
    if (!size) throw new Refusal(`--size must be one of ${SIZES.join(', ')}, not "${sizeText}".`);
    for (let index = 0; index < total; index++) yield JSON.stringify({ rows: boardRows(seed, index, size) });
  },
};
