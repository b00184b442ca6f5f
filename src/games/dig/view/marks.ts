import { lerp } from '../../../core/numbers';
import type { Context, Point } from '../../../platform/paint';
import type { BoardState } from '../rules/rules';
import { goalOf, isHazard, START } from '../rules/grid';
import { CORNERS, RING, STAR } from './figures';
import { ink, pointOf, within, write } from './pen';
import { COLORS, SHAPES, UNIT } from './shapes';

/** The 8 cells that the digger's number counts. */
export function drawSonarFrame(context: Context, { x, y }: Point): void {
  const frame = [x - UNIT + 0.5, y - UNIT + 0.5, UNIT * 3 - 1, UNIT * 3 - 1] as const;
  context.lineWidth = 0.8;
  // Dark between the dashes, so that it shows on pale earth too.
  context.strokeStyle = COLORS.black;
  context.strokeRect(...frame);
  context.strokeStyle = COLORS.bright;
  context.setLineDash([2, 2]);
  context.strokeRect(...frame);
  context.setLineDash([]);
}

/** Earth of any color goes dark under a mark. */
function shade(context: Context): void {
  ink(context, 'M1 1h22v22H1z', '#000a');
}

/** What is laid over a cell to point it out. */
export const MARKS = {
  number: (context) => within(context, { x: 0, y: 0 }, () => ink(context, RING, COLORS.ghost, 1.3), 1.1),
  hazard(context) {
    shade(context);
    write(context, '!', '#ff9d94', 18);
  },
  maybe(context) {
    shade(context);
    write(context, '?', COLORS.amber, 16);
  },
  safe(context) {
    shade(context);
    ink(context, CORNERS, COLORS.ghost, 1.6);
    ink(context, SHAPES.tick, '#fff', 2.6);
  },
  marker(context) {
    ink(context, CORNERS, COLORS.black, 3.6);
    ink(context, CORNERS, COLORS.amber, 2);
  },
} satisfies Record<string, (context: Context) => void>;

export function hintMarks({ hint }: BoardState): [mark: keyof typeof MARKS, cells: number[]][] {
  if (!hint) return [];
  return [
    ['number', hint.numbers],
    ['hazard', hint.hazards],
    ['maybe', hint.maybes ?? []],
    ['safe', hint.cell === undefined ? [] : [hint.cell]],
  ];
}

/** Traces the first `share` of the path taken, and returns where its tip is. */
export function drawPath(context: Context, state: BoardState, share: number): Point {
  const drawn = state.moves.length * share;
  const offset = UNIT / 2;
  let tip = pointOf(state.size, START);
  let isSentBack = false;
  context.beginPath();
  context.moveTo(offset, offset);
  state.moves.slice(0, Math.ceil(drawn)).forEach(({ cell }, index) => {
    if (isSentBack) {
      tip = pointOf(state.size, START);
      context.moveTo(offset, offset);
    }
    const { x, y } = pointOf(state.size, cell);
    const part = Math.min(1, drawn - index);
    tip = { x: lerp(tip.x, x, part), y: lerp(tip.y, y, part) };
    context.lineTo(tip.x + offset, tip.y + offset);
    isSentBack = isHazard(state, cell);
  });
  context.lineCap = context.lineJoin = 'round';
  // Numbers are lighter than the path, and so stay on top of it.
  context.globalCompositeOperation = 'lighten';
  for (const [color, width] of [
    ['#2e2405', 13],
    ['#5e4a08', 7],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }
  context.globalCompositeOperation = 'source-over';
  return tip;
}

/** A crown of stars round the True Goal. It stays, so a calm win is still a celebration. */
export function drawStars(context: Context, state: BoardState, grown: number): void {
  const { x, y } = pointOf(state.size, goalOf(state));
  for (let star = 0; star < 10; star++) {
    const angle = (star * Math.PI) / 5;
    const reach = UNIT * grown * (star % 2 ? 0.85 : 1.2);
    const point = { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
    within(
      context,
      point,
      () => ink(context, STAR, star % 2 ? '#fff' : COLORS.amber),
      grown * (star % 2 ? 0.35 : 0.6),
    );
  }
}
