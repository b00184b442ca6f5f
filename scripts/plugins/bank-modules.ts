import { openingOf } from '../../src/games/rain/rules/opening.ts';
import { joinBank } from '../../src/words/bank/join-bank.ts';
import type { parseBank } from '../../src/words/bank/parse-bank.ts';

/** What each module holds of the bank, by the name that it is imported under. */
export const BANK_MODULES: Record<string, (parsed: ReturnType<typeof parseBank>) => unknown> = {
  'virtual:bank': ({ data }) => data,
  'virtual:opening-bank': ({ data }) => openingOf(joinBank(data)),
  'virtual:units': ({ data }) => data.units,
  'virtual:explanations': ({ explanations }) => explanations,
};
