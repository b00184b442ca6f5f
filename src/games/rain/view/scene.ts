import { clamp } from '../../../core/numbers';
import { FONT, type Point } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { RainEvent, Sight } from '../rules/rules';
import { centerAt, dropShape, type Layout } from '../rules/geometry';
import { isAnnouncing, type Level, ticksToRim } from '../rules/level';
import { dropsWait } from '../rules/tuning';
import { easeOut, NAVY, stormOf, WHITE } from './brush';
import { type BucketSkin, restingPose } from './bucket';
import { makeStrike } from './lightning';
import { drawRainfall } from './rainfall';
import { StreakLight } from './streak';
import { StreetScene } from './street-scene';

const SCORE_SECONDS = 1.1;
const ARRIVAL_SECONDS = 0.3;

/** All that moves in a level. */
export class Scene<State> extends StreetScene<State, RainEvent> {
  private readonly streak: StreakLight;
  private score = { text: '', at: -SCORE_SECONDS };

  constructor(
    layout: Layout,
    density: number,
    private readonly sightOf: (state: State) => Sight,
  ) {
    super(layout, density);
    this.streak = new StreakLight(layout, density);
  }

  show(event: RainEvent): void {
    if (event.type === 'landed') this.land(event);
    else if (event.type === 'ended' && event.isWon) this.celebrate([0.22, 0.8, 0.5]);
    else if (isAnnouncing(event.play)) this.strikes = [makeStrike(this.layout, Math.random(), this.time, 1)];
  }

  private land({ play, drop, isCaught, change, cheer = '' }: RainEvent & { type: 'landed' }): void {
    const from = this.placeOf(play, play.caught.length - 1);
    const text = change > 0 ? `${cheer} +${change}`.trim() : `−${-change}`;
    if (change !== 0) this.score = { text, at: this.time };
    const aside = dropsWait(play.pace) ? this.layout.bucketWidth * 1.3 : 0;
    if (!isCaught) return this.miss(drop.word, from, from.x + aside);
    this.catch(drop.word, from, drop.isRight);
    this.streak.grewAt = this.time;
  }

  draw(frame: Frame, state: State, isRaining: boolean, skin: BucketSkin): void {
    const { layout, pose } = this;
    const { level, play, isInPlay, water, streak } = this.sightOf(state);
    const storm = stormOf(level);
    const x = centerAt(layout, layout.bucketWidth, play?.bucket.lane ?? 0.5);
    this.drawSky(frame, isRaining);
    if (isRaining) {
      if (!play?.holdTicks) this.rainClock += frame.elapsed;
      if (isInPlay) this.brewFarLightning(frame, storm);
      else pose.mood = water > 0 ? Math.max(pose.mood, 0.5) : -0.4;
      // Fine rain cannot be seen against the celebration's flashes, so less is drawn.
      const rainDetail = isInPlay ? frame.detail : frame.detail / 3;
      drawRainfall({ ...frame, detail: rainDetail }, layout, this.rainClock, storm);
      this.streak.drawBehind(frame, streak, x);
      this.drawLandings(frame);
      if (isInPlay) this.drawScore(frame);
    }
    if (!play) Object.assign(pose, restingPose(x, 0));
    this.drawBucket(frame, x, water, play ? this.placeOf(play, play.caught.length).x : x, skin);
    if (isRaining) this.streak.drawBadge(frame, x);
    if (play && isInPlay && !isAnnouncing(play)) this.drawFalling(frame, play);
  }

  /** Where the bottom of a drop is. One that waits hangs over the bucket. */
  private placeOf(level: Level, index: number, between = 0): Point {
    const { layout } = this;
    if (dropsWait(level.pace)) return { x: layout.width / 2, y: layout.rim * 0.66 };
    const { word = '', lane = 0 } = level.drops[index] ?? {};
    const ticksLeft = ticksToRim(level, index) - (level.holdTicks > 0 ? 0 : between);
    return {
      x: centerAt(layout, dropShape(layout, word).width, lane),
      y: layout.rim * (1 - ticksLeft / level.fallTicks),
    };
  }

  private drawFalling(frame: Frame, level: Level): void {
    const [first, waits] = [level.caught.length, dropsWait(level.pace)];
    // Lowest first: a tip then passes behind the drop above, never over its word.
    for (let index = first; index === first || !waits; index++) {
      const word = level.drops[index]?.word;
      const place = this.placeOf(level, index, frame.between);
      if (word === undefined || place.y <= 0) return;
      if (waits && this.dive && !frame.calm)
        place.y *= easeOut((frame.time - this.dive.at) / ARRIVAL_SECONDS);
      this.drawDrop(frame, word, place);
    }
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
}
