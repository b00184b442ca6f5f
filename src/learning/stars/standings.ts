// How a player stands with each part. docs/check.md gives the rules.
import type { Tally } from '../lesson';
import { sumTallies } from '../tallies';
import { type History, isPassed } from './history';
import { checkMeeting, dueDayOf, levelMeeting, type Meeting, wentBadly } from './schedule';

export type Stars = 0 | 1 | 2 | 3;
export const MOST_STARS = 3;

export interface Standing extends Tally {
  stars: Stars;
  /** How often its bucket has been filled. */
  wins: number;
  /** The words that were caught by mistake, latest first. */
  fooledBy: string[];
  /** The day of its return, by what happened before today. Infinity if nothing did. */
  dueDay: number;
  /** It stays due until it has been checked. */
  isDue: boolean;
  /** Its latest level or check went badly. */
  isShaky: boolean;
  isPlayedToday: boolean;
  /** Any other Check of it today is practice. */
  isCheckedToday: boolean;
  /** Its card or answer, in a level too. */
  isShownToday: boolean;
  /** The words that its Checks have practiced it on, oldest first. */
  asked: string[];
}

/** By part id. A part that the player has never met is absent. */
export type Standings = ReadonlyMap<string, Standing>;

interface PartHistory {
  levels: History['levels'];
  checks: { day: number; answers: boolean[]; wasShown: boolean }[];
  asked: string[];
}

/** A day's first Check speaks for that day, or else its last level. */
function dailyMeetings({ levels, checks }: PartHistory): Meeting[] {
  const checked = checks.map(({ day, answers }) => checkMeeting(day, answers));
  const all = [...levels.map(levelMeeting), ...checked.reverse()];
  return [...new Map(all.map((meeting) => [meeting.day, meeting])).values()].sort((a, b) => a.day - b.day);
}

function standingOf(id: string, history: PartHistory, { mastered, shown }: History, today: number): Standing {
  const { levels, checks, asked } = history;
  const passes = checks.filter(({ answers }) => isPassed(answers));
  const firstPassed = Math.min(...passes.map(({ day }) => day));
  const isMastered =
    mastered.includes(id) || passes.some(({ day, wasShown }) => day > firstPassed && !wasShown);
  const wins = levels.filter(({ isWon }) => isWon).length;
  const stars = isMastered ? 3 : passes.length > 0 ? 2 : wins > 0 ? 1 : 0;

  const meetings = dailyMeetings(history);
  const scheduled = dueDayOf(meetings.filter(({ day }) => day < today));
  // A third star is offered as soon as it can be had.
  const dueDay = stars === 2 ? Math.min(scheduled, firstPassed + 1) : scheduled;
  const latest = meetings.at(-1);
  const isPlayedToday = levels.some(({ day }) => day === today);
  const isCheckedToday = checks.some(({ day }) => day === today);
  return {
    ...sumTallies(levels),
    stars,
    wins,
    fooledBy: [...new Set([...levels].reverse().flatMap(({ fooledBy }) => fooledBy))],
    dueDay,
    // Review deals from the bank, which lacks a teacher's own parts.
    isDue: dueDay <= today && !isCheckedToday && !id.startsWith('own:'),
    isShaky: latest !== undefined && wentBadly(latest),
    isPlayedToday,
    isCheckedToday,
    isShownToday: isPlayedToday || isCheckedToday || !!shown?.includes(id),
    asked,
  };
}

/** A glance at a card does not make a part one that she has met. */
export function standingsOf(all: History, today: number): Standings {
  const { levels, checks, met, mastered } = all;
  const histories = new Map<string, PartHistory>();
  function historyOf(id: string): PartHistory {
    const history = histories.get(id) ?? { levels: [], checks: [], asked: [] };
    histories.set(id, history);
    return history;
  }
  for (const id of [...met, ...mastered]) historyOf(id);
  for (const level of levels) historyOf(level.partId).levels.push(level);
  for (const check of checks) {
    for (const [id, answers] of Object.entries(check.answers))
      historyOf(id).checks.push({ day: check.day, answers, wasShown: check.shown?.includes(id) ?? false });
    for (const [id, word] of Object.entries(check.asked ?? {})) historyOf(id).asked.push(word);
  }
  return new Map([...histories].map(([id, history]) => [id, standingOf(id, history, all, today)]));
}

export function starsOf(standings: Standings, id: string): Stars {
  return standings.get(id)?.stars ?? 0;
}

/** On these parts, or on all. */
export function countStars(standings: Standings, ids: readonly string[] = [...standings.keys()]): number {
  return ids.reduce((sum, id) => sum + starsOf(standings, id), 0);
}

/** The ids of the parts that are due, those that have waited longest first. */
export function dueParts(standings: Standings): string[] {
  return [...standings]
    .filter(([, { isDue }]) => isDue)
    .sort(([, a], [, b]) => a.dueDay - b.dueDay)
    .map(([id]) => id);
}

/** Whether a Check taken now could master it. Showing its meaning first would spoil that. */
export function isReadyToMaster(standing: Standing | undefined): boolean {
  return standing?.stars === 2 && !standing.isShownToday;
}

/** What the next star takes. */
export function describeNextStar(standing: Standing | undefined): string {
  if (!standing?.stars) return 'Fill the bucket for a star.';
  if (standing.stars === MOST_STARS) return 'Mastered!';
  if (standing.stars === 1)
    return `Get both questions right in a Check${standing.isCheckedToday ? ' on another day' : ''} for a second star.`;
  const when = isReadyToMaster(standing) ? 'today' : 'on another day';
  return `For a third star, get both questions right ${when}, before you see its card.`;
}
