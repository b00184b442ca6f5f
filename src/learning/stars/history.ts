// What stars are worked out from. All of it is only ever added to.
import type { Tally } from '../lesson';

/** A finished level of Rain. */
export interface LevelEntry extends Tally {
  /** Levels of version 1 could master a part. */
  version: 1 | 2;
  partId: string;
  isWon: boolean;
  fooledBy: string[];
}

/** A finished check. */
export interface CheckEntry {
  version: 1;
  /** Where it was taken, so that a change of time zone cannot turn two days into one. */
  day: number;
  /** By part id: whether each of its questions was answered right. A part that was retaken that day is left out. */
  answers: Record<string, boolean[]>;
  /** The ids of those whose card or answer had been shown that day. */
  shown?: string[];
  /** By part id: the word that it was practiced on. */
  asked?: Record<string, string>;
}

/** Days are the player's calendar days, counted from 1970. Each list is oldest first. */
export interface History {
  levels: (LevelEntry & { date: number; day: number })[];
  checks: CheckEntry[];
  /** Ids of the parts whose Meet card was seen. */
  met: string[];
  /** Ids of the parts whose card or answer has been shown today. */
  shown?: string[];
  /** Ids of the parts that were mastered under version 1. */
  mastered: string[];
}

export const DAY = 86_400_000;

/** From 0 to 1: right catches, among right, wrong and missed. */
export function scoreOf({ right, wrong, missed }: Tally): number {
  return right / Math.max(1, right + wrong + missed);
}

export function isPassed(answers: boolean[]): boolean {
  return answers.length > 1 && answers.every(Boolean);
}
