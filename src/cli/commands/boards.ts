import { Command, InvalidArgumentError } from 'commander';
import { boardRows } from '../../games/dig/rules/board';
import { SIZES } from '../../games/dig/rules/grid';
import { countOption, type Dealing, option, seedOption } from '../options';
import { printJson } from '../print';

type Size = (typeof SIZES)[number];

function readSize(text: string): Size {
  const size = SIZES.find((side) => String(side) === text);
  if (!size) throw new InvalidArgumentError(`It must be one of ${SIZES.join(', ')}.`);
  return size;
}

function* boardsOf(seed: string, size: Size): Generator<{ rows: string[] }> {
  for (let index = 0; ; index++) yield { rows: boardRows(seed, index, size) };
}

export const boards = new Command('boards')
  .description('Prints Dig boards, a JSON line each: S start, G goal, x danger, t teleporter, . safe.')
  .addOption(seedOption())
  .addOption(countOption())
  .addOption(option('--size <N>', `cells a side: ${SIZES.join(', ')}`, readSize).default(10))
  .action(({ seed, count, size }: Dealing & { size: Size }) => printJson(boardsOf(seed, size), count));
