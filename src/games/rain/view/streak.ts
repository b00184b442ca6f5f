import { lerp } from '../../../core/numbers';
import {
  type Context,
  copySprite,
  drawAbout,
  FONT,
  paintSprite,
  type Sprite,
  traceRoundedBox,
} from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { Layout } from '../rules/geometry';
import { isMilestone } from '../rules/streak';
import { FULL_TURN, NAVY, paintGlow, WHITE } from './brush';
import { type Figure, paintFigure } from './figure';

/** The streak at which each thing appears. */
const FROM = { badge: 2, glow: 3, sparks: 5, rays: 10, bolts: 20 };
const MOST_SPARKS = 12;
const RAYS = 12;
const RING_SECONDS = 0.7;
// Each points along the x axis, to the halo's edge at 100.
const RAY: Figure = [['#ffffff44', 'M30-6L95 0 30 6z']];
const BOLT: Figure = [['#ffffffcc', 'M62-2l21-6-1 6 18-2-24 12 1-6-15 3z']];
const SPARK: Figure = [[WHITE, 'M0-10Q0 0 10 0Q0 0 0 10Q0 0-10 0Q0 0 0-10']];

/** A streak's light round the bucket, behind the drops. It is told the count alone, so it gives no drop away. */
export class StreakLight {
  /** The time of the last catch. */
  grewAt = -Infinity;
  private count = 0;
  private halo: Sprite | undefined;
  private badge: Sprite | undefined;
  private spark: Sprite | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly density: number,
  ) {}

  drawBehind(frame: Frame, count: number, x: number): void {
    if (count !== this.count) this.paint(count);
    const { context, time, calm } = frame;
    const { rim, bucketWidth, bucketHeight } = this.layout;
    const y = rim + bucketHeight * 0.35;
    if (this.halo) this.drawCentered(context, this.halo, x, y);
    if (count >= FROM.sparks) this.drawSparks(frame, x, y);
    const age = (time - this.grewAt) / RING_SECONDS;
    if (calm || !isMilestone(count) || age >= 1) return;
    context.beginPath();
    context.arc(x, y, bucketWidth * lerp(2.2, 0.6, (1 - age) ** 2), 0, FULL_TURN);
    context.strokeStyle = `rgba(255,255,255,${0.7 * (1 - age)})`;
    context.lineWidth = bucketWidth * 0.06;
    context.stroke();
  }

  drawBadge({ context }: Frame, x: number): void {
    const { street, height } = this.layout;
    const { badge } = this;
    if (badge)
      this.drawCentered(context, badge, x, Math.min(street + badge.height * 0.2, height - badge.height / 2));
  }

  private drawCentered(context: Context, sprite: Sprite, x: number, y: number): void {
    copySprite(context, sprite, x - sprite.width / 2, y - sprite.height / 2, this.density);
  }

  private drawSparks({ context, time, calm }: Frame, x: number, y: number): void {
    const { bucketWidth } = this.layout;
    const size = bucketWidth * 0.09;
    this.spark ??= paintSprite(size * 2, size * 2, this.density, (sheet) =>
      paintFigure(sheet, SPARK, size, size, size / 10),
    );
    const sparks = Math.min(MOST_SPARKS, this.count);
    for (let spark = 0; spark < sparks; spark++) {
      const turn = (spark / sparks) * FULL_TURN + (calm ? 0 : time * 0.9);
      const [left, top] = [x + Math.cos(turn) * bucketWidth * 0.92, y + Math.sin(turn) * bucketWidth * 0.72];
      drawAbout(context, this.spark, left, top, spark % 2 ? 2 / 3 : 1);
    }
  }

  private paint(count: number): void {
    this.count = count;
    this.halo = count >= FROM.glow ? this.paintHalo() : undefined;
    this.badge = count >= FROM.badge ? this.paintBadge() : undefined;
  }

  private paintHalo(): Sprite {
    const { count } = this;
    const radius = this.layout.bucketWidth * Math.min(1.3, 0.9 + count * 0.04);
    return paintSprite(radius * 2, radius * 2, this.density, (context) => {
      context.translate(radius, radius);
      paintGlow(context, 0, 0, radius, '#b9d0ff', Math.min(1, 0.5 + count * 0.05));
      for (let ray = 0; ray < RAYS && count >= FROM.rays; ray++) {
        context.rotate(FULL_TURN / RAYS);
        paintFigure(context, count >= FROM.bolts && ray % 2 === 0 ? BOLT : RAY, 0, 0, radius / 100);
      }
    });
  }

  private paintBadge(): Sprite {
    const fontSize = Math.max(12, 10 * this.layout.scale);
    const text = `${this.count} in a row`;
    const [width, height] = [fontSize * (1.2 + text.length * 0.48), fontSize * 1.45];
    return paintSprite(width, height, this.density, (context) => {
      traceRoundedBox(context, 1, 1, width - 2, height - 2, height);
      context.fillStyle = NAVY;
      context.fill();
      context.strokeStyle = context.fillStyle = WHITE;
      context.lineWidth = 1.5;
      context.stroke();
      context.font = `700 ${fontSize}px ${FONT}`;
      context.textAlign = 'center';
      context.fillText(text, width / 2, height / 2 + fontSize * 0.35, width - fontSize);
    });
  }
}
