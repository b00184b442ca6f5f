import type { Tally } from './lesson';

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((total, tally) => total + tally[key], 0);
  return { right: sum('right'), wrong: sum('wrong'), missed: sum('missed') };
}
