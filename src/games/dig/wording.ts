import { counted, formatDuration } from '../../core/text';
import { type BoardState, type DigEvent, MOST_LIVES, secondsPlayed } from './rules/rules';
import { columnOf, DIRECTIONS, goalOf, hazardsAround, rowOf, stepFrom } from './rules/grid';
import { sightOf } from './rules/sight';
import type { Ghost } from './rules/ghost';

export const TITLE = 'Dig, Dig, Repeat';
export const MODE_NAMES = { normal: 'Normal Mode', speedrun: 'Speedrun Mode' };
export const FLAGGING = 'Flags: tap a cell, or use the arrows and Space. Press Flag again to dig.';

export function timeText(seconds: number): string {
  return formatDuration(seconds, 2);
}

/** The margin is that of the two times as they are shown. */
export function raceLine(seconds: number, other: number, name: string): string {
  const lead = Math.round(other * 100) - Math.round(seconds * 100);
  const [gap, rival] = [(Math.abs(lead) / 100).toFixed(2), `${name} (${timeText(other)})`];
  if (lead === 0) return `A tie with ${name}!`;
  return lead > 0 ? `You beat ${rival} by ${gap} s!` : `${gap} s behind ${rival}.`;
}

function placeName(size: number, cell: number): string {
  return `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;
}

function sightName(state: BoardState, cell: number): string {
  const sight = sightOf(state, cell);
  if (typeof sight === 'number') return `Sonar ${sight}`;
  if (sight === 'spare') return 'spare life';
  return sight === 'goal' ? 'True Goal' : sight;
}

/** A cell's name in the grid that screen readers use. */
export function cellLabel(state: BoardState, cell: number): string {
  const { hint } = state;
  const name = sightName(state, cell);
  // Every move asks for every cell, and nearly all have nothing to add.
  if (cell !== state.at && !hint && !state.outcome) return name;
  return [
    name,
    cell === state.at && 'you are here',
    cell === hint?.cell && 'safe by the hint',
    hint?.numbers.includes(cell) && 'proves the hint',
    hint?.hazards.includes(cell) && 'hazard by the hint',
    hint?.maybes?.includes(cell) && 'may be the hazard',
    state.outcome && state.moves.some((move) => move.cell === cell) && 'on your path',
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeCell(state: BoardState, cell: number): string {
  return `${placeName(state.size, cell)}: ${cellLabel(state, cell)}.`;
}

function describeWays(state: BoardState): string {
  const ways = DIRECTIONS.map((direction) => {
    const cell = stepFrom(state.size, state.at, direction);
    return `${direction} ${cell === undefined ? 'edge' : sightName(state, cell)}`;
  });
  return `You are at ${placeName(state.size, state.at)}: ${ways.join(', ')}.`;
}

/** The same from step to step, as new text would lay the page out again. The digger wears its number. */
function diggingStatus({ sonar }: BoardState, teaching: boolean): string {
  if (!sonar) return 'Dig to the True Goal. Hazards hide until you hit them, so remember the way.';
  return teaching
    ? 'Sonar counts hazards in the frame around you. Any cell touching a 0 is safe. Dig to the gem!'
    : 'Read the Sonar, and dig to the True Goal.';
}

function describeSonar(state: BoardState): string {
  const count = hazardsAround(state, state.at);
  return `Sonar ${count}: ${count ? `${counted(count, 'hazard')} around you` : 'all clear'}.`;
}

function hintStatus(state: BoardState, cell: number): string {
  const numbers = state.hint?.numbers ?? [];
  if (numbers.length === 0) return 'Hint: your tunnel already reaches the True Goal.';
  const proof =
    numbers.length > 1
      ? 'The ringed numbers prove it'
      : `The ringed ${sightOf(state, numbers[0] ?? 0)} proves it`;
  const marks = state.hint?.hazards.length ? '; each ! is a hazard' : '';
  return `Hint: ${placeName(state.size, cell)} is safe. ${proof}${marks}.`;
}

export function openingStatus(state: BoardState, [ghost]: Ghost[], teaching: boolean): string {
  if (!ghost || state.moves.length > 0) return diggingStatus(state, teaching);
  const whose = ghost.isChallenge ? 'the' : 'your best';
  return `Race ${whose} ghost: ${timeText(secondsPlayed(ghost.state))}. It starts when you do.`;
}

export function statusAfter(state: BoardState, { type, cell }: DigEvent, teaching: boolean): string {
  const lives = state.mode === 'normal' ? ` ${counted(state.lives, 'life', 'lives')} left.` : '';
  switch (type) {
    case 'walk':
    case 'dig':
      return diggingStatus(state, teaching);
    case 'danger':
      return `Danger! Back to the start.${lives}`;
    case 'teleport':
      return 'Teleporter! Back to the start, unhurt.';
    case 'won':
      return 'You win! True Goal reached.';
    case 'lost':
      return 'Game over: no lives left.';
    case 'edge':
      return 'That is the edge of the board.';
    case 'blocked':
    case 'rock':
      return `A ${sightName(state, cell)} blocks the way.`;
    case 'flag':
    case 'unflag':
      return `Flag ${type === 'flag' ? 'planted' : 'removed'}: ${placeName(state.size, cell)}.`;
    case 'no-flag':
      return 'Flags go on undug earth.';
    case 'spare':
      return `A spare life! You have ${state.lives}${state.lives === MOST_LIVES ? ', the most you can carry' : ''}.`;
    case 'guess':
      return 'That would be a guess.';
    case 'no-hint':
      return 'No hints left. Each new earth brings one.';
    case 'hint':
      return hintStatus(state, cell);
  }
}

export function spokenOpening(state: BoardState, status: string): string {
  const spare = state.cells.indexOf('h');
  const spareLine =
    sightOf(state, spare) === 'spare' ? ` A spare life is at ${placeName(state.size, spare)}.` : '';
  return `${status} The True Goal is at ${placeName(state.size, goalOf(state))}.${spareLine} ${describeWays(state)} ${describeHint(state)}`;
}

function describeHint(state: BoardState): string {
  const { numbers = [], hazards = [], maybes = [], cell = [] } = state.hint ?? {};
  return [numbers, hazards, maybes, cell]
    .flat()
    .map((marked) => describeCell(state, marked))
    .join(' ');
}

/** The status, if it is news, and what a sighted player would see at a glance. */
export function spokenAfter(state: BoardState, { type }: DigEvent, status: string, seconds?: number): string {
  if (type === 'hint' || type === 'guess') return `${status} ${describeHint(state)}`;
  if (state.outcome) {
    const timer = seconds === undefined ? '' : ` Timer: ${timeText(seconds)}.`;
    return `${status} ${counted(state.moves.length, 'step')}.${timer}`;
  }
  if (type.endsWith('flag')) return status;
  return [status, state.sonar && describeSonar(state), describeWays(state)].filter(Boolean).join(' ');
}
