import { seedRandom, shuffled } from '../../core/random';
import { bank } from '../bank/bank';
import type { Part } from '../bank/types';
import { checkOf } from './check';
import type { Question } from './types';

/** Check after check: on a teacher's parts, or else on every unit of the course in a shuffled order. */
export function* endlessQuestions(seed: string, listed?: Part[]): Generator<Question> {
  const groups = listed
    ? [listed]
    : bank.units.map(({ parts }) => parts.flatMap((id) => bank.parts.get(id) ?? []));
  const random = seedRandom(seed);
  for (let pass = 0; ; pass++) {
    for (const parts of shuffled(random, groups))
      yield* checkOf(parts, `${seed}/${pass >> 1}`, pass % 2 ? 1 : 0);
  }
}
