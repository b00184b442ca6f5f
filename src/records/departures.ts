// A player who was deleted, or joined to another, is remembered, so that no tab or backup brings them back.
import type { Transaction } from './database';
import type { Row } from './rows';
import { soundRows } from './set-aside';

/** Who has a player's work now: they themselves, the one they were joined to, or null if it was deleted. */
export type Heirs = (playerId: string) => string | null;

export function heirsOf(departures: Row<'departures'>[]): Heirs {
  const joinedTo = new Map(departures.map((row) => [row.id, row.joinedTo]));
  return (playerId) => {
    let id: string | null = playerId;
    for (let steps = 0; id && joinedTo.has(id) && steps < joinedTo.size; steps++)
      id = joinedTo.get(id) ?? null;
    return id;
  };
}

export async function readHeirs(transaction: Transaction | undefined): Promise<Heirs> {
  return heirsOf(soundRows('departures', (await transaction?.objectStore('departures').getAll()) ?? []));
}

/** Two devices that join the same twins agree on whose id stays. */
export function joinOf(a: string, b: string): Row<'departures'> {
  return a < b ? { id: b, joinedTo: a } : { id: a, joinedTo: b };
}
