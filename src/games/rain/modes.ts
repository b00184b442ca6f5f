import outline from 'virtual:bank-outline';
import { newId, randomSeed } from '../../platform/ids';
import { useSlot } from '../../play/hooks';
import type { SlotKind } from '../../play/saved-runs';
import type { Slot } from '../../play/slot';
import type { Part } from '../../words/bank/types';
import type { Lesson, Pace } from '../../learning/lesson';
import { LESSON_SLOTS, type Rain, STANDARD_SLOTS } from './game';
import { readDrawnRoots } from './history';
import { drawRoot, standardRoots } from './rules/draw-part';
import { hasFlooded, newGame, nextLevel, type State, wonLevels } from './rules/rules';

/** A mode of Rain: where its roots come from, and where its game is kept. */
export interface Course {
  title: string;
  slots: SlotKind<Rain>;
  slotId: string;
  pace: Pace;
  /** Without it, play goes on for ever. */
  rounds?: number;
  /** Levels beyond this one get no harder. */
  hardestLevel: number;
  /** The root after those that `state` has won, or the first of a new game. It stores nothing. */
  chooseRoot(seed: string, state?: State): Promise<Part>;
}

export function standardCourse(pace: Pace): Course {
  return {
    title: 'Greek & Latin Rain',
    slots: STANDARD_SLOTS,
    slotId: pace,
    pace,
    hardestLevel: Infinity,
    async chooseRoot(seed) {
      const drawn = await readDrawnRoots();
      return drawRoot(standardRoots(outline, drawn), drawn, seed);
    },
  };
}

export function lessonCourse({ id, title, pace, rounds, roots }: Lesson): Course {
  return {
    title,
    slots: LESSON_SLOTS,
    slotId: id,
    pace,
    rounds,
    hardestLevel: Infinity,
    chooseRoot: async (seed, state) =>
      drawRoot(roots, state ? wonLevels(state).map(({ root }) => root.id) : [], seed),
  };
}

export async function setUp(course: Course, id: string, firstRoot?: Part): Promise<State> {
  const seed = String(randomSeed());
  return newGame(id, seed, course.pace, firstRoot ?? (await course.chooseRoot(seed)));
}

/** A course's slot, which always holds a game. */
export function useCourse(course: Course): Slot<Rain> | undefined {
  return useSlot(course.slots, { id: course.slotId, firstGame: (id) => setUp(course, id) });
}

export async function restart(course: Course, slot: Slot<Rain>): Promise<void> {
  const id = newId();
  slot.begin(await setUp(course, id), { id });
}

/** After every tenth round or, where a course has an end, after its last. */
export function earnsSummary({ rounds }: Course, state: State): boolean {
  return rounds ? wonLevels(state).length >= rounds : hasFlooded(state);
}

/** On from a review or a summary. */
export async function goOn(course: Course, slot: Slot<Rain>, state: State): Promise<void> {
  if (state.stage.name === 'review' && earnsSummary(course, state)) return showSummary(slot, state);
  if (wonLevels(state).length < state.level) return slot.moveTo({ ...state, stage: { name: 'ready' } });
  const root = await course.chooseRoot(state.seed, state);
  // A second press, while the root was being chosen, has nothing left to do.
  if (slot.run.peek()?.state === state) await slot.moveTo(nextLevel(state, root));
}

export function showSummary(slot: Slot<Rain>, state: State): Promise<void> {
  return slot.moveTo({ ...state, stage: { name: 'summary' } });
}
