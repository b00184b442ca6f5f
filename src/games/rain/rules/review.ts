import type { Tally } from '../../../words/lesson';
import type { Level } from './level';

/** Mistakes first. */
export const VERDICTS = ['wrong', 'missed', 'right', 'dodged'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface ReviewedWord {
  word: string;
  verdict: Verdict;
}

function landed(level: Level): ReviewedWord[] {
  return level.drops.slice(0, level.caught.length).map(({ word, isRight }, index) => {
    if (level.caught[index]) return { word, verdict: isRight ? 'right' : 'wrong' };
    return { word, verdict: isRight ? 'missed' : 'dodged' };
  });
}

export function tallyOf(level: Level): Tally {
  const count = (verdict: Verdict): number => landed(level).filter((drop) => drop.verdict === verdict).length;
  return { right: count('right'), wrong: count('wrong'), missed: count('missed') };
}

/** Each word that fell, once, under the worst thing that happened to it. */
export function reviewOf(level: Level): ReviewedWord[] {
  const sorted = landed(level).sort((a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict));
  return sorted.filter(({ word }, index) => sorted.findIndex((other) => other.word === word) === index);
}
