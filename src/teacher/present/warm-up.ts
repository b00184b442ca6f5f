// What a warm-up shows, and who wins it.
import { seedRandom, shuffled } from '../../core/random';
import type { Part } from '../../words/bank/types';
import { practiceQuestionsOf } from '../../words/questions/check';
import { askTyped } from '../../words/questions/recall';
import type { Items, Question } from '../../words/questions/types';

/** Eight cards and eight questions fill five minutes. */
const MOST = 8;

export type Slide = { part: Part } | { question: Question };

/** What a warm-up is dealt from. */
export interface Stock {
  items: Items;
  /** The students' own questions. A made-up word that stands in for a sentence there must not be spoiled. */
  keptBack: Question[];
}

/** A Meet card for each part, or for some of a long list, and then the questions: every part before any returns. */
export function slidesOf(all: Part[], { items, keptBack }: Stock, { seed, seen = [] }: Dealing): Slide[] {
  const drawn = shuffled(seedRandom(seed), all).slice(0, MOST);
  const parts = all.filter((part) => drawn.includes(part));
  const recency = ({ subject }: Question): number => seen.lastIndexOf(subject);
  const toUse = (part: Part): Question[] =>
    practiceQuestionsOf(part, parts, items, seed, recency).filter(
      ({ prompt }) => !keptBack.some((kept) => kept.prompt === prompt),
    );
  // By turns, a part is first recalled or first put to use.
  const queues = drawn.map((part, place) => {
    const queue = toUse(part);
    queue.splice(place % 2, 0, askTyped(part));
    return queue;
  });
  const questions = Array.from({ length: MOST }, (_, turn) => queues.flatMap((queue) => queue[turn] ?? []))
    .flat()
    .slice(0, MOST);
  return [...parts.map((part) => ({ part })), ...questions.map((question) => ({ question }))];
}

export const TEAMS = [
  { name: 'Foxes', picture: '🦊' },
  { name: 'Frogs', picture: '🐸' },
  { name: 'Whales', picture: '🐳' },
  { name: 'Bees', picture: '🐝' },
  { name: 'Owls', picture: '🦉' },
  { name: 'Pandas', picture: '🐼' },
] as const;

interface Dealing {
  seed: string;
  /** The words that earlier warm-ups on this device asked about, oldest first. */
  seen?: string[];
}

/** How far a warm-up has got. */
export interface WarmUp extends Dealing {
  /** Two to a slide: it shows, and then it opens. */
  presses: number;
  /** For each team, the slides on which it won a point. */
  points: number[][];
}

/** Gives a team the point for a slide, or takes it back. */
export function togglePoint(warmUp: WarmUp, team: number, slide: number): WarmUp {
  const toggled = (won: number[]): number[] =>
    won.includes(slide) ? won.filter((each) => each !== slide) : [...won, slide];
  return { ...warmUp, points: warmUp.points.map((won, each) => (each === team ? toggled(won) : won)) };
}

/** Every team with the top score. */
export function winnersOf({ points }: WarmUp): number[] {
  const top = Math.max(...points.map(({ length }) => length));
  return points.flatMap(({ length }, team) => (length === top ? [team] : []));
}
