import { paintSprite, type Sprite } from '../../../platform/paint';
import { columnOf, rowOf } from '../rules/grid';
import type { Sight } from '../rules/sight';
import type { Earth } from './earths';
import { UNIT } from './shapes';
import { makeStamp, type Stamp } from './stamps';
import { isEarth, paintTile, scramble, VARIANTS } from './tiles';

/** The still part of the board. A tile is painted once, and copied to a cell only when that changes. */
export interface Ground {
  image: HTMLCanvasElement;
  /** Returns whether it changed. */
  show(cell: number, sight: Sight): boolean;
  tile(cell: number, sight: Sight): HTMLCanvasElement;
  /** For the figures that stand on this ground. */
  stamp: Stamp;
}

/** The tiles last painted. The next floor of a Descent, or the next board, mostly wants the same. */
let kept: { earth: Earth; fit: string; tiles: Map<string, Sprite> } | undefined;

/** `pixels` is the side of a cell in device pixels. */
export function makeGround(size: number, earth: Earth, pixels: number, textScale: number): Ground {
  const { image } = paintSprite(size * pixels, size * pixels, 1, () => undefined);
  const context = image.getContext('2d');
  const fit = `${pixels}/${textScale}`;
  if (kept?.earth !== earth || kept.fit !== fit) kept = { earth, fit, tiles: new Map() };
  const { tiles } = kept;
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
    stamp: makeStamp(pixels),
    show(cell, sight) {
      if (shown[cell] === sight) return false;
      shown[cell] = sight;
      context?.drawImage(tile(cell, sight), columnOf(size, cell) * pixels, rowOf(size, cell) * pixels);
      return true;
    },
  };
}
