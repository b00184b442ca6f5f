import { clamp } from '../../../core/numbers';
import { pick, type Random, seedRandom, shuffled } from '../../../core/random';
import { dealWords } from '../../../words/bank/deal';
import { fairDistractors } from '../../../words/bank/fairness';
import type { Bank, Part } from '../../../words/bank/types';
import { type Drop, inLanes } from '../rules/deal-level';
import { drawPart } from '../rules/draw-part';

/** The drops that fall under one meaning. */
export interface Wave {
  part: Pick<Part, 'id' | 'kind' | 'forms' | 'meaning'>;
  drops: Drop[];
}

export interface StormParts {
  parts: Part[];
  earlier?: Part[];
}

export const WAVES = 8;
const DROPS = 40;
/** The right drops in each wave. They differ, so that counting tells nothing. */
const RIGHTS = [2, 2, 2, 2, 3, 3, 3, 3];
/** A lone meaning cannot change, so it has fewer and longer waves. */
const LONE_RIGHTS = [4, 5, 5, 6];
/** Earlier parts take these waves: two, or more where the lesson has few of its own. */
const EARLIER_WAVES = [5, 3, 1, 7];

export function isLone({ parts, earlier = [] }: StormParts): boolean {
  return parts.length + earlier.length === 1;
}

function partsInOrder({ parts, earlier = [] }: StormParts, count: number, seed: string): Part[] {
  const guests = earlier.length > 0 ? EARLIER_WAVES.slice(0, clamp(WAVES - parts.length, 2, 4)) : [];
  const order: Part[] = [];
  while (order.length < count) {
    const from = guests.includes(order.length) ? earlier : parts;
    const drawn = order.filter((part) => from.includes(part)).map(({ id }) => id);
    order.push(drawPart(from, drawn, seed));
  }
  return order;
}

/** The words of another part in the storm. They too share their letters, so letters that repeat give nothing away. */
function rivalWords(bank: Bank, part: Part, others: Part[], count: number, random: Random): string[] {
  const fair = new Set(fairDistractors(bank, part).map(({ text }) => text));
  const families = others
    .map(({ words }) => words.filter((word) => fair.has(word)))
    .filter((words) => words.length >= count);
  return families.length > 0 ? shuffled(random, pick(random, families)) : [];
}

/** Every storm has 20 right drops and 20 wrong ones, so that scores compare. `falseFriends` go by part id. */
export function dealStorm(
  bank: Bank,
  falseFriends: Record<string, string[]>,
  from: StormParts,
  seed: string,
): Wave[] {
  const random = seedRandom(seed);
  const all = [...from.parts, ...(from.earlier ?? [])];
  const rights = shuffled(random, isLone(from) ? LONE_RIGHTS : RIGHTS);
  const piles = new Map<Part, ReturnType<typeof pileOf>>();
  function pileOf(part: Part): { targets: string[]; distractors: string[]; friends: string[] } {
    // A teacher may have left out the form that a false friend shows, or have listed the word as hers.
    const friends = (falseFriends[part.id] ?? []).filter(
      (word) => part.forms.some((form) => word.includes(form)) && !part.words.includes(word),
    );
    const words = dealWords(bank, part, { targets: DROPS / 2, distractors: DROPS / 2 }, random);
    return { ...words, friends: shuffled(random, friends) };
  }

  return partsInOrder(from, rights.length, seed).map((part, index) => {
    const pile = piles.get(part) ?? pileOf(part);
    piles.set(part, pile);
    const right = pile.targets.splice(0, rights[index]).map((word) => ({ word, isRight: true }));
    const friend = pile.friends.splice(0, 1).map((word) => ({ word, isRight: false, isFalseFriend: true }));
    const count = DROPS / rights.length - right.length - friend.length;
    const wrong = [...rivalWords(bank, part, all, count, random), ...pile.distractors.splice(0, count)]
      .slice(0, count)
      .map((word) => ({ word, isRight: false }));
    const { id, kind, forms, meaning } = part;
    const drops = inLanes(shuffled(random, [...right, ...friend, ...wrong]), random);
    return { part: { id, kind, forms, meaning }, drops };
  });
}
