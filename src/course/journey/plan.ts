// Where a player is in the Journey, and what comes next. The menu shows it too, so it does without the bank's words.
import units from 'virtual:units';
import { partsToReview } from '../../learning/next';
import { nextStep } from '../../learning/order';
import type { TypedAnswers } from '../../learning/placement';
import type { LessonProgress, Sitting } from '../../learning/progress';
import type { Standings } from '../../learning/stars/standings';
import { dayNumberOf } from '../../platform/days';
import type { Unit } from '../../words/bank/types';
import { stepsOf } from '../steps';

/** All that is known of one player's Journey. */
export interface Journal {
  standings: Standings;
  /** By lesson id. */
  progresses: ReadonlyMap<string, LessonProgress>;
  typed: TypedAnswers;
  /** The unit last worked on, or 0 if that is not known. */
  lastUnit: number;
  today: number;
}

export const UNIT_IDS = 'unit-';
export const REVIEW_IDS = 'review';

function progressOf({ number }: Unit, { progresses }: Journal): LessonProgress | undefined {
  return progresses.get(UNIT_IDS + number);
}

/** Those that she has not typed right. The others skip Meet and Rain. */
export function partsToLearn({ parts }: Unit, { typed }: Journal): string[] {
  return parts.filter((id) => !typed.get(id));
}

/** Build and Tunnel take turns. Every unit once had Build, and one in which she has begun it keeps it. */
export function stepsOfUnit(unit: Unit, journal: Journal): string[] {
  const begun = progressOf(unit, journal)?.steps ?? {};
  const hasBuild = unit.number % 2 === 1 || 'build' in begun;
  return stepsOf([
    ...(partsToLearn(unit, journal).length > 0 ? ['meet', 'rain'] : []),
    ...(hasBuild ? ['build'] : []),
    ...(!hasBuild || 'tunnel' in begun ? ['tunnel'] : []),
    'cards',
    'storm',
    'check',
  ]).map(({ id }) => id);
}

/** The step that a unit goes on with, or nothing once it is finished. */
export function stepOfUnit(unit: Unit, journal: Journal): string | undefined {
  const [steps, progress] = [stepsOfUnit(unit, journal), progressOf(unit, journal)];
  return progress ? nextStep({ kind: 'unit', steps }, progress) : steps[0];
}

/** The unit last worked on or, if that is finished, the first unfinished one after it. */
export function nextUnit(journal: Journal): Unit | undefined {
  const workedAt = (unit: Unit): number => progressOf(unit, journal)?.workedAt ?? 0;
  const latest = journal.lastUnit || units.reduce((a, b) => (workedAt(b) > workedAt(a) ? b : a)).number;
  const unfinished = units.filter((unit) => stepOfUnit(unit, journal));
  return unfinished.find(({ number }) => number >= latest) ?? unfinished[0];
}

export function isNewPlayer(journal: Journal): boolean {
  return journal.lastUnit === 0 && !units.some((unit) => progressOf(unit, journal));
}

/** The parts of the units before hers: first those that she could not type, then the nearest. */
function skippedParts(journal: Journal): string[] {
  const before = units.slice(0, (nextUnit(journal)?.number ?? 1) - 1);
  const missed = (id: string): number => Number(journal.typed.get(id) === false);
  return before
    .reverse()
    .flatMap(({ parts }) => parts)
    .sort((a, b) => missed(b) - missed(a));
}

export interface Review {
  id: string;
  parts: string[];
  /** Once it has been opened. */
  sitting?: Sitting;
  /** It has parts, and is not finished. */
  isWaiting: boolean;
}

const isAnswered = ({ parts, answers, finishedAt }: Sitting): boolean =>
  finishedAt !== undefined || answers.length >= 2 * parts.length;

/** The day's one review: one whose Check was left half done, one that she opened or finished today, or else a new one. */
export function reviewOf(journal: Journal): Review {
  const { progresses, standings, today } = journal;
  const todaysId = `${REVIEW_IDS}-${today}`;
  const opened = [...progresses]
    .filter(([id, { sitting }]) => id.startsWith(REVIEW_IDS) && sitting.parts.length > 0)
    .map(([id, { sitting }]) => ({ id, sitting, parts: sitting.parts, isWaiting: !isAnswered(sitting) }));
  const found =
    opened.find(({ sitting, isWaiting }) => isWaiting && sitting.answers.length > 0) ??
    opened.find(({ id, sitting }) => id === todaysId || dayNumberOf(sitting.finishedAt ?? 0) === today);
  if (found) return found;
  const parts = partsToReview(standings, skippedParts(journal));
  return { id: todaysId, parts, isWaiting: parts.length > 0 };
}

export interface Offer {
  name: string;
  /** Its name where the unit's is shown already. */
  action: string;
  line: string;
  /** Its address after `#/rain/`. */
  place: string;
}

/** The one next thing: the day's review, and then new work. */
export function offerOf(journal: Journal): Offer {
  const unit = nextUnit(journal);
  if (reviewOf(journal).isWaiting) {
    const line = unit ? `A quick review, then on to ${unit.name}.` : 'A quick review keeps the city lit.';
    return { name: 'Review', action: 'Quick review', line, place: 'review' };
  }
  if (isNewPlayer(journal))
    return {
      name: 'Find my start',
      action: 'Find my start',
      line: 'The city is dark. Earn stars to light it up!',
      place: 'journey/start',
    };
  const [step] = stepsOf([(unit && stepOfUnit(unit, journal)) ?? '']);
  return unit && step
    ? {
        name: `${unit.name}: ${step.name}`,
        action: `Next: ${step.name}`,
        line: step.line,
        place: `journey/${unit.number}/${step.id}`,
      }
    : {
        name: 'Practice',
        action: 'Practice',
        line: 'You have crossed the whole city. Keep it lit!',
        place: 'practice',
      };
}
