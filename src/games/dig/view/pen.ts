import { type Context, pathOf, type Point } from '../../../platform/paint';
import { columnOf, rowOf } from '../rules/grid';
import { MONO, UNIT } from './shapes';

/** The top left of a cell, in board units. */
export function pointOf(size: number, cell: number): Point {
  return { x: columnOf(size, cell) * UNIT, y: rowOf(size, cell) * UNIT };
}

/** Fills a constant SVG path or, given a width, strokes it. */
export function ink(context: Context, outline: string, color: string, width?: number): void {
  const path = pathOf(outline);
  if (width) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(path);
  } else {
    context.fillStyle = color;
    context.fill(path);
  }
}

export function write(
  context: Context,
  text: number | string,
  color: string,
  height: number,
  y = UNIT / 2,
  outline?: string,
): void {
  context.font = `700 ${height}px ${MONO}`;
  context.textAlign = 'center';
  if (outline) {
    Object.assign(context, { strokeStyle: outline, lineWidth: 2.6, lineJoin: 'round' });
    context.strokeText(String(text), UNIT / 2, y + height * 0.36);
  }
  context.fillStyle = color;
  context.fillText(String(text), UNIT / 2, y + height * 0.36);
}

/** Draws in the square at `point`, turned and scaled about its middle. */
export function within(context: Context, { x, y }: Point, draw: () => void, scale = 1, turn = 0): void {
  context.save();
  context.translate(x + UNIT / 2, y + UNIT / 2);
  context.rotate(turn);
  context.scale(scale, scale);
  context.translate(-UNIT / 2, -UNIT / 2);
  draw();
  context.restore();
}
