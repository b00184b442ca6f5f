// A quick second press starts from where the presses that still wait will leave the digger.
import type { GameTypes } from '../../../play/game';
import type { Run } from '../../../play/run';
import { type Direction, DIRECTIONS, stepFrom } from '../rules/grid';
import type { BoardState, DigEvent } from '../rules/rules';

export type OnBoard = GameTypes & { state: BoardState; event: DigEvent };

export function cellAhead<T extends OnBoard>({ game, state, waiting }: Run<T>): number {
  if (waiting.length === 0) return state.at;
  const copy = structuredClone(state);
  game.rules.step(copy, waiting);
  return copy.at;
}

/** Undefined unless `cell` is a neighbor. */
export function wayTo<T extends OnBoard>(run: Run<T>, cell: number): Direction | undefined {
  const at = cellAhead(run);
  return DIRECTIONS.find((way) => stepFrom(run.state.size, at, way) === cell);
}

/** A held key runs along tunnels, but never digs: that could be fatal. */
export function digByKey<T extends OnBoard>(run: Run<T>, direction: Direction, isHeld: boolean): void {
  const { size, dug } = run.state;
  if (!isHeld || dug.includes(stepFrom(size, cellAhead(run), direction) ?? -1)) run.act(direction);
}
