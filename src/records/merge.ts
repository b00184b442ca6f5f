// Two sets of rows become one, as in an import. Merging the same rows again changes nothing.
import { heirsOf } from './departures';
import { gameIdOf, mergeForks } from './merge-results';
import { kindOf, mergeEntries, mergePlayers, mergeSaves } from './merge-rows';
import { grouped, idOf, type Kept, type Row, type Rows } from './rows';
import type { Kind } from './types';

/** Takes over the joins of players who have not left yet. Nobody is deleted by a merge. */
export function mergeDepartures(ours: Row<'departures'>[], theirs: Row<'departures'>[]): Row<'departures'>[] {
  const merged = [...ours];
  for (const { id, joinedTo } of theirs) {
    const heirs = heirsOf(merged);
    const heir = joinedTo && heirs(joinedTo);
    if (heir && heir !== id && heirs(id) === id) merged.push({ id, joinedTo: heir });
  }
  return merged;
}

function byKey<K extends Kept>(
  name: K,
  rows: Row<K>[],
  mergeTwo: (a: Row<K>, b: Row<K>) => Row<K>,
): Row<K>[] {
  return [...grouped(rows, (row) => idOf(name, row)).values()].map((group) => group.reduce(mergeTwo));
}

/** A deleted player's rows are left out, and those of a joined player go to their heir. */
export function merge(ours: Rows, theirs: Rows, kinds: Kind[]): Rows {
  const departures = mergeDepartures(ours.departures, theirs.departures);
  const heirs = heirsOf(departures);
  const inherited = <Owned extends { playerId: string }>(rows: Owned[]): Owned[] =>
    rows.flatMap((row) => {
      const playerId = heirs(row.playerId);
      return playerId === null ? [] : playerId === row.playerId ? row : { ...row, playerId };
    });
  const players = [...ours.players, ...theirs.players].flatMap((row) => {
    const id = heirs(row.id);
    // The heir keeps their own name.
    return id === null ? [] : id === row.id ? row : { ...row, id, date: -1 };
  });
  const ownGames = grouped(inherited(ours.results), gameIdOf);
  const otherGames = grouped(inherited(theirs.results), gameIdOf);
  return {
    departures,
    players: byKey('players', players, mergePlayers),
    results: [...new Set([...ownGames.keys(), ...otherGames.keys()])].flatMap((id) => {
      const [own = [], other] = [ownGames.get(id), otherGames.get(id)];
      return other ? mergeForks(own, other) : own;
    }),
    saves: byKey('saves', inherited([...ours.saves, ...theirs.saves]), (a, b) =>
      mergeSaves(a, b, kindOf(kinds, a.key)),
    ),
    entries: byKey('entries', inherited([...ours.entries, ...theirs.entries]), (a, b) =>
      mergeEntries(a, b, kindOf(kinds, a.topic)),
    ),
  };
}
