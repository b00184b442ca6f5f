// The Check of a link from before typed and sentence questions. Any change to its draws changes what such links ask.
import { nextInt, seedRandom, shuffled } from '../../core/random';
import { bank } from '../bank/bank';
import type { Part } from '../bank/types';
import lines from './coined-earlier.tsv?raw';
import { inAskingOrder } from './options';
import { parseCoined } from './parse-items';
import { askToReason } from './reasoning';
import { askMeaning, askPart } from './recall';
import type { Question, Version } from './types';

export const EARLIER_COINED = parseCoined(lines, bank.parts);

function pairOf(part: Part, studied: Part[], seed: string, version: Version): [Question, Question] {
  // Both versions deal from the same shuffles, and take different cards.
  const shared = seedRandom(`${seed}/${part.id}`);
  const own = seedRandom(`${seed}/${part.id}/${version}`);
  const [ask, askOther] = nextInt(shared, 0, 1) === version ? [askMeaning, askPart] : [askPart, askMeaning];
  const reasoning = shuffled(shared, askToReason(part, studied, EARLIER_COINED, shared, Infinity));
  return [ask(part, studied, own), reasoning[version % reasoning.length] ?? askOther(part, studied, own)];
}

export function earlierCheckOf(parts: Part[], seed: string, version: Version = 0): Question[] {
  const pairs = parts.map((part) => pairOf(part, parts, seed, version));
  return inAskingOrder(pairs, seedRandom(`${seed}/order/${version}`));
}
