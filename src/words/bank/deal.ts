import { nextFloat, nextInt, type Random, shuffled } from '../../core/random';
import { chooseDecoys } from './decoys';
import { fairDistractors } from './fairness';
import type { Bank, Part } from './types';

const FEWEST_DECOYS = 4;
/** How far down the list a word may slip, as a share of it, so that no two deals open alike. */
const SLIP = 0.5;

function roughlyInOrder(words: string[], random: Random): string[] {
  return words
    .map((word, place) => ({ word, place: place + nextFloat(random, 0, SLIP * words.length) }))
    .sort((a, b) => a.place - b.place)
    .map(({ word }) => word);
}

/** `count` words, first roughly in their order and then in shuffled passes. None returns until all have fallen, nor falls twice running. */
function inPasses(words: string[], count: number, random: Random): string[] {
  const dealt = roughlyInOrder(words, random);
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
 * A level's words, each list in falling order, the plain and familiar ones first.
 * Distractors return as often as targets do; otherwise any word seen twice would be a right one.
 */
export function dealWords(
  bank: Bank,
  part: Part,
  counts: { targets: number; distractors: number },
  random: Random,
): { targets: string[]; distractors: string[] } {
  const targets = inPasses([...new Set(part.words)], counts.targets, random);
  const models = [...new Set(part.words)].filter((word) => targets.includes(word));
  if (models.length === 0) throw new RangeError(`There are no words to deal for "${part.meaning}".`);

  const atLikeRate = Math.round((counts.distractors * models.length) / targets.length);
  const decoyCount = Math.min(counts.distractors, Math.max(FEWEST_DECOYS, atLikeRate));
  const decoys = chooseDecoys(bank, fairDistractors(bank, part), models, decoyCount, random);
  return { targets, distractors: inPasses(decoys, counts.distractors, random) };
}
