import { clamp } from '../../../core/numbers';
import { FONT } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { RainEvent, Sight } from '../rules/rules';
import { centerAt, type Layout } from '../rules/geometry';
import { isAnnouncing } from '../rules/level';
import { dropsWait } from '../rules/tuning';
import { NAVY, stormOf, WHITE } from './brush';
import { type BucketPose, type BucketSkin, drawBucket, movePose, restingPose } from './bucket';
import { Drops } from './drops';
import { drawStrike, makeStrike, type Strike } from './lightning';
import { drawRainfall } from './rainfall';
import { burst, drawSpray, type Droplet } from './spray';
import { StreakLight } from './streak';

const SCORE_SECONDS = 1.1;

/** All that moves in the storm, at one size of field. */
export class Scene {
  private readonly drops: Drops;
  private readonly pose: BucketPose;
  private readonly streak: StreakLight;
  private spray: Droplet[] = [];
  private strikes: Strike[] = [];
  private score = { text: '', at: -SCORE_SECONDS };
  private rainClock = 0;
  private time = 0;
  /** The share of droplets to throw. */
  private sprayShare = 1;

  constructor(
    readonly layout: Layout,
    density: number,
  ) {
    this.drops = new Drops(layout, density);
    this.streak = new StreakLight(layout, density);
    this.pose = restingPose(layout.width / 2, 0);
  }

  show(event: RainEvent): void {
    if (event.type === 'landed') this.land(event);
    else if (event.type === 'ended' && event.isWon) this.celebrate();
    else if (isAnnouncing(event.play)) this.strikes = [makeStrike(this.layout, Math.random(), this.time, 1)];
  }

  private land({ play: level, drop, isCaught, change, cheer = '' }: RainEvent & { type: 'landed' }): void {
    const { rim, street, bucketWidth, bucketHeight, width } = this.layout;
    const from = this.drops.placeOf(level, level.caught.length - 1);
    const aside = from.x + (dropsWait(level.pace) ? bucketWidth * 1.3 : 0);
    const to = isCaught
      ? () => ({ x: this.pose.x, y: rim + bucketHeight * 0.6 })
      : () => ({ x: aside, y: street });
    this.drops.sink({ word: drop.word, from, to, at: this.time });
    const text = change > 0 ? `${cheer} +${change}`.trim() : `−${-change}`;
    if (change !== 0) this.score = { text, at: this.time };
    if (!isCaught) return this.splash(aside, street, 8, 130);
    const lean = this.pose.x < width / 2 ? 1 : -1;
    if (drop.isRight) this.splash(this.pose.x, rim, 16, 210);
    else if (this.pose.water > 0.5) this.splash(this.pose.x + (lean * bucketWidth) / 2, rim, 20, 190, lean);
    this.streak.grow(this.time);
    this.pose.mood = drop.isRight ? 1 : -1;
    this.pose.sloshSpeed += this.sprayShare * 3;
  }

  private celebrate(): void {
    this.strikes = [0.22, 0.8, 0.5].map((share, index) =>
      makeStrike(this.layout, share, this.time + index * 0.7, 1),
    );
    this.splash(this.pose.x, this.layout.rim, 40, 340);
  }

  draw(frame: Frame, sight: Sight, isRaining: boolean, skin: BucketSkin): void {
    const { layout, pose } = this;
    const { play, isInPlay, water } = sight;
    const storm = stormOf(sight.level);
    this.time = frame.time;
    this.sprayShare = frame.calm ? 0 : frame.detail;
    frame.context.clearRect(0, 0, layout.width, layout.height);

    const x = centerAt(layout, layout.bucketWidth, play?.bucket.lane ?? 0.5);
    if (isRaining) {
      if (!play?.holdTicks) this.rainClock += frame.elapsed;
      if (isInPlay) this.brewFarLightning(frame, storm);
      else pose.mood = water > 0 ? Math.max(pose.mood, 0.5) : -0.4;
      for (const strike of this.strikes) drawStrike(frame, strike, layout.scale);
      // Fine rain cannot be seen against the celebration's flashes, so less is drawn.
      const rainDetail = isInPlay ? frame.detail : frame.detail / 3;
      drawRainfall({ ...frame, detail: rainDetail }, layout, this.rainClock, storm);
      this.streak.drawBehind(frame, sight.streak, x);
      this.spray = drawSpray(frame, this.spray, 620 * layout.scale);
      this.drops.drawSinking(frame);
      if (isInPlay) this.drawScore(frame);
    }

    const watched = play ? this.drops.placeOf(play, play.caught.length).x : x;
    movePose(pose, frame, x, water, clamp((watched - x) / layout.bucketWidth / 2, -1, 1));
    if (!play) Object.assign(pose, restingPose(x, 0));
    drawBucket(frame, pose, layout.street, layout.bucketWidth, layout.bucketHeight, skin);
    if (isRaining) this.streak.drawBadge(frame, x);
    // Last, so that no ear or fin covers a word.
    if (play && isInPlay) this.drops.drawFalling(frame, play);
  }

  private brewFarLightning({ calm, time, elapsed }: Frame, storm: number): void {
    const sinceLast = time - (this.strikes[0]?.at ?? 0);
    if (calm || sinceLast < 4 || Math.random() >= elapsed * (storm - 0.2) * 0.3) return;
    this.strikes = [makeStrike(this.layout, Math.random(), time, 0.4)];
  }

  private drawScore({ context, time, calm }: Frame): void {
    const age = (time - this.score.at) / SCORE_SECONDS;
    if (age < 0 || age >= 1) return;
    const { rim, scale, width } = this.layout;
    context.font = `700 ${24 * scale}px ${FONT}`;
    context.textAlign = 'center';
    context.fillStyle = WHITE;
    context.globalAlpha = Math.min(1, 3 - age * 3);
    const y = rim - (14 + (calm ? 0 : age * 26)) * scale;
    const half = context.measureText(this.score.text).width / 2;
    const x = clamp(this.pose.x, half, width - half);
    // Outlined, as it rises through white spray.
    context.strokeStyle = NAVY;
    context.lineWidth = 4 * scale;
    context.strokeText(this.score.text, x, y);
    context.fillText(this.score.text, x, y);
    context.globalAlpha = 1;
  }

  private splash(x: number, y: number, count: number, force: number, lean = 0): void {
    const scaled = { count: Math.round(count * this.sprayShare), force: force * this.layout.scale };
    this.spray.push(...burst({ x, y, lean, ...scaled }));
  }
}
