import { newId, randomSeed } from '../../platform/ids';
import { bank } from '../../words/bank/bank';
import type { Part } from '../../words/bank/types';
import type { Lesson, Pace } from '../../words/lesson';
import { drawRoot, standardRoots } from './rules/draw-root';
import { type State, hasFlooded, newGame, wonLevels } from './rules/rules';
import { practiceRoot } from './rules/mastery';
import { readDrawnRoots, readLevelEntries, writeDrawnRoots } from './history';

/** A way to play Rain: where its roots come from, and where its game is kept. */
export interface Course {
  title: string;
  /** Each course and pace keeps its own game in progress, so switching loses nothing. */
  slot: string;
  pace: Pace;
  isRanked: boolean;
  /** Without it, play goes on for ever. */
  rounds?: number;
  /** Levels beyond this one get no harder. */
  hardestLevel: number;
  /** The root after those that `game` has won, or the first of a new game. */
  chooseRoot(seed: string, game?: State): Promise<Part>;
}

export function standardCourse(pace: Pace): Course {
  return {
    title: 'Greek & Latin Rain',
    slot: `game/${pace}`,
    pace,
    isRanked: true,
    hardestLevel: Infinity,
    async chooseRoot(seed) {
      const drawn = await readDrawnRoots();
      const root = drawRoot(standardRoots(bank, drawn), drawn, seed);
      writeDrawnRoots([...drawn, root.id]);
      return root;
    },
  };
}

export function practiceCourse(pace: Pace): Course {
  return {
    title: 'Practice',
    slot: `practice/${pace}`,
    pace,
    isRanked: false,
    hardestLevel: 1,
    async chooseRoot(seed) {
      return practiceRoot(bank.roots, await readLevelEntries(), Date.now(), seed);
    },
  };
}

export function lessonCourse({ id, title, pace, rounds, roots }: Lesson): Course {
  return {
    title,
    slot: `lesson/${id}`,
    pace,
    isRanked: false,
    rounds,
    hardestLevel: Infinity,
    chooseRoot: async (seed, game) =>
      drawRoot(roots, game ? wonLevels(game).map(({ root }) => root.id) : [], seed),
  };
}

export async function beginGame(course: Course, firstRoot?: Part): Promise<State> {
  const seed = String(randomSeed());
  return newGame(newId(), seed, course.pace, firstRoot ?? (await course.chooseRoot(seed)));
}

/** After every tenth round or, where a course has an end, after its last. */
export function earnsSummary({ rounds }: Course, game: State): boolean {
  return rounds ? wonLevels(game).length >= rounds : hasFlooded(game);
}
