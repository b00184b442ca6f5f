import { drawSprite, paintSprite, type Sprite } from '../../../platform/paint';
import type { Context, Point } from './pen';
import { UNIT } from './shapes';

/** Room for a glow, outside the cell. */
export const BLEED = UNIT / 4;

/** Copies a figure to a cell. `paint` runs once for each `key`, so the key must name all that changes the figure. */
export type Stamp = (context: Context, point: Point, key: string, paint: (context: Context) => void) => void;

/** `pixels` is the side of a cell in device pixels. */
export function makeStamp(pixels: number): Stamp {
  const sprites = new Map<string, Sprite>();
  return (context, { x, y }, key, paint) => {
    const sprite =
      sprites.get(key) ??
      paintSprite(UNIT + 2 * BLEED, UNIT + 2 * BLEED, pixels / UNIT, (blank) => {
        blank.translate(BLEED, BLEED);
        paint(blank);
      });
    sprites.set(key, sprite);
    drawSprite(context, sprite, x - BLEED, y - BLEED);
  };
}
