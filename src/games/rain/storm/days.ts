// The days with a Daily Storm. It is small, so that any screen can show the streak.
import { count } from '../../../core/schemas';
import { daysInARow } from '../../../platform/days';
import { collectionOf, currentPlayer, type Topic } from '../../../records/records';
import { useStored } from '../../../ui/use-stored';
import { useToday } from '../../../ui/use-today';

export const STORM_DAYS: Topic<number> = { key: 'rain/storm-day', owner: 'player', schema: count };

export function useStormStreak(): { days: number; isDoneToday: boolean } | undefined {
  const [today, stored] = [useToday(), collectionOf(STORM_DAYS)];
  const played = useStored(stored.read, [stored], [currentPlayer().id])?.map(({ data }) => data);
  return played && { days: daysInARow(played, today), isDoneToday: played.includes(today) };
}
