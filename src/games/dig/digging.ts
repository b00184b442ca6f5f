// What every mode of Dig gives to `play/` alike.
import * as v from 'valibot';
import type { GameTypes } from '../../play/game';
import { feedback } from './feedback';
import { DIRECTIONS } from './rules/grid';
import type { Action, BoardState, DigEvent } from './rules/rules';

export interface Digging extends GameTypes {
  state: BoardState;
  action: Action;
  event: DigEvent;
}

export const actionSchema = v.union([v.picklist([...DIRECTIONS, 'hint']), v.number()]);

export const DIGGING = {
  feedback,
  // Nothing is timed before the first move, so there is nothing to count or save.
  waitsForAction: ({ moves }: BoardState): boolean => moves.length === 0,
  // A ghost has at most one move to a tick.
  actionsAtOnce: (): number => 1,
};

/** A safe step can wait for the next routine save: to lose one wins nothing. */
export function isUrgent({ type }: DigEvent): boolean {
  return type !== 'walk' && type !== 'dig';
}
