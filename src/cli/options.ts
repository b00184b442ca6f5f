import { InvalidArgumentError, Option } from 'commander';

const MOST_LINES = 1_000_000;

/** An option whose value goes through `read`. It may be neither blank nor given twice. */
export function option(flags: string, help: string, read = (text: string): unknown => text): Option {
  let isGiven = false;
  return new Option(flags, help).argParser((text) => {
    if (isGiven) throw new InvalidArgumentError('The option is given twice.');
    const isNextOption = text.startsWith('--') && process.argv.includes(text);
    if (isNextOption || !text.trim()) throw new InvalidArgumentError('It needs a value.');
    isGiven = true;
    return read(text);
  });
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** What the commands that deal from a seed are given. */
export interface Dealing {
  seed: string;
  count: number;
}

export function seedOption(): Option {
  return option('--seed <S>', 'any text or number; the same seed gives the same lines').makeOptionMandatory();
}

export function countOption(): Option {
  return option(
    '--count <N>',
    `how many, from 1 to ${MOST_LINES}`,
    wholeNumber(1, MOST_LINES),
  ).makeOptionMandatory();
}
