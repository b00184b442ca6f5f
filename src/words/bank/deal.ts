import { nextInt, type Random, shuffled } from '../../core/random';
import { chooseDecoys } from './decoys';
import { fairDistractors } from './fairness';
import type { Bank, Part } from './types';

const FEWEST_DECOYS = 4;

/** `count` words in shuffled passes: none returns until all have fallen, nor falls twice running. */
function inPasses(words: string[], count: number, random: Random): string[] {
  const dealt: string[] = [];
  while (words.length > 0 && dealt.length < count) {
    const pass = shuffled(random, words);
    if (pass.length > 1 && pass[0] === dealt.at(-1)) {
      pass.splice(nextInt(random, 1, pass.length - 1), 0, ...pass.splice(0, 1));
    }
    dealt.push(...pass);
  }
  return dealt.slice(0, count);
}

/**
 * A level's words, each list in falling order.
 * Distractors return as often as targets do; otherwise any word seen twice would be a right one.
 */
export function dealWords(
  bank: Bank,
  root: Part,
  counts: { targets: number; distractors: number },
  random: Random,
): { targets: string[]; distractors: string[] } {
  const targets = inPasses([...new Set(root.words)], counts.targets, random);
  const models = [...new Set(targets)];
  if (models.length === 0) throw new RangeError(`There are no words to deal for "${root.meaning}".`);

  const atLikeRate = Math.round((counts.distractors * models.length) / targets.length);
  const decoyCount = Math.min(counts.distractors, Math.max(FEWEST_DECOYS, atLikeRate));
  const decoys = chooseDecoys(fairDistractors(bank, root), models, decoyCount, random);
  return { targets, distractors: inPasses(decoys, counts.distractors, random) };
}
