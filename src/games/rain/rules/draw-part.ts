import { pick, seedRandom } from '../../../core/random';
import type { BankOutline, Part } from '../../../words/bank/types';
import { ROUNDS } from './tuning';

/** The ids drawn since the roots were last used up. */
function currentCycle(roots: readonly Part[], drawn: readonly string[]): Set<string> {
  const ids = new Set(roots.map((root) => root.id));
  const cycle = new Set<string>();
  for (const id of drawn) {
    if (ids.has(id)) cycle.add(id);
    if (cycle.size === ids.size) cycle.clear();
  }
  return cycle;
}

/** What a standard game draws from. A new player's first game keeps to the first third of the course. */
export function standardRoots(bank: BankOutline, drawn: readonly string[]): Part[] {
  if (drawn.length >= ROUNDS) return bank.roots;
  return bank.roots.filter(({ unit }) => unit !== null && unit <= bank.units.length / 3);
}

/** A root that has not come up since all were last used, given every id `drawn` so far, oldest first. */
export function drawRoot(roots: readonly Part[], drawn: readonly string[], seed: string): Part {
  const cycle = currentCycle(roots, drawn);
  const unused = roots.filter((root) => !cycle.has(root.id));
  // A game that runs into a new cycle still has ten different roots.
  const recent = drawn.slice(Math.max(0, drawn.length - Math.min(ROUNDS - 1, Math.floor(roots.length / 2))));
  const fresh = unused.filter((root) => !recent.includes(root.id));
  return pick(seedRandom(`${seed}/root/${drawn.length}`), fresh.length > 0 ? fresh : unused);
}
