import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash';

/** A generator as plain data, so that game state survives JSON. Every draw advances it in place. */
export type Random = number[];

export function seedRandom(seed: number | string): Random {
  const generator = xoroshiro128plus(hashText(String(seed)));
  // Without a jump the first draw follows the seed.
  generator.jump();
  return [...generator.getState()];
}

/** From `min` to `max`, both included. */
export function nextInt(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random);
  const value = uniformInt(generator, min, max);
  random.splice(0, random.length, ...generator.getState());
  return value;
}

const FLOAT_STEPS = 0x1000000;

/** From `min` up to, but not including, `max`. */
export function nextFloat(random: Random, min = 0, max = 1): number {
  return min + (nextInt(random, 0, FLOAT_STEPS - 1) / FLOAT_STEPS) * (max - min);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[nextInt(random, 0, items.length - 1)] as T;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = nextInt(random, 0, last);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
