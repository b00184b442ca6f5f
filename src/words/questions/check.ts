import { nextInt, seedRandom, shuffled } from '../../core/random';
import type { Part } from '../bank/types';
import { askToReason } from './reasoning';
import { askMeaning, askPart } from './recall';
import type { Question } from './types';

/** Two checks of one seed that ask different things: quizzes A and B, or a before and an after. */
export type Version = 0 | 1;

function pairOf(part: Part, studied: Part[], seed: string, version: Version): [Question, Question] {
  // Both versions deal from the same shuffles, and take different cards.
  const shared = seedRandom(`${seed}/${part.id}`);
  const own = seedRandom(`${seed}/${part.id}/${version}`);
  const [ask, askOther] = nextInt(shared, 0, 1) === version ? [askMeaning, askPart] : [askPart, askMeaning];
  const reasoning = shuffled(shared, askToReason(part, studied, shared));
  return [ask(part, studied, own), reasoning[version % reasoning.length] ?? askOther(part, studied, own)];
}

/**
 * Two questions on each part, in asking order. Every part is recalled before any is put to use,
 * so that the options of a made-up word cannot narrow down what its part means.
 */
export function checkOf(parts: Part[], seed: string, version: Version = 0): Question[] {
  const random = seedRandom(`${seed}/order/${version}`);
  const pairs = parts.map((part) => pairOf(part, parts, seed, version));
  const firsts = shuffled(random, pairs).map(([first]) => first);
  const seconds = shuffled(random, pairs).map(([, second]) => second);
  // No part is asked twice running.
  if (seconds[0]?.part === firsts.at(-1)?.part) seconds.reverse();
  return [...firsts, ...seconds];
}
