import { clamp, lerp } from '../../../../core/numbers';
import { drawSprite, type Sprite } from '../../../../platform/paint';
import type { Frame } from '../../../../ui/field';
import { wholeOf } from '../../../../words/bank/sums';
import { type BuildEvent, builtCount, type State } from '../rules/rules';
import {
  CHOSEN_FALL_TICKS,
  fallTicks,
  isUntimed,
  laneOf,
  type PieceDrop,
  SHOWN_TICKS,
  ticksToRim,
} from '../rules/shower';
import { centerAt, dropShape, type Layout } from '../../rules/geometry';
import { FULL_BUCKET } from '../../rules/tuning';
import { type BucketPose, type BucketSkin, drawBucket, movePose, restingPose } from '../../view/bucket';
import { drawDrop, drawSinkingDrop, paintDrop, type Point, SINKING_SECONDS } from '../../view/drop';
import { drawStrike, makeStrike, type Strike } from '../../view/lightning';
import { drawRainfall } from '../../view/rainfall';
import { burst, drawSpray, type Droplet } from '../../view/spray';
import { drawScaffold, drawSpire, paintFloor, type Site, siteOf, traceScaffold } from './tower';

const LOWERING_SECONDS = 0.7;

const easeOut = (share: number): number => 1 - (1 - clamp(share, 0, 1)) ** 3;

/** Where the bottom of a drop waits in Untimed. */
export function waitingHeight({ rim }: Layout): number {
  return rim * 0.72;
}

/** All that moves in Build, at one size of field. */
export class BuildScene {
  private readonly pose: BucketPose;
  private readonly site: Site;
  private readonly floors: Sprite[];
  private readonly scaffolds: Path2D[];
  private readonly sprites = new Map<string, Sprite>();
  /** Where each drop in the air was last drawn. */
  private readonly places = new Map<PieceDrop, Point>();
  private sinking: { text: string; from: Point; isCaught: boolean; at: number }[] = [];
  private spray: Droplet[] = [];
  private strikes: Strike[] = [];
  private builtAt = -Infinity;
  private rainClock = 0;
  private time = 0;
  private sprayShare = 1;

  constructor(
    readonly layout: Layout,
    private readonly density: number,
    words: number,
  ) {
    this.pose = restingPose(layout.width / 2, 0);
    this.site = siteOf(layout, words);
    this.floors = Array.from({ length: words }, (_, floor) => paintFloor(this.site, floor, density));
    this.scaffolds = this.floors.map((_, built) => traceScaffold(this.site, built));
  }

  show(event: BuildEvent, state: State): void {
    const { layout, pose } = this;
    if (event.type === 'built') return this.celebrate(state);
    if (event.type === 'again' || event.type === 'next') return;
    const { drop } = event;
    const from = this.places.get(drop) ?? { x: pose.x, y: layout.rim };
    this.places.delete(drop);
    this.sinking.push({ text: wholeOf(drop.piece), from, isCaught: event.type === 'caught', at: this.time });
    if (event.type === 'missed') return this.splash({ x: from.x, y: layout.street }, 8, 130);
    pose.mood = drop.isRight ? 1 : -1;
    pose.sloshSpeed += this.sprayShare * 3;
    const mouth = { x: pose.x, y: layout.rim };
    if (!drop.isRight) return this.splash(mouth, 20, 190, pose.x < layout.width / 2 ? 1 : -1);
    this.splash(mouth, 16, 210);
    // The rest of the shower bursts.
    for (const { x, y } of this.places.values()) this.splash({ x, y: y - 20 * layout.scale }, 14, 150);
  }

  draw(frame: Frame, state: State, isRaining: boolean, skin: BucketSkin): void {
    const { layout, pose } = this;
    this.time = frame.time;
    this.sprayShare = frame.calm ? 0 : frame.detail;
    frame.context.clearRect(0, 0, layout.width, layout.height);
    if (isRaining) for (const strike of this.strikes) drawStrike(frame, strike, layout.scale);
    this.drawTower(frame, builtCount(state), isRaining);
    this.places.clear();
    if (isRaining) {
      if (state.holdTicks === 0) this.rainClock += frame.elapsed;
      drawRainfall(frame, layout, this.rainClock, 0);
      this.spray = drawSpray(frame, this.spray, 620 * layout.scale);
      this.drawSinking(frame);
      for (const drop of state.shower.drops) if (!drop.isDown) this.placeDrop(frame, state, drop);
    }
    if (state.stage === 'built' || state.stage === 'done') pose.mood = Math.max(pose.mood, 0.5);
    const x = centerAt(layout, layout.bucketWidth, state.bucket.lane);
    const [watched = { x }] = this.places.values();
    const water = (FULL_BUCKET * builtCount(state)) / Math.max(1, state.puzzles.length);
    movePose(pose, frame, x, water, clamp((watched.x - x) / layout.bucketWidth / 2, -1, 1));
    drawBucket(frame, pose, layout.street, layout.bucketWidth, layout.bucketHeight, skin);
    // Last, so that no ear or fin covers a piece.
    for (const [{ piece }, place] of this.places)
      drawDrop(frame.context, this.spriteOf(wholeOf(piece)), place, this.density);
  }

  private celebrate(state: State): void {
    const { layout, site, time } = this;
    const built = builtCount(state);
    this.builtAt = time;
    this.splash({ x: this.pose.x, y: layout.rim }, 36, 330);
    this.splash({ x: site.left + site.width / 2, y: site.ground - built * site.floorHeight }, 24, 200);
    if (built < site.floors) return;
    this.strikes = [0.15, 0.85, 0.3].map((share, index) => makeStrike(layout, share, time + index * 0.7, 1));
  }

  private drawTower({ context, time, calm }: Frame, built: number, isMoving: boolean): void {
    const { left, ground, floorHeight, floors } = this.site;
    const age = calm || !isMoving ? Infinity : (time - this.builtAt) / LOWERING_SECONDS;
    const scaffold = this.scaffolds[age < 1 ? built - 1 : built];
    if (scaffold) drawScaffold(context, scaffold);
    this.floors.slice(0, built).forEach((sprite, floor) => {
      const level = floor === built - 1 ? lerp(floors, floor, easeOut(age)) : floor;
      drawSprite(context, sprite, Math.round(left), Math.round(ground - (level + 1) * floorHeight));
    });
    if (built === floors && age > 1) drawSpire(context, this.site, easeOut(age - 1));
  }

  /** How far down the bottom of a drop is. */
  private heightOf({ between, calm, time }: Frame, state: State, drop: PieceDrop): number {
    const { shower, pace } = state;
    const { rim, scale } = this.layout;
    const ahead = state.holdTicks > 0 ? 0 : between;
    if (!isUntimed(pace)) return rim * (1 - (ticksToRim(shower, drop, pace) - ahead) / fallTicks(pace));
    const waiting = waitingHeight(this.layout);
    if (shower.chosen?.column === drop.column) {
      return lerp(waiting, rim, ((shower.chosen.ticks + ahead) / CHOSEN_FALL_TICKS) ** 2);
    }
    if (calm) return waiting;
    return (
      waiting * easeOut((shower.clock + ahead) / SHOWN_TICKS) +
      Math.sin(time * 1.6 + drop.column * 2) * 2 * scale
    );
  }

  private placeDrop(frame: Frame, state: State, drop: PieceDrop): void {
    const { layout } = this;
    const text = wholeOf(drop.piece);
    const x = centerAt(layout, dropShape(layout, text).width, laneOf(layout, state.shower, drop.column));
    const y = this.heightOf(frame, state, drop);
    if (y > 0) this.places.set(drop, { x, y });
  }

  private drawSinking({ context, time }: Frame): void {
    const { rim, street, bucketHeight } = this.layout;
    this.sinking = this.sinking.filter(({ at }) => time - at < SINKING_SECONDS);
    for (const { text, from, isCaught, at } of this.sinking) {
      const share = (time - at) / SINKING_SECONDS;
      const to = isCaught ? { x: this.pose.x, y: rim + bucketHeight * 0.6 } : { x: from.x, y: street };
      drawSinkingDrop(context, this.spriteOf(text), from, to, share);
    }
  }

  private spriteOf(text: string): Sprite {
    const sprite = this.sprites.get(text) ?? paintDrop(text, dropShape(this.layout, text), this.density);
    this.sprites.set(text, sprite);
    return sprite;
  }

  private splash(at: Point, count: number, force: number, lean = 0): void {
    const scaled = { count: Math.round(count * this.sprayShare), force: force * this.layout.scale };
    this.spray.push(...burst({ ...at, lean, ...scaled }));
  }
}
