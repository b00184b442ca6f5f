import type { Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { centerAt, dropShape, type Layout } from '../rules/geometry';
import { type Level, ticksToRim } from '../rules/level';
import { drawDrop, drawSinkingDrop, paintDrop, type Point, SINKING_SECONDS } from './drop';

/** A drop that has landed, on its last short way into the bucket or the street. */
interface Dive {
  word: string;
  from: Point;
  to: () => Point;
  at: number;
}

const ARRIVAL_SECONDS = 0.3;

/** How drops come down. */
export interface Motion {
  /** Where the bottom of a drop is. */
  placeOf(layout: Layout, level: Level, index: number, between: number): Point;
  mostShown: number;
  /** Each comes in from the top as the last one leaves. */
  slidesIn: boolean;
  /** How many buckets to the side a drop that is not caught lands. */
  missesBy: number;
}

export const FALLING: Motion = {
  placeOf(layout, level, index, between) {
    const { word = '', lane = 0 } = level.drops[index] ?? {};
    const ticksLeft = ticksToRim(level, index) - (level.holdTicks > 0 ? 0 : between);
    return {
      x: centerAt(layout, dropShape(layout, word).width, lane),
      y: layout.rim * (1 - ticksLeft / level.fallTicks),
    };
  },
  mostShown: Infinity,
  slidesIn: false,
  missesBy: 0,
};

/** One drop waits over the bucket. */
export const WAITING: Motion = {
  placeOf: ({ width, rim }) => ({ x: width / 2, y: rim * 0.66 }),
  mostShown: 1,
  slidesIn: true,
  missesBy: 1.3,
};

/** Draws a level's word drops at one size of field. */
export class Drops {
  private readonly sprites = new Map<string, Sprite>();
  private dive: Dive | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly density: number,
    private readonly motion: Motion,
  ) {}

  placeOf(level: Level, index: number, between = 0): Point {
    return this.motion.placeOf(this.layout, level, index, between);
  }

  sink(dive: Dive): void {
    this.dive = dive;
  }

  drawFalling(frame: Frame, level: Level): void {
    const first = level.caught.length;
    // Lowest first: a tip then passes behind the drop above, never over its word.
    for (let index = first; index < first + this.motion.mostShown; index++) {
      const word = level.drops[index]?.word;
      const place = this.placeOf(level, index, frame.between);
      if (word === undefined || place.y <= 0) return;
      if (this.motion.slidesIn && this.dive && !frame.calm) {
        place.y *= 1 - (1 - Math.min(1, (frame.time - this.dive.at) / ARRIVAL_SECONDS)) ** 3;
      }
      drawDrop(frame.context, this.spriteOf(word), place, this.density);
    }
  }

  drawSinking({ context, time }: Frame): void {
    const share = this.dive ? (time - this.dive.at) / SINKING_SECONDS : 1;
    if (!this.dive || share >= 1) return;
    const { from, to, word } = this.dive;
    drawSinkingDrop(context, this.spriteOf(word), from, to(), share);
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
