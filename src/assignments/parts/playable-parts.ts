import type { ListReading } from '../../words/lists/types';
import type { Bank, Part } from '../../words/bank/types';
import { resolveRoots } from './resolve-part';
import { topUp } from './top-up';

/** A list's roots, topped up as at the desk. `problems` has a line for each that cannot be played. */
export function playableRoots(
  bank: Bank,
  reading: Pick<ListReading, 'roots'>,
): { roots: Part[]; problems: string[] } {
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
