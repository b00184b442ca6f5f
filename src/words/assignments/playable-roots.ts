import type { ListReading } from '../lists/types';
import type { Bank, Root } from '../types';
import { resolveRoots } from './resolve-root';
import { topUp } from './top-up';

/** A list's roots, topped up as at the desk. `problems` has a line for each that cannot be played. */
export function playableRoots(
  bank: Bank,
  reading: Pick<ListReading, 'roots'>,
): { roots: Root[]; problems: string[] } {
  const topped = reading.roots.map((listed) => topUp(bank, { ...listed, bankId: '', struck: [] }));
  return {
    roots: resolveRoots(
      bank,
      topped.filter(({ problem }) => !problem).map(({ set }) => set),
    ),
    problems: topped
      .filter(({ problem }) => problem)
      .map(({ root, problem }) => `${root.forms.join(', ')}: ${problem}`),
  };
}
