// A player's stars. This brings the scheduler with it, so a start screen imports it late.
import { LEVELS } from '../../games/rain/history';
import { masteredInVersion1 } from '../../learning/stars/first-release';
import { type Standings, standingsOf } from '../../learning/stars/standings';
import { dayNumberOf } from '../../platform/days';
import { collectionOf, currentPlayer } from '../../records/records';
import { useStored } from '../../ui/use-stored';
import { useToday } from '../../ui/use-today';
import { CHECKS, MASTERED, MET, REDATED, SHOWN } from './entries';

interface Dated {
  id: string;
  day: number;
}

/**
 * What a clock that ran ahead has dated counts as today, and the days that it had before as the days before.
 * That is written down, or it would be today's again tomorrow, and never come due.
 */
async function redating(all: Dated[], today: number, playerId: string): Promise<(dated: Dated) => number> {
  const ahead = all.filter(({ day }) => day > today);
  if (ahead.length === 0) return ({ day }) => day;
  const rows = collectionOf(REDATED, '', playerId);
  const days = new Map((await rows.read()).map(({ id, data }) => [id, data]));
  const unseen = ahead.filter(({ id }) => !days.has(id));
  const lead = unseen.reduce((most, { day }) => Math.max(most, day - today), 0);
  for (const { id, day } of unseen) days.set(id, day - lead);
  if (unseen.length > 0) void rows.add(unseen.map(({ id, day }) => ({ id, data: day - lead })));
  return ({ id, day }) => (day > today ? Math.min(today, days.get(id) ?? today) : day);
}

/** Its keys are the parts that the player has met, in any game. */
export async function readStandings(playerId = currentPlayer().id): Promise<Standings> {
  const masteredRows = collectionOf(MASTERED, '', playerId);
  const [levelRows, checkRows, shown, met, kept] = await Promise.all([
    collectionOf(LEVELS, '', playerId).read(),
    collectionOf(CHECKS, '', playerId).read(),
    collectionOf(SHOWN, '', playerId).read(),
    collectionOf(MET, '', playerId).read(),
    masteredRows.read(),
  ]);
  const today = dayNumberOf(Date.now());
  const levels = levelRows.map(({ id, date, data }) => ({ ...data, id, date, day: dayNumberOf(date) }));
  const checks = checkRows.map(({ id, date, data }) => ({ ...data, id, date }));
  const dayOf = await redating([...levels, ...checks], today, playerId);
  const keptIds = kept.map(({ id }) => id);
  // Written down, as a poor level from another device could later fall between the two good ones.
  const found = masteredInVersion1(levels).filter((id) => !keptIds.includes(id));
  if (found.length > 0) void masteredRows.add(found.map((id) => ({ id, data: true })));
  return standingsOf(
    {
      levels: levels.map((level) => ({ ...level, day: dayOf(level) })),
      checks: checks.map((check) => ({ ...check, day: dayOf(check) })),
      shown: shown.flatMap(({ data }) => (data.day === today ? data.parts : [])),
      met: met.map(({ id }) => id),
      mastered: [...keptIds, ...found],
    },
    today,
  );
}

/** The current player's standings, which follow every tab and each new day. */
export function useStandings(): Standings | undefined {
  const watched = [collectionOf(LEVELS), collectionOf(CHECKS), collectionOf(SHOWN), collectionOf(MET)];
  return useStored(() => readStandings(), watched, [currentPlayer().id, useToday()]);
}
