import type { Lesson, Pace } from '../../learning/lesson';
import { newId, randomSeed } from '../../platform/ids';
import { type InPlay, useSlot } from '../../play/hooks';
import type { SlotKind } from '../../play/saved-runs';
import { lateBank } from '../../ui/late-words';
import { useLoaded } from '../../ui/use-loaded';
import type { Part } from '../../words/bank/types';
import { type Rain, STANDARD_SLOTS } from './game';
import { readDrawnRoots } from './history';
import { drawForLesson, drawPart, isFirstGame } from './rules/draw-part';
import { caughtUp, hasFlooded, newGame, nextLevel, type State, wonLevels } from './rules/rules';
import { openingBank } from './words';

/** A mode of Rain: where its parts come from, and where its game is kept. */
export interface Mode {
  title: string;
  slots: SlotKind<Rain>;
  slotId: string;
  pace: Pace;
  /** Without it, this is the standard game. */
  lesson?: Lesson;
  /** Without it, play goes on for ever. */
  levels?: number;
  /** Levels beyond this one get no harder. */
  hardestLevel: number;
}

export interface ModeInPlay extends InPlay<Rain> {
  mode: Mode;
}

export function standardMode(pace: Pace): Mode {
  return { title: 'Greek & Latin Rain', slots: STANDARD_SLOTS, slotId: pace, pace, hardestLevel: Infinity };
}

/** The part after those that `state` has won, or the first of a new game. It stores nothing. */
async function choosePart({ lesson }: Mode, seed: string, state?: State): Promise<Part> {
  if (lesson) return drawForLesson(lesson, state ? wonLevels(state) : [], seed);
  const drawn = await readDrawnRoots();
  const whole = isFirstGame(drawn) ? undefined : await lateBank.load();
  return drawPart((whole?.bank ?? openingBank).roots, drawn, seed);
}

async function setUp(mode: Mode, id: string): Promise<State> {
  const seed = String(randomSeed());
  return newGame(id, seed, mode.pace, await choosePart(mode, seed));
}

export function isCleared({ levels }: Mode, state: State): boolean {
  return levels !== undefined && wonLevels(state).length >= levels;
}

/** After every tenth level or, where a mode has an end, after its last. */
export function earnsSummary(mode: Mode, state: State): boolean {
  return mode.levels ? isCleared(mode, state) : state.stage.name === 'review' && hasFlooded(state);
}

/** In a unit, a level with no wrong catch leaves nothing to go over. */
export function leadsStraightOn(mode: Mode, state: State): boolean {
  const last = state.finishedLevels.at(-1);
  return mode.lesson?.kind === 'unit' && !!last?.isWon && last.wrong === 0 && !isCleared(mode, state);
}

/** What follows a review or a summary. */
export async function stateAfter(mode: Mode, state: State): Promise<State> {
  if (earnsSummary(mode, state)) return { ...state, stage: { name: 'summary' } };
  if (wonLevels(state).length < state.level) return { ...state, stage: { name: 'ready' } };
  return nextLevel(state, await choosePart(mode, state.seed, state));
}

/** A game opens on what comes next: past its last review, and past the levels `reached` on another device. */
export function useMode(mode: Mode, reached = 0): ModeInPlay | undefined {
  const opened = useSlot(mode.slots, { id: mode.slotId, firstGame: (id) => setUp(mode, id) });
  const slot = useLoaded(async () => {
    const run = opened?.run.peek();
    if (!run) return undefined;
    const state = mode.lesson ? caughtUp(run.state, mode.lesson, reached) : run.state;
    const isStale = state.stage.name === 'review' || state.stage.name === 'summary';
    if (state !== run.state || isStale || isCleared(mode, state)) run.moveTo(await stateAfter(mode, state));
    return opened;
  }, [opened]);
  const run = slot?.run.value;
  return slot && run && { mode, slot, run };
}

export async function restart({ mode, slot }: ModeInPlay, kept = false): Promise<void> {
  const id = newId();
  slot.begin(await setUp(mode, id), { id, kept });
}
