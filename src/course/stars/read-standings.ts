// A player's stars. This brings the scheduler with it, so a start screen imports it late.
import { useLayoutEffect, useState } from 'preact/hooks';
import { dayNumberOf } from '../../platform/days';
import { collectionOf, currentPlayer } from '../../records/records';
import { masteredInVersion1 } from '../../learning/stars/first-release';
import { describeDue, type Standings, standingsOf } from '../../learning/stars/standings';
import { CHECKS, entriesAdded, LEVELS, MASTERED, MET } from './entries';

/** Its keys are the parts that the player has met, in any game. */
export async function readStandings(playerId = currentPlayer().id): Promise<Standings> {
  const masteredRows = collectionOf(MASTERED, '', playerId);
  const [levelRows, checks, met, kept] = await Promise.all([
    collectionOf(LEVELS, '', playerId).read(),
    collectionOf(CHECKS, '', playerId).read(),
    collectionOf(MET, '', playerId).read(),
    masteredRows.read(),
  ]);
  const levels = levelRows.map(({ date, data }) => ({ ...data, date, day: dayNumberOf(date) }));
  const keptIds = kept.map(({ id }) => id);
  // Written down, as a poor level from another device could later fall between the two good ones.
  const found = masteredInVersion1(levels).filter((id) => !keptIds.includes(id));
  if (found.length > 0) void masteredRows.add(found.map((id) => ({ id, data: true })));
  return standingsOf(
    {
      levels,
      checks: checks.map(({ data }) => data),
      met: met.map(({ id }) => id),
      mastered: [...keptIds, ...found],
    },
    dayNumberOf(Date.now()),
  );
}

export async function readDueNews(): Promise<string> {
  return describeDue(await readStandings());
}

/** The current player's standings, which follow this tab, other tabs, and a night spent asleep. */
export function useStandings(): Standings | undefined {
  const playerId = currentPlayer().id;
  const [held, setHeld] = useState<{ playerId: string; standings: Standings } | undefined>(undefined);
  useLayoutEffect(() => {
    let lastRead = 0;
    async function read(): Promise<void> {
      const thisRead = ++lastRead;
      const standings = await readStandings(playerId);
      if (thisRead === lastRead) setHeld({ playerId, standings });
    }
    const stops = [
      entriesAdded.subscribe(() => void read()),
      collectionOf(LEVELS).watch(read),
      collectionOf(CHECKS).watch(read),
    ];
    document.addEventListener('visibilitychange', read);
    return () => {
      lastRead++;
      stops.forEach((stop) => stop());
      document.removeEventListener('visibilitychange', read);
    };
  }, [playerId]);
  return held?.playerId === playerId ? held.standings : undefined;
}
