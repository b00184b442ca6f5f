// Every question that a student can meet, for the commands.
import falseFriends from 'virtual:false-friends';
import { seedRandom, shuffled } from '../../core/random';
import { bank } from '../bank/bank';
import type { Part } from '../bank/types';
import { gradedCheckOf, practiceCheckOf } from './check';
import { EARLIER_COINED, earlierCheckOf } from './earlier-check';
import { loadItems } from './load-items';
import type { Question } from './types';

/** Enough for a part's two practice sentences, two made-up words and a false friend. */
const PRACTICE_CHECKS = 5;

/**
 * Check after Check, on a teacher's parts or else on each unit of the course in a shuffled order: versions A and B, then
 * practice, then the recall of earlier links. With `isEarlier`, all that those links ask and nothing else.
 */
export async function endlessQuestions(
  seed: string,
  listed?: Part[],
  isEarlier = false,
): Promise<Generator<Question>> {
  const groups = listed
    ? [listed]
    : bank.units.map(({ parts }) => parts.flatMap((id) => bank.parts.get(id) ?? []));
  const items = await loadItems(groups.flat());
  const random = seedRandom(seed);
  function* each(deal: (parts: Part[]) => Question[]): Generator<Question> {
    for (const parts of shuffled(random, groups)) yield* deal(parts);
  }
  function* practice(round: string): Generator<Question> {
    const seen = new Set<string>();
    const recency = ({ prompt }: Question): number => Number(seen.has(prompt));
    for (let nth = 0; nth < PRACTICE_CHECKS; nth++) {
      for (const question of each((parts) => practiceCheckOf(parts, items, `${round}/${nth}`, recency))) {
        seen.add(question.prompt);
        yield question;
      }
    }
  }
  function* rounds(): Generator<Question> {
    for (let count = 0; ; count++) {
      const round = `${seed}/${count}`;
      for (const version of [0, 1] as const) {
        yield* each((parts) =>
          isEarlier ? earlierCheckOf(parts, round, version) : gradedCheckOf(parts, items, round, version),
        );
      }
      if (isEarlier) continue;
      yield* practice(round);
      yield* each((parts) => earlierCheckOf(parts, round).slice(0, parts.length));
    }
  }
  return rounds();
}

/** Every word that a question asks about and no game deals. */
export async function wordsOfQuestions(): Promise<string[]> {
  const { sentences, coined } = await loadItems([...bank.parts.values()]);
  return [
    ...[...sentences, ...coined, ...EARLIER_COINED].map(({ word }) => word),
    ...Object.values(falseFriends).flat(),
  ];
}
