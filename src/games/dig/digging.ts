// What every mode of Dig gives to `play/` alike.
import * as v from 'valibot';
import { count } from '../../core/schemas';
import type { GameTypes } from '../../play/game';
import { feedback } from './feedback';
import { DIRECTIONS } from './rules/grid';
import { type Action, type BoardState, type DigEvent, isPlainStep, MODES, MOST_LIVES } from './rules/rules';

export interface Digging extends GameTypes {
  state: BoardState;
  action: Action;
  event: DigEvent;
}

export const actionSchema = v.union([v.picklist([...DIRECTIONS, 'hint']), v.number()]);

const cells = v.array(count);

/** For a mode that stores its board whole. */
export const BOARD_ENTRIES = {
  size: count,
  cells: v.pipe(v.string(), v.regex(/^S[.xthr]*G[.xthr]*$/)),
  mode: v.picklist(MODES),
  sonar: v.boolean(),
  tick: count,
  at: count,
  lives: v.pipe(count, v.maxValue(MOST_LIVES)),
  dug: cells,
  found: cells,
  flags: cells,
  moves: v.array(v.object({ direction: v.picklist(DIRECTIONS), cell: count, tick: count })),
  hint: v.nullable(v.object({ cell: v.optional(count), numbers: cells, hazards: cells })),
  hinted: v.boolean(),
  outcome: v.nullable(v.picklist(['won', 'lost'])),
};

export const DIGGING = {
  feedback,
  isQuiet: isPlainStep,
  // Nothing is timed before the first move, so there is nothing to count or save.
  waitsForAction: ({ moves }: BoardState): boolean => moves.length === 0,
  // A ghost has at most one move to a tick.
  actionsAtOnce: (): number => 1,
};

/** A safe step can wait for the next routine save: to lose one wins nothing. */
export function isUrgent(event: DigEvent): boolean {
  return !isPlainStep(event);
}
