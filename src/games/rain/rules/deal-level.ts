import { nextInt, type Random, seedRandom, shuffled } from '../../../core/random';
import { dealWords } from '../../../words/bank/deal';
import type { Bank, Part } from '../../../words/bank/types';
import { distractorCount, RIGHT_DROPS } from './tuning';

export interface Drop {
  word: string;
  isRight: boolean;
  /** 0 is hard left and 1 hard right. */
  lane: number;
  /** It shows the part's letters, and does not hold it. */
  isFalseFriend?: boolean;
}

const BATCHES = 5;
/** Catching everything never fills the bucket beyond this. */
const LONGEST_LUCK = 6;

function bestLuck(order: readonly boolean[]): number {
  let water = 0;
  return Math.max(...order.map((isRight) => (water = Math.max(0, water + (isRight ? 1 : -1)))));
}

/** Shuffled in batches, so that a child never waits long for a right drop. */
function fallingOrder(random: Random, distractors: number): boolean[] {
  for (;;) {
    const order = Array.from({ length: BATCHES }, (_, batch) => {
      const rights = RIGHT_DROPS / BATCHES;
      const wrongs = Math.floor((distractors + batch) / BATCHES);
      return shuffled(
        random,
        Array.from({ length: rights + wrongs }, (__, index) => index < rights),
      );
    }).flat();
    if (bestLuck(order) <= LONGEST_LUCK) return order;
  }
}

/** Each drop falls well to one side of the last, whatever its word. */
export function inLanes(drops: Omit<Drop, 'lane'>[], random: Random): Drop[] {
  let percent = nextInt(random, 0, 100);
  return drops.map((drop) => {
    percent = (percent + nextInt(random, 22, 79)) % 101;
    return { ...drop, lane: percent / 100 };
  });
}

export function dealLevel(bank: Bank, part: Part, level: number, seed: string): Drop[] {
  const random = seedRandom(seed);
  const counts = { targets: RIGHT_DROPS, distractors: distractorCount(level) };
  const { targets, distractors } = dealWords(bank, part, counts, random);
  const drops = fallingOrder(random, counts.distractors).map((isRight) => ({
    word: (isRight ? targets : distractors).shift() ?? '',
    isRight,
  }));
  return inLanes(drops, random);
}
