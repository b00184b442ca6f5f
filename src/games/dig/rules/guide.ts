// First Dig: three tiny boards on which a coach marks what the numbers prove, and lets no guess through.
import type { Rules } from '../../../core/rules';
import { around, hazardsAround, stepFrom } from './grid';
import { findHint, type Hint } from './hint';
import { type Action, type BoardState, type DigEvent, isHidden, startBoard, stepping, take } from './rules';
import { settledBy } from './solver';

/** A way to know that a cell is safe. `found` is a 1 beside a hazard in plain sight. */
export type Idea = 'zero' | 'one' | 'pair' | 'found' | 'goal' | 'other';

/** As in a layout, and `o` is dug already. No board can be won unhurt without its idea. */
export const GUIDE_BOARDS: { idea: Idea; rows: string[] }[] = [
  { idea: 'zero', rows: ['S.x.', '....', '...x', '...G'] },
  { idea: 'one', rows: ['Sox..', 'ooo..', 'ooo..', 'oooxG', 'ooo..'] },
  { idea: 'pair', rows: ['Sox.', 'oo..', 'oo.x', 'x..G'] },
];

export interface GuideState extends BoardState {
  /** Which of the boards. */
  stage: number;
  /** What proves the next cell safe. */
  idea: Idea;
  /** The ideas that the player has dug by. The coach shows each once, and then leaves the cell to be found. */
  used: Idea[];
  /** Since the last new cell the player has slipped, or asked for a hint. */
  needsHelp: boolean;
}

function undugAround(state: BoardState, cell: number): number[] {
  return around(state.size, cell).filter((other) => !state.dug.includes(other));
}

function ideaOf(state: BoardState, { numbers, hazards }: Hint): Idea {
  const readings = numbers.map((cell) => hazardsAround(state, cell)).join();
  const [first = [], second = []] = numbers.map((cell) => undugAround(state, cell));
  if (readings === '') return 'goal';
  if (readings === '0') return 'zero';
  if (readings === '1') return 'found';
  if (readings !== '1,1') return 'other';
  if (hazards.length > 0) return second.length === 1 ? 'one' : 'other';
  return first.every((cell) => second.includes(cell) && !state.found.includes(cell)) ? 'pair' : 'other';
}

function coach(state: GuideState): GuideState {
  const hint = state.outcome ? undefined : findHint(state, state.dug, state.found, state.at);
  if (!hint) return Object.assign(state, { hint: null });
  state.idea = ideaOf(state, hint);
  const showsCell = state.needsHelp || !state.used.includes(state.idea);
  state.hint = {
    ...hint,
    cell: showsCell ? hint.cell : undefined,
    maybes: state.idea === 'pair' ? undugAround(state, hint.numbers[0] ?? 0) : [],
  };
  return state;
}

function start({ stage }: { stage: number }): GuideState {
  const rows = GUIDE_BOARDS[stage]?.rows ?? [];
  const letters = rows.join('');
  return coach({
    // Speedrun Mode's rules, as a slip here costs no life.
    ...startBoard({ size: rows.length, cells: letters.replace(/o/g, '.') }, 'speedrun', true),
    dug: [...letters].flatMap((letter, cell) => ('So'.includes(letter) ? cell : [])),
    stage,
    idea: 'zero',
    used: [],
    needsHelp: false,
  });
}

/** The cell that this action would dig on no proof at all. */
function guessOf(state: GuideState, action: Action): number | undefined {
  if (typeof action === 'number' || action === 'hint') return undefined;
  const cell = stepFrom(state.size, state.at, action);
  if (cell === undefined || !isHidden(state, cell) || state.flags.includes(cell)) return undefined;
  return settledBy(state, state.dug, state.found).has(cell) ? undefined : cell;
}

function takeInGuide(state: GuideState, action: Action): DigEvent {
  const guess = guessOf(state, action);
  const event: DigEvent = guess === undefined ? take(state, action) : { type: 'guess', cell: guess };
  if (event.type === 'dig') {
    state.used.push(state.idea);
    state.needsHelp = false;
  } else if (['guess', 'danger', 'hint'].includes(event.type)) state.needsHelp = true;
  coach(state);
  return event;
}

export const guideRules: Rules<{ stage: number }, GuideState, Action, DigEvent> = {
  start,
  step: stepping(takeInGuide),
  isOver: ({ outcome }) => outcome !== null,
};
