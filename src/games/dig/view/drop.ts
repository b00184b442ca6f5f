// The view of Descent and of Tunnel: a floor, and once it is won the fall to the next.
import { clamp, lerp } from '../../../core/numbers';
import type { Context } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { stratumOf } from '../rules/floors';
import { columnOf, goalOf } from '../rules/grid';
import type { BoardState } from '../rules/rules';
import { cellPixels, onBoard } from './canvas';
import { type Earth, EARTHS } from './earths';
import { drawDigger, drawDrill } from './figures';
import type { Ground } from './ground';
import { pointOf, within } from './pen';
import { UNIT } from './shapes';
import { scramble } from './tiles';
import { type BoardView, makeView, REVEAL_SECONDS, type View } from './view';

/** From the True Goal to the landing. A whole number of ticks. */
export const DROP_SECONDS = 2.25;
/** From the top of one floor to the top of the next, in boards. */
const DEPTH = 3;
const STREAKS = 14;

export function earthAt(floor: number): Earth {
  return EARTHS[stratumOf(floor).earth];
}

interface Shaft {
  /** Of the floor above, in whose board units all is drawn. */
  size: number;
  /** How far the picture has sunk, in board units. */
  sunk: number;
  above: Ground;
  below: Ground;
}

/** Ragged walls, of the old earth and then of the new. They are dim, as bright ones rushing by would flicker. */
function drawWalls(context: Context, { size, sunk, above, below }: Shaft): void {
  const first = Math.floor(sunk / UNIT);
  context.globalAlpha = 0.6;
  for (let row = Math.max(size, first); row <= first + size && row < size * DEPTH; row++) {
    const ground = row < size * 1.7 ? above : below;
    for (const wall of [0, 1]) {
      const thickness = Math.floor(size / 5) + (scramble(row * 2 + wall) % 2);
      for (let step = 0; step < thickness; step++) {
        const column = wall ? size - 1 - step : step;
        context.drawImage(
          ground.tile(row + column * 7, 'earth'),
          column * UNIT,
          row * UNIT - sunk,
          UNIT,
          UNIT,
        );
      }
    }
  }
  context.globalAlpha = 1;
}

function drawStreaks(context: Context, side: number, share: number, color: string): void {
  context.fillStyle = `${color}77`;
  for (let streak = 0; streak < STREAKS; streak++) {
    const [across, speed] = [(scramble(streak) % 100) / 100, 3 + (streak % 4)];
    const down = 1.2 - ((streak / STREAKS + share * speed) % 1.4);
    context.fillRect(side * (0.2 + across * 0.6), side * down, side / 200, side * share * 0.2);
  }
}

/** The floor splits under the True Goal, and its halves slide apart. */
function drawSplit(context: Context, { size, sunk, above }: Shaft, column: number, open: number): void {
  const [side, { image }] = [size * UNIT, above];
  const cut = (column + 0.5) / size;
  for (const [from, share, way] of [
    [0, cut, -cut],
    [cut, 1 - cut, 1 - cut],
  ] as const) {
    const x = (from + way * open * 0.8) * side;
    context.drawImage(
      image,
      from * image.width,
      0,
      share * image.width,
      image.height,
      x,
      -sunk,
      share * side,
      side,
    );
  }
}

/** A floor is painted during the fall to it, and keeps that view when it lands. */
const views = new WeakMap<BoardState, BoardView>();

export function makeDescentView<Floor extends BoardState>(
  state: Floor,
  floorBelow: (() => Floor) | undefined,
  hasFallen: boolean,
  earthOf: (floor: Floor) => Earth,
): View {
  function viewOf(floor: Floor): BoardView {
    const view = views.get(floor) ?? makeView(floor, { earth: earthOf(floor), leadsOn: true });
    views.set(floor, view);
    return view;
  }
  const view = viewOf(state);
  if (hasFallen) view.land();
  let sinceWin = 0;

  /** `share` runs from 0, as the floor gives way, to 1 at the landing. */
  function drawFall(frame: Frame, next: Floor, share: number): void {
    const { context } = frame;
    const { size } = state;
    const side = size * UNIT;
    const earth = earthOf(next);
    // By whole device pixels, which makes each tile a plain copy.
    const pixel = UNIT / cellPixels(size, frame);
    const sunk = Math.round((side * DEPTH * share * share) / pixel) * pixel;
    // The floor below is painted on the way down, and is whole before it comes into sight.
    const below = viewOf(next).groundFor(frame, Math.min(1, sunk / (side * (DEPTH - 1))));
    const shaft = { size, sunk, above: view.groundFor(frame), below };
    const [leaving, arriving] = [clamp(share * 3, 0, 1), clamp(share * 5 - 4, 0, 1)];
    const [from, middle] = [pointOf(size, goalOf(state)), (side - UNIT) / 2];
    const lastScale = size / next.size;
    const corner = ((lastScale - 1) * UNIT) / 2;
    const along = (start: number, mid: number, end: number): number =>
      lerp(lerp(start, mid, leaving), end, arriving);
    const point = { x: along(from.x, middle, corner), y: along(from.y, middle * 1.25, corner) };
    context.clearRect(0, 0, frame.width, frame.height);
    onBoard(frame, size, () => {
      context.fillStyle = earth.dark;
      context.fillRect(0, 0, side, side);
      drawStreaks(context, side, share, earth.glint);
      drawWalls(context, shaft);
      if (sunk < side) drawSplit(context, shaft, columnOf(size, goalOf(state)), leaving);
      if (sunk > side * (DEPTH - 1)) context.drawImage(below.image, 0, side * DEPTH - sunk, side, side);
      const [scale, turn] = [along(1, size / 4.5, lastScale), share * Math.PI * 4];
      within(context, point, () => drawDrill(context, 0), scale, turn + Math.PI);
      within(context, point, () => drawDigger(context, true, false), scale, turn);
    });
  }

  return {
    show: view.show,
    release: view.release,
    draw(frame, pointing) {
      if (state.outcome === 'won') sinceWin += frame.elapsed;
      const share = (sinceWin - REVEAL_SECONDS) / (DROP_SECONDS - REVEAL_SECONDS);
      if (floorBelow && share > 0 && !frame.calm) drawFall(frame, floorBelow(), Math.min(1, share));
      else view.draw(frame, pointing);
    },
  };
}
