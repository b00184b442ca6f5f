import { type Context, pathOf } from '../../../platform/paint';

/** A picture, back to front. Each SVG outline is filled or, given a line's width, stroked. */
export type Figure = readonly (readonly [color: string, outline: string, lineWidth?: number])[];

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0`;
}

/** Puts the figure's origin at `x`, `y`. A negative `size` mirrors it. */
export function paintFigure(context: Context, figure: Figure, x = 0, y = 0, size = 1, turn = 0): void {
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.scale(size, Math.abs(size));
  context.lineCap = context.lineJoin = 'round';
  for (const [color, outline, lineWidth] of figure) {
    if (lineWidth) {
      context.strokeStyle = color;
      context.lineWidth = lineWidth;
      context.stroke(pathOf(outline));
    } else {
      context.fillStyle = color;
      context.fill(pathOf(outline));
    }
  }
  context.restore();
}
