import {
  type Context,
  drawSprite,
  paintSprite,
  type Point,
  releaseCanvas,
  type Sprite,
} from '../../../platform/paint';
import { columnOf, rowOf } from '../rules/grid';
import type { Sight } from '../rules/sight';
import type { Earth } from './earths';
import { UNIT } from './shapes';
import { isEarth, paintLetter, paintTile, scramble, VARIANTS } from './tiles';

/** Room for a figure's glow, outside its cell. */
export const BLEED = UNIT / 4;

/** The still part of the board. A tile is painted once, and copied to a cell only when that changes. */
export interface Ground {
  image: HTMLCanvasElement;
  /** Returns whether it changed. */
  show(cell: number, sight: Sight, letter?: string): boolean;
  tile(cell: number, sight: Sight): HTMLCanvasElement;
  /** Copies a figure to a cell. `paint` runs once for each `key`, so the key must name all that changes the figure. */
  stamp(context: Context, point: Point, key: string, paint: (blank: Context) => void): void;
  release(): void;
}

/** The tiles and figures last painted. The next floor of a Descent, or the next board, mostly wants the same. */
let kept: { earth: Earth; fit: string; tiles: Map<string, Sprite>; figures: Map<string, Sprite> } | undefined;

/** `pixels` is the side of a cell in device pixels. */
export function makeGround(size: number, earth: Earth, pixels: number, textScale: number): Ground {
  const { image } = paintSprite(size * pixels, size * pixels, 1, () => undefined);
  const context = image.getContext('2d');
  const fit = `${pixels}/${textScale}`;
  if (kept?.earth !== earth || kept.fit !== fit) {
    kept = { earth, fit, tiles: new Map(), figures: kept?.fit === fit ? kept.figures : new Map() };
  }
  const { tiles, figures } = kept;
  const shown: Sight[] = [];
  function tile(cell: number, sight: Sight): HTMLCanvasElement {
    const variant = isEarth(sight) ? scramble(cell * size) % VARIANTS : 0;
    const key = `${sight} ${variant}`;
    const sprite =
      tiles.get(key) ??
      paintSprite(pixels, pixels, 1, (blank) => {
        blank.scale(pixels / UNIT, pixels / UNIT);
        paintTile(blank, { earth, sight, variant }, pixels, textScale);
      });
    tiles.set(key, sprite);
    return sprite.image;
  }
  return {
    image,
    tile,
    stamp(target, { x, y }, key, paint) {
      const sprite =
        figures.get(key) ??
        paintSprite(UNIT + 2 * BLEED, UNIT + 2 * BLEED, pixels / UNIT, (blank) => {
          blank.translate(BLEED, BLEED);
          paint(blank);
        });
      figures.set(key, sprite);
      drawSprite(target, sprite, x - BLEED, y - BLEED);
    },
    release() {
      releaseCanvas(image);
      if (tiles !== kept?.tiles) tiles.forEach((sprite) => releaseCanvas(sprite.image));
    },
    show(cell, sight, letter) {
      if (shown[cell] === sight) return false;
      shown[cell] = sight;
      if (!context) return true;
      context.setTransform(1, 0, 0, 1, columnOf(size, cell) * pixels, rowOf(size, cell) * pixels);
      context.drawImage(tile(cell, sight), 0, 0);
      context.scale(pixels / UNIT, pixels / UNIT);
      if (letter) paintLetter(context, letter, sight);
      return true;
    },
  };
}
