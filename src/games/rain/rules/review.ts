import type { Tally } from '../../../learning/lesson';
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

const WORDS_WORTH_SEEING = 3;

/** Mistakes first, and at least one word that holds the part. Of those caught, the longest: it has the most to show. */
export function worthSeeing(level: Level): ReviewedWord[] {
  const all = reviewOf(level);
  const under = (wanted: Verdict): ReviewedWord[] => all.filter(({ verdict }) => verdict === wanted);
  const caught = under('right').sort((a, b) => b.word.length - a.word.length);
  const fooled = under('wrong').slice(0, WORDS_WORTH_SEEING - 1);
  return [...fooled, ...under('missed'), ...caught].slice(0, WORDS_WORTH_SEEING);
}
