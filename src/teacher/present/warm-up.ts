// What a warm-up shows, and who wins it.
import { seedRandom, shuffled } from '../../core/random';
import type { Part } from '../../words/bank/types';
import { checkOf } from '../../words/questions/check';
import type { Question } from '../../words/questions/types';

/** Eight cards and eight questions fill five minutes. */
const MOST = 8;

export type Slide = { part: Part } | { question: Question };

const isRecall = ({ kind }: Question): boolean => kind === 'meaning' || kind === 'part';

/**
 * A Meet card for each part, or for some of a long list, and then the questions: every part before any returns.
 * A made-up word or false friend among those `keptBack` is not asked, as its answer would spoil the students' check.
 */
export function slidesOf(all: Part[], seed: string, keptBack: Question[] = []): Slide[] {
  const random = seedRandom(seed);
  const drawn = shuffled(random, all).slice(0, MOST);
  const parts = all.filter((part) => drawn.includes(part));
  const isSpoiler = (question: Question): boolean =>
    !isRecall(question) && keptBack.some(({ prompt }) => prompt === question.prompt);
  const pool = [...checkOf(parts, seed, 0), ...checkOf(parts, seed, 1)].filter(
    (question, at, every) =>
      !isSpoiler(question) && every.findIndex(({ prompt }) => prompt === question.prompt) === at,
  );

  const questions: Question[] = [];
  for (let turn = 0; questions.length < MOST && pool.length > 0; turn++) {
    const own = pool.filter(({ part }) => part === drawn[turn % drawn.length]?.id);
    // Something to recall, then something to work out.
    const next = own.find((question) => isRecall(question) === (turn % 2 === 0)) ?? own[0];
    if (next) questions.push(...pool.splice(pool.indexOf(next), 1));
  }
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

/** How far a warm-up has got. */
export interface WarmUp {
  seed: string;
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
