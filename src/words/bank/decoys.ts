import { pick, type Random, shuffled } from '../../core/random';
import type { Word } from './types';

/** More tries match the models better, but bring the same roots back more often. */
const TRIES_PER_FAMILY = 8;

interface Match {
  words: string[];
  misfit: number;
}

/** How hard a word is to read: its letters and, roughly, its syllables. */
interface Shape {
  text: string;
  syllables: number;
}

function shapeOf(text: string): Shape {
  return { text, syllables: text.match(/[aeiouy]+/gi)?.length ?? 0 };
}

function misfitOf(a: Shape, b: Shape): number {
  return Math.abs(a.text.length - b.text.length) + Math.abs(a.syllables - b.syllables) / 2;
}

/** For each model, the nearest word of the family that is still free. */
function matchFamily(family: string[], models: Shape[]): Match {
  const free = family.map(shapeOf);
  const match: Match = { words: [], misfit: 0 };
  for (const model of models) {
    const nearest = free.reduce((best, next) =>
      misfitOf(next, model) < misfitOf(best, model) ? next : best,
    );
    free.splice(free.indexOf(nearest), 1);
    match.words.push(nearest.text);
    match.misfit += misfitOf(nearest, model);
  }
  return match;
}

function familiesOf(pool: Word[]): string[][] {
  const byRoot = new Map<string | undefined, string[]>();
  for (const { text, roots } of pool) {
    const family = byRoot.get(roots[0]);
    if (family) family.push(text);
    else byRoot.set(roots[0], [text]);
  }
  return [...byRoot.values()];
}

/**
 * Up to `count` different words of the pool, each shaped like one of the models.
 * The models share a root, so decoys come in families too, each half of what is left to choose:
 * a run of letters that keeps coming back is then no sign of a right word.
 */
export function chooseDecoys(pool: Word[], models: string[], count: number, random: Random): string[] {
  const decoys: string[] = [];
  const shapes = shuffled(random, models).map(shapeOf);
  let families = familiesOf(pool);
  while (decoys.length < count && families.length > 0) {
    const largest = Math.max(...families.map((family) => family.length));
    const size = Math.min(Math.ceil((count - decoys.length) / 2), models.length, largest);
    const wanted = Array.from(
      { length: size },
      (_, at) => shapes[(decoys.length + at) % shapes.length] as Shape,
    );
    const largeEnough = families.filter((family) => family.length >= size);
    const tries = Array.from({ length: TRIES_PER_FAMILY }, () => pick(random, largeEnough));
    const best = tries
      .map((family) => ({ family, ...matchFamily(family, wanted) }))
      .reduce((a, b) => (b.misfit < a.misfit ? b : a));
    decoys.push(...best.words);
    families = families.filter((family) => family !== best.family);
  }
  return decoys;
}
