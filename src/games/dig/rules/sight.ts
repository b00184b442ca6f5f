import { type BoardState, ticksPlayed } from './rules';
import { hazardsAround, isHazard, START } from './grid';

/** What the player can see of a cell. A number is a dug cell's Sonar reading. */
export type Sight = number | 'dug' | 'earth' | 'flag' | 'danger' | 'teleporter' | 'goal' | 'spare' | 'rock';

/** The canvas, the screen reader's grid and the bots all look through this, so none can know more than the others. */
export function sightOf(state: BoardState, cell: number): Sight {
  const letter = state.cells[cell];
  if (letter === 'G') return 'goal';
  if (isHazard(state, cell) && (state.outcome || state.found.includes(cell))) {
    return letter === 'x' ? 'danger' : 'teleporter';
  }
  if (state.dug.includes(cell)) {
    return state.sonar || state.hint?.numbers.includes(cell) ? hazardsAround(state, cell) : 'dug';
  }
  if (letter === 'r' && state.found.includes(cell)) return 'rock';
  if (letter === 'h') return 'spare';
  return state.flags.includes(cell) ? 'flag' : 'earth';
}

export function sightsOf(state: BoardState): Sight[] {
  return state.cells.split('').map((_, cell) => sightOf(state, cell));
}

/** Where a `ghost` stands at this moment of the game. It sets off with the player's first move. */
export function ghostCell(ghost: BoardState, game: BoardState): number {
  if (game.moves.length === 0) return START;
  const tick = (ghost.moves[0]?.tick ?? 0) + ticksPlayed(game);
  let at = START;
  for (const move of ghost.moves) {
    if (move.tick > tick) break;
    at = isHazard(ghost, move.cell) ? START : move.cell;
  }
  return at;
}
