import { type Command, wholeNumber } from './command';

const MOST_LINES = 1_000_000;

/** The options of the commands that deal from a seed. */
export const DEALING: Command['options'] = {
  seed: { value: 'S', help: 'any text or number; the same seed gives the same lines', isRequired: true },
  count: { value: 'N', help: `how many, from 1 to ${MOST_LINES}`, isRequired: true },
};

export function countOf(text: string | undefined): number {
  return wholeNumber('count', text, 1, MOST_LINES);
}
