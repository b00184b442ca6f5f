import outline from 'virtual:bank-outline';
import { newId, randomSeed } from '../../platform/ids';
import { useSlot } from '../../play/hooks';
import type { SlotKind } from '../../play/saved-runs';
import type { Slot } from '../../play/slot';
import type { Part } from '../../words/bank/types';
import type { Lesson, Pace } from '../../learning/lesson';
import { LESSON_SLOTS, PRACTICE_SLOTS, type Rain, STANDARD_SLOTS, UNIT_SLOTS } from './game';
import { readDrawnRoots } from './history';
import { drawPart, standardRoots } from './rules/draw-part';
import { hasFlooded, newGame, nextLevel, type State, wonLevels } from './rules/rules';

/** A mode of Rain: where its parts come from, and where its game is kept. */
export interface Mode {
  title: string;
  slots: SlotKind<Rain>;
  slotId: string;
  pace: Pace;
  /** Without it, play goes on for ever. */
  levels?: number;
  /** Levels beyond this one get no harder. */
  hardestLevel: number;
  /** The part after those that `state` has won, or the first of a new game. It stores nothing. */
  choosePart(seed: string, state?: State): Promise<Part>;
}

export function standardMode(pace: Pace): Mode {
  return {
    title: 'Greek & Latin Rain',
    slots: STANDARD_SLOTS,
    slotId: pace,
    pace,
    hardestLevel: Infinity,
    async choosePart(seed) {
      const drawn = await readDrawnRoots();
      return drawPart(standardRoots(outline, drawn), drawn, seed);
    },
  };
}

/** Levels that are there to teach get only a little quicker, or not at all. */
const HARDEST_LEVELS = { unit: 4, review: 1, practice: 1, assignment: Infinity };

/** Practice is kept under the pace of the standard game, and a unit under its number. */
function slotOf({ id, kind }: Lesson, standardPace: Pace): Pick<Mode, 'slots' | 'slotId'> {
  if (kind === 'practice') return { slots: PRACTICE_SLOTS, slotId: standardPace };
  return kind === 'unit'
    ? { slots: UNIT_SLOTS, slotId: id.replace('unit-', '') }
    : { slots: LESSON_SLOTS, slotId: id };
}

export function lessonMode(lesson: Lesson, pace: Pace, standardPace: Pace): Mode {
  const { title, kind, levels, parts } = lesson;
  return {
    title,
    pace,
    levels,
    ...slotOf(lesson, standardPace),
    hardestLevel: HARDEST_LEVELS[kind],
    choosePart: async (seed, state) =>
      drawPart(parts, state ? wonLevels(state).map(({ part }) => part.id) : [], seed),
  };
}

async function setUp(mode: Mode, id: string): Promise<State> {
  const seed = String(randomSeed());
  return newGame(id, seed, mode.pace, await mode.choosePart(seed));
}

/** A mode's slot, which always holds a game. */
export function useMode(mode: Mode): Slot<Rain> | undefined {
  return useSlot(mode.slots, { id: mode.slotId, firstGame: (id) => setUp(mode, id) });
}

export async function restart(mode: Mode, slot: Slot<Rain>, kept = false): Promise<void> {
  const id = newId();
  slot.begin(await setUp(mode, id), { id, kept });
}

/** After every tenth level or, where a mode has an end, after its last. */
export function earnsSummary({ levels }: Mode, state: State): boolean {
  return levels ? wonLevels(state).length >= levels : hasFlooded(state);
}

/** On from a review or a summary. */
export async function goOn(mode: Mode, slot: Slot<Rain>, state: State): Promise<void> {
  if (state.stage.name === 'review' && earnsSummary(mode, state))
    return slot.moveTo({ ...state, stage: { name: 'summary' } });
  if (wonLevels(state).length < state.level) return slot.moveTo({ ...state, stage: { name: 'ready' } });
  const part = await mode.choosePart(state.seed, state);
  // A second press, while the part was being chosen, has nothing left to do.
  if (slot.run.peek()?.state === state) await slot.moveTo(nextLevel(state, part));
}
