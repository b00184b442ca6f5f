// Lifetime totals, which change only in the transaction that changes their results.
import type { Transaction } from './database';
import { idOf, isRow } from './rows';
import type { Result, Total } from './types';

export function emptyTotal(playerId: string, game: string): Total {
  return { playerId, game, points: 0, games: 0, seconds: 0 };
}

/** Counts a result in, or with a `sign` of -1 out again. */
export function count(total: Total, result: Result, sign = 1): Total {
  return {
    ...total,
    points: total.points + sign * (result.points - (result.shared ?? 0)),
    games: total.games + sign,
    seconds: total.seconds + sign * result.seconds,
  };
}

/** Reads every result, so it is only for imports and repairs. */
export async function recountTotals(transaction: Transaction): Promise<void> {
  const totals = new Map<string, Total>();
  for (const result of await transaction.objectStore('results').getAll()) {
    if (!isRow('results', result)) continue;
    const id = idOf('totals', result);
    totals.set(id, count(totals.get(id) ?? emptyTotal(result.playerId, result.game), result));
  }
  const store = transaction.objectStore('totals');
  await Promise.all([store.clear(), ...[...totals.values()].map((total) => store.put(total))]);
}
