import { LinkError, readCode } from '../../../assignments/link';
import { isJustGame } from '../../../assignments/types';
import { useStored } from '../../../ui/use-stored';
import { bank } from '../../../words/bank/bank';
import { readShelf, shelf } from '../../store/shelf';

function unitsIn(code: string): number[] {
  try {
    const { assignment } = readCode(code);
    const ids = new Set(isJustGame(assignment) ? [] : assignment.parts.map(({ bankId }) => bankId));
    return bank.units.filter(({ parts }) => parts.every((id) => ids.has(id))).map(({ number }) => number);
  } catch (error) {
    if (error instanceof LinkError) return [];
    throw error;
  }
}

/** The numbers of the units that one of her lessons holds whole. */
export function useSetUnits(): Set<number> | undefined {
  return useStored(
    async () => new Set((await readShelf()).flatMap(({ code }) => unitsIn(code))),
    [shelf],
    [],
  );
}
