import { pick, type Random, shuffled } from '../../core/random';
import { fold } from '../../core/text';
import type { Bank, Word } from './types';

/** More tries match the models better, but bring the same parts back more often. */
const TRIES_PER_FAMILY = 12;
/** Few parts have more words than this, and they would fall against every level. */
const LARGEST_FAMILY = 10;
/** For a teacher's word that the bank lacks. */
const USUAL_DIFFICULTY = 3;

/** How hard a word is to read: its letters, roughly its syllables, and how late it is learned. */
interface Shape {
  text: string;
  syllables: number;
  difficulty: number;
}

interface Pair {
  decoy: Shape;
  model: Shape;
}

function shapeOf({ text, difficulty }: Pick<Word, 'text' | 'difficulty'>): Shape {
  return { text, difficulty, syllables: text.match(/[aeiouy]+/gi)?.length ?? 0 };
}

function misfitOf(a: Shape, b: Shape): number {
  return (
    Math.abs(a.text.length - b.text.length) +
    Math.abs(a.syllables - b.syllables) / 2 +
    Math.abs(a.difficulty - b.difficulty)
  );
}

/** For each model, the nearest word of the family that is still free. */
function matchFamily(family: Word[], models: Shape[]): { family: Word[]; pairs: Pair[]; misfit: number } {
  const free = family.map(shapeOf);
  const pairs = models.map((model) => {
    const decoy = free.reduce((best, next) => (misfitOf(next, model) < misfitOf(best, model) ? next : best));
    free.splice(free.indexOf(decoy), 1);
    return { decoy, model };
  });
  return { family, pairs, misfit: pairs.reduce((sum, { decoy, model }) => sum + misfitOf(decoy, model), 0) };
}

function familiesOf(pool: Word[]): Word[][] {
  const byPart = new Map<string | undefined, Word[]>();
  for (const word of pool) {
    const family = byPart.get(word.parts[0]);
    if (family) family.push(word);
    else byPart.set(word.parts[0], [word]);
  }
  return [...byPart.values()];
}

/**
 * Up to `count` different words of the pool, each shaped like one of the models, and in the models' order.
 * The models share a part, so decoys come in families too, each half of what is left to choose:
 * a run of letters that keeps coming back is then no sign of a right word.
 */
export function chooseDecoys(
  bank: Bank,
  pool: Word[],
  models: string[],
  count: number,
  random: Random,
): string[] {
  const pairs: Pair[] = [];
  const shapes = shuffled(random, models).map((text) =>
    shapeOf({ text, difficulty: bank.words.get(fold(text))?.difficulty ?? USUAL_DIFFICULTY }),
  );
  let families = familiesOf(pool);
  while (pairs.length < count && families.length > 0) {
    const largest = Math.max(...families.map((family) => family.length));
    const size = Math.min(Math.ceil((count - pairs.length) / 2), models.length, largest, LARGEST_FAMILY);
    const wanted = Array.from(
      { length: size },
      (_, at) => shapes[(pairs.length + at) % shapes.length] as Shape,
    );
    const largeEnough = families.filter((family) => family.length >= size);
    const best = Array.from({ length: TRIES_PER_FAMILY }, () =>
      matchFamily(pick(random, largeEnough), wanted),
    ).reduce((a, b) => (b.misfit < a.misfit ? b : a));
    pairs.push(...best.pairs);
    families = families.filter((family) => family !== best.family);
  }
  return pairs
    .sort((a, b) => models.indexOf(a.model.text) - models.indexOf(b.model.text))
    .map(({ decoy }) => decoy.text);
}
