import { type Card, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { pick, seedRandom } from '../../../core/random';
import { sumTallies } from '../../../words/tallies';
import type { Part } from '../../../words/bank/types';
import type { Tally } from '../../../words/lesson';

/** A finished level, as the player's history keeps it. */
export interface LevelEntry extends Tally {
  version: 1 | 2;
  rootId: string;
  isWon: boolean;
  fooledBy: string[];
}

export type Standing = 'new' | 'learning' | 'mastered';

export interface RootRecord extends Tally {
  /** Most recent first. */
  fooledBy: string[];
  card: Card;
  /** From 0 to 1: how its levels went, the latest counting for half. */
  strength: number;
  goodInARow: number;
}

/** A player's levels, oldest first. */
export type History = readonly { date: number; data: LevelEntry }[];

/** One short step, so that a root that went badly returns within the same sitting. */
const scheduler = fsrs({ enable_fuzz: false, learning_steps: ['5m'], relearning_steps: ['5m'] });
const MASTERED_STABILITY_DAYS = 5;
/** A root rests for this many levels, so that Practice never asks for what was just shown. */
const RESTING_LEVELS = 3;

function scoreOf({ right, wrong, missed }: Tally): number {
  return right / Math.max(1, right + wrong + missed);
}

function gradeOf(level: LevelEntry): Grade {
  const score = scoreOf(level);
  if (!level.isWon || score < 0.65) return Rating.Again;
  if (score < 0.8) return Rating.Hard;
  return score < 1 ? Rating.Good : Rating.Easy;
}

export function rootRecords(history: History): Map<string, RootRecord> {
  const records = new Map<string, RootRecord>();
  for (const { date, data: level } of history) {
    const before = records.get(level.rootId);
    // A device's clock can go back; the scheduler's may not.
    const when = Math.max(date, before?.card.last_review?.getTime() ?? 0);
    const grade = gradeOf(level);
    records.set(level.rootId, {
      ...sumTallies(before ? [before, level] : [level]),
      fooledBy: [...new Set([...level.fooledBy, ...(before?.fooledBy ?? [])])],
      card: scheduler.next(before?.card ?? createEmptyCard(when), when, grade).card,
      strength: (scoreOf(level) + (before?.strength ?? scoreOf(level))) / 2,
      goodInARow: grade >= Rating.Good ? (before?.goodInARow ?? 0) + 1 : 0,
    });
  }
  return records;
}

export function standingOf(record: RootRecord | undefined): Standing {
  if (!record) return 'new';
  return record.goodInARow >= 2 && record.card.stability >= MASTERED_STABILITY_DAYS ? 'mastered' : 'learning';
}

export function isDue(record: RootRecord, now: number): boolean {
  return record.card.due.getTime() <= now;
}

/** The weakest root that is due; failing that a new one; failing that the one due soonest. */
export function practiceRoot(roots: readonly Part[], history: History, now: number, seed: string): Part {
  const records = rootRecords(history);
  const resting = history.slice(-RESTING_LEVELS).map(({ data }) => data.rootId);
  const met = roots.flatMap((root) => {
    const record = records.get(root.id);
    return record && !resting.includes(root.id) ? [{ root, record }] : [];
  });
  met.sort((a, b) => a.record.card.due.getTime() - b.record.card.due.getTime());
  const due = met
    .filter(({ record }) => isDue(record, now))
    .sort((a, b) => a.record.strength - b.record.strength);
  const unmet = roots.filter((root) => !records.has(root.id));
  const random = seedRandom(`${seed}/practice/${history.length}`);
  return due[0]?.root ?? (unmet.length > 0 ? pick(random, unmet) : (met[0]?.root ?? pick(random, roots)));
}
