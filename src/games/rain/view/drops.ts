import { lerp } from '../../../core/numbers';
import { drawSprite, type Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { centreAt, dropShape, type Layout } from '../rules/geometry';
import { type Level, ticksToRim } from '../rules/level';
import { paintDrop } from './drop';

export interface Point {
  x: number;
  y: number;
}

/** A drop that has landed, on its last short way into the bucket or the street. */
interface Dive {
  word: string;
  from: Point;
  to: () => Point;
  at: number;
}

const DIVE_SECONDS = 0.2;
const ARRIVAL_SECONDS = 0.3;

/** Draws a level's word drops at one size of field. */
export class Drops {
  private readonly sprites = new Map<string, Sprite>();
  private dive: Dive | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly density: number,
  ) {}

  /** Where the bottom of a drop is. In Untimed, it waits over the bucket. */
  placeOf(level: Level, index: number, between = 0): Point {
    const { layout } = this;
    const { word = '', lane = 0 } = level.drops[index] ?? {};
    if (level.pace === 'untimed') return { x: layout.width / 2, y: layout.rim * 0.66 };
    const ticksLeft = ticksToRim(level, index) - (level.holdTicks > 0 ? 0 : between);
    return {
      x: centreAt(layout, dropShape(layout, word).width, lane),
      y: layout.rim * (1 - ticksLeft / level.fallTicks),
    };
  }

  sink(dive: Dive): void {
    this.dive = dive;
  }

  drawFalling(frame: Frame, level: Level): void {
    const first = level.caught.length;
    const last = level.pace === 'untimed' ? first : level.drops.length;
    // Lowest first: a tip then passes behind the drop above, never over its word.
    for (let index = first; index <= last; index++) {
      const word = level.drops[index]?.word;
      const place = this.placeOf(level, index, frame.between);
      if (word === undefined || place.y <= 0) return;
      if (level.pace === 'untimed' && this.dive && !frame.calm) {
        place.y *= 1 - (1 - Math.min(1, (frame.time - this.dive.at) / ARRIVAL_SECONDS)) ** 3;
      }
      const sprite = this.spriteOf(word);
      // Whole device pixels keep the letters crisp, and make the copy cheap.
      const snap = (length: number): number => Math.round(length * this.density) / this.density;
      drawSprite(frame.context, sprite, snap(place.x - sprite.width / 2), snap(place.y - sprite.height));
    }
  }

  drawSinking({ context, time }: Frame): void {
    const share = this.dive ? (time - this.dive.at) / DIVE_SECONDS : 1;
    if (!this.dive || share >= 1) return;
    const { from, to, word } = this.dive;
    const sprite = this.spriteOf(word);
    const [width, height] = [sprite.width * (1 - share * 0.85), sprite.height * (1 - share * 0.7)];
    const [x, y] = [lerp(from.x, to().x, share), lerp(from.y, to().y, share)];
    context.drawImage(sprite.image, x - width / 2, y - height, width, height);
  }

  private spriteOf(word: string): Sprite {
    let sprite = this.sprites.get(word);
    if (!sprite) {
      // Only a handful are ever on screen.
      if (this.sprites.size > 12) this.sprites.delete(this.sprites.keys().next().value ?? '');
      this.sprites.set(word, (sprite = paintDrop(word, dropShape(this.layout, word), this.density)));
    }
    return sprite;
  }
}
