// A term: one assignment for each unit, or for each section of her list, a week apart.
import { seedRandom, shuffled } from '../../../core/random';
import { MAX_TITLE_LETTERS } from '../../../assignments/types';
import { dayTextOf } from '../../../platform/days';
import { bank } from '../../../words/bank/bank';
import { allParts } from '../addition';
import { assignmentOf, draftPart, toppedOf } from '../draft';
import type { Draft, DraftPart } from '../draft-schema';

const EARLIER_PARTS = 2;
/** Earlier parts come from so many weeks back, which her class is likeliest to have had. */
const WEEKS_BACK = 4;
const FRIDAY = 5;

export interface Week {
  title: string;
  parts: DraftPart[];
}

/** A unit's name would give parts away, so its title has only its number. */
export function unitWeeks(): Week[] {
  return bank.units.map(({ number, parts }) => ({
    title: `Word parts, unit ${number}`,
    parts: parts.map((bankId) => draftPart({ bankId, forms: bank.parts.get(bankId)?.forms })),
  }));
}

export function sectionWeeks(draft: Draft): Week[] {
  return draft.sections.map(({ name }) => ({
    title: [name, draft.title.trim()].filter(Boolean).join(': ').slice(0, MAX_TITLE_LETTERS),
    parts: allParts(draft).filter(({ sections }) => sections?.includes(name)),
  }));
}

/** The list of the week at `place`, under her settings. It is the same each time, and so is its assignment's id. */
export function draftOfWeek(settings: Draft, weeks: Week[], place: number, mixesEarlier: boolean): Draft {
  const { title, parts } = weeks[place] as Week;
  const own = { ...settings, title, parts, levels: 0, sections: [], unticked: [], notes: [], doubts: [] };
  if (!mixesEarlier || assignmentOf(own).parts.length === 0) return own;
  const recent = new Set(weeks.slice(Math.max(0, place - WEEKS_BACK), place).flatMap((week) => week.parts));
  const usable = [...recent].filter(
    (part) => !parts.includes(part) && !part.doubt && !toppedOf(part).problem,
  );
  return { ...own, parts: [...parts, ...shuffled(seedRandom(title), usable).slice(0, EARLIER_PARTS)] };
}

function daysAfter(day: string, days: number): string {
  const date = new Date(`${day}T12:00`);
  return dayTextOf(date.setDate(date.getDate() + days));
}

/** Fridays, from the next one. A day that she has `moved` takes the later weeks with it, as a holiday does. */
export function dueDays(count: number, moved: Record<number, string>, now: number): string[] {
  const firstFriday = daysAfter(dayTextOf(now), ((FRIDAY + 6 - new Date(now).getDay()) % 7) + 1);
  const days: string[] = [];
  for (let week = 0; week < count; week++) {
    const before = days.at(-1);
    days.push(moved[week] || (before ? daysAfter(before, 7) : firstFriday));
  }
  return days;
}
