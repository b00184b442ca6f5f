import type { Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { centerAt, dropShape, type Layout } from '../rules/geometry';
import { isAnnouncing, type Level, ticksToRim } from '../rules/level';
import { dropsWait } from '../rules/tuning';
import { drawDrop, drawSinkingDrop, paintDrop, type Point, SINKING_SECONDS } from './drop';

/** A drop that has landed, on its last short way into the bucket or the street. */
interface Dive {
  word: string;
  from: Point;
  to: () => Point;
  at: number;
}

const ARRIVAL_SECONDS = 0.3;

/** Draws a level's word drops at one size of field. */
export class Drops {
  private readonly sprites = new Map<string, Sprite>();
  private dive: Dive | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly density: number,
  ) {}

  /** Where the bottom of a drop is. One that waits hangs over the bucket. */
  placeOf(level: Level, index: number, between = 0): Point {
    const { layout } = this;
    if (dropsWait(level.pace)) return { x: layout.width / 2, y: layout.rim * 0.66 };
    const { word = '', lane = 0 } = level.drops[index] ?? {};
    const ticksLeft = ticksToRim(level, index) - (level.holdTicks > 0 ? 0 : between);
    return {
      x: centerAt(layout, dropShape(layout, word).width, lane),
      y: layout.rim * (1 - ticksLeft / level.fallTicks),
    };
  }

  sink(dive: Dive): void {
    this.dive = dive;
  }

  drawFalling(frame: Frame, level: Level): void {
    if (isAnnouncing(level)) return;
    const [first, waits] = [level.caught.length, dropsWait(level.pace)];
    // Lowest first: a tip then passes behind the drop above, never over its word.
    for (let index = first; index === first || !waits; index++) {
      const word = level.drops[index]?.word;
      const place = this.placeOf(level, index, frame.between);
      if (word === undefined || place.y <= 0) return;
      if (waits && this.dive && !frame.calm) {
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
