import { paintSprite, type Sprite } from '../../../platform/paint';
import type { Size } from '../rules/grid';
import type { Sight } from '../rules/sight';
import { pointOf, within } from './pen';
import { UNIT } from './shapes';
import { makeStamp, type Stamp } from './stamps';
import { paintTile } from './tiles';

/** The still part of the board. A frame copies it whole, and a cell is painted only when it changes. */
export interface Ground {
  sprite: Sprite;
  show(cell: number, sight: Sight): void;
  /** For the figures that stand on this ground. */
  stamp: Stamp;
}

/** `pixels` is the side of a cell in device pixels. */
export function makeGround(size: Size, pixels: number, textScale: number): Ground {
  const sprite = paintSprite(size * pixels, size * pixels, 1, (context) =>
    context.scale(pixels / UNIT, pixels / UNIT),
  );
  const context = sprite.image.getContext('2d');
  const shown: Sight[] = [];
  return {
    sprite,
    stamp: makeStamp(pixels),
    show(cell, sight) {
      if (shown[cell] === sight || !context) return;
      shown[cell] = sight;
      within(context, pointOf(size, cell), () => paintTile(context, cell, sight, pixels, textScale));
    },
  };
}
