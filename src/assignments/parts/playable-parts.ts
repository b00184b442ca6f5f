import type { ListReading } from '../../words/lists/types';
import type { Bank, Part } from '../../words/bank/types';
import { resolveParts } from './resolve-part';
import { topUp } from './top-up';

/** A list's parts, topped up as at the desk. `problems` has a line for each that cannot be played. */
export function playableParts(
  bank: Bank,
  reading: Pick<ListReading, 'parts'>,
): { parts: Part[]; problems: string[] } {
  const topped = reading.parts.map((listed) => topUp(bank, { ...listed, bankId: '', struck: [] }));
  return {
    parts: resolveParts(
      bank,
      topped.filter(({ problem }) => !problem).map(({ set }) => set),
    ),
    problems: topped
      .filter(({ problem }) => problem)
      .map(({ part, problem }) => `${part.forms.join(', ')}: ${problem}`),
  };
}
