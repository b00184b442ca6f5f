// What a Check asks: each part typed, and then each put to use. docs/check.md gives the rules.
import { type Random, seedRandom, shuffled } from '../../core/random';
import { labelOf } from '../bank/labels';
import type { Part } from '../bank/types';
import { loadItems } from './load-items';
import { inAskingOrder } from './options';
import { askSentence, askToReason } from './reasoning';
import { askThroughWord, askTyped, wordsToAsk } from './recall';
import type { Grading, Items, Question, SentenceItem, Version } from './types';

/** Of her own words for a part, so many are kept for grading, and so many more serve practice. */
const OWN_WORDS = { graded: 2, practice: 4 };

function sentencesOf(part: Part, { sentences }: Items, use: SentenceItem['use'], random: Random): Question[] {
  return sentences.flatMap((item) =>
    item.part === part.id && item.use === use ? askSentence(part, item, random) : [],
  );
}

/** A part's sentence for this version, or else a made-up word, or else one of her own. The two versions share none. */
function gradedQuestionOf(
  part: Part,
  studied: Part[],
  items: Items,
  seed: string,
  version: Version,
): Question {
  const random = seedRandom(`${seed}/${part.id}/${version}`);
  const sentences = (['A', 'B'] as const).map((use) => sentencesOf(part, items, use, random)[0]);
  const sentence = sentences[version];
  if (sentence) return sentence;
  const place = sentences[0] ? 0 : version;
  const coined = askToReason(part, studied, items.coined, random).filter(
    ({ kind }) => kind === 'work-it-out',
  );
  const words = wordsToAsk(part);
  return coined[place] ?? askThroughWord(part, words[version % words.length] ?? '', studied, random);
}

export function gradedCheckOf(parts: Part[], items: Items, seed: string, version: Version): Question[] {
  return inAskingOrder(
    parts.map((part) => [askTyped(part), gradedQuestionOf(part, parts, items, seed, version)]),
    seedRandom(`${seed}/order/${version}`),
  );
}

/** When a question was last seen: the lower, the longer ago. */
export type Recency = (question: Question) => number;

/** All that may be asked to put a part to use, least lately seen first, and of those unseen the real words first. */
export function practiceQuestionsOf(
  part: Part,
  studied: Part[],
  items: Items,
  seed: string,
  recency: Recency,
): Question[] {
  const random = seedRandom(`${seed}/${part.id}`);
  const pool = [
    ...shuffled(random, sentencesOf(part, items, 'practice', random)),
    ...shuffled(random, askToReason(part, studied, items.coined, random)),
  ];
  if (pool.length === 0) {
    const all = wordsToAsk(part);
    const words = all.length > OWN_WORDS.graded ? all.slice(OWN_WORDS.graded) : all;
    pool.push(
      ...words.slice(0, OWN_WORDS.practice).map((word) => askThroughWord(part, word, studied, random)),
    );
  }
  return pool.sort((a, b) => recency(a) - recency(b));
}

export function practiceCheckOf(parts: Part[], items: Items, seed: string, recency: Recency): Question[] {
  return inAskingOrder(
    parts.map((part) => [
      askTyped(part),
      practiceQuestionsOf(part, parts, items, seed, recency)[0] as Question,
    ]),
    seedRandom(`${seed}/order`),
  );
}

/** The Check of an assignment or a quiz, with whatever download it needs. */
export async function checkOf(parts: Part[], { seed, version, hasSentences }: Grading): Promise<Question[]> {
  return hasSentences
    ? gradedCheckOf(parts, await loadItems(parts), seed, version)
    : (await import('./earlier-check')).earlierCheckOf(parts, seed, version);
}

/** The parts for which both versions of a Check ask the same thing, apart from typing them. */
async function repeatedParts(parts: Part[], grading: Grading): Promise<Part[]> {
  const [before = [], after = []] = await Promise.all(
    ([0, 1] as const).map((version) => checkOf(parts, { ...grading, version })),
  );
  // Through another of her words, it is still the same meaning that is chosen.
  const isSame = (a: Question, b: Question): boolean =>
    a.part === b.part && a.kind === b.kind && (a.kind === 'meaning' || a.prompt === b.prompt);
  const repeated = after.filter((b) => b.kind !== 'typed' && before.some((a) => isSame(a, b)));
  return parts.filter(({ id }) => repeated.some(({ part }) => part === id));
}

/** Tells a teacher where an after must repeat its before, or quiz B quiz A. "" where it need not. */
export async function describeRepeats(parts: Part[], grading: Grading): Promise<string> {
  const repeated = await repeatedParts(parts, grading);
  if (repeated.length === 0) return '';
  const named =
    repeated.length === parts.length ? 'every part' : repeated.map((part) => labelOf(part)).join(', ');
  return grading.hasSentences
    ? `For want of sentences, both must ask for the same meaning on ${named}, through the part’s own words.`
    : `Both must ask the same questions on ${named}.`;
}
