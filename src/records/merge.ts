// Which rows of a backup a device takes. Merging the same rows again yields none.
import { mergeDeskData } from './merge-desk';
import { idOf, type Kept, mapKinds, type Row, type Rows } from './rows';

type Merger<K extends Kept> = (ours: Row<K>, theirs: Row<K>) => Row<K>;

function later<Dated extends { date: number }>(ours: Dated, theirs: Dated): Dated {
  return theirs.date > ours.date ? theirs : ours;
}

function mergeSaves(ours: Row<'saves'>, theirs: Row<'saves'>): Row<'saves'> {
  const newer = later(ours, theirs);
  const data = mergeDeskData(ours.key, newer.data, (newer === ours ? theirs : ours).data);
  return data === newer.data ? newer : { ...newer, data };
}

const MERGERS: { [K in Kept]: Merger<K> } = {
  players: later,
  results: (ours, theirs) =>
    theirs.seconds === ours.seconds ? later(ours, theirs) : theirs.seconds > ours.seconds ? theirs : ours,
  saves: mergeSaves,
  entries: (ours) => ours,
};

function mergeKind<K extends Kept>(kind: K, ours: Row<K>[], theirs: Row<K>[]): Row<K>[] {
  const merged = new Map(ours.map((row) => [idOf(kind, row), row]));
  for (const row of theirs) {
    const own = merged.get(idOf(kind, row));
    merged.set(idOf(kind, row), own ? MERGERS[kind](own, row) : row);
  }
  return [...merged.values()];
}

export function merge(ours: Rows, theirs: Rows): Rows {
  return mapKinds((kind) => mergeKind<Kept>(kind, ours[kind], theirs[kind]));
}

/** The rows of `after` that `before` lacks. */
export function changes(before: Rows, after: Rows): Rows {
  return mapKinds((kind) => {
    const unchanged = new Set<unknown>(before[kind]);
    return after[kind].filter((row) => !unchanged.has(row));
  });
}

export function hasPlayed(rows: Rows, id: string): boolean {
  return [...rows.results, ...rows.entries].some(({ playerId }) => playerId === id);
}

/** Hands all that a guest has to another player. A guest who has only looked around displaces no save. */
export function joinGuest(rows: Rows, guestId: string, playerId: string): Rows {
  const givesWay = hasPlayed(rows, guestId) ? {} : { date: 0 };
  return mapKinds((kind) =>
    kind === 'players'
      ? rows.players.filter(({ id }) => id !== guestId)
      : rows[kind].map((row) => (row.playerId === guestId ? { ...row, playerId, ...givesWay } : row)),
  );
}
