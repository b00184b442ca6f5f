import { lerp } from '../../../../core/numbers';
import { drawSprite, type Point, type Sprite } from '../../../../platform/paint';
import type { Frame } from '../../../../ui/field';
import { wholeOf } from '../../../../words/bank/sums';
import { easeOut } from '../../view/brush';
import { StreetScene } from '../../view/street-scene';
import { type BuildEvent, builtCount, type State } from '../rules/rules';
import {
  CHOSEN_FALL_TICKS,
  fallTicks,
  laneOf,
  type PieceDrop,
  SHOWN_TICKS,
  ticksToRim,
} from '../rules/shower';
import { centerAt, dropShape, type Layout } from '../../rules/geometry';
import { dropsWait, FULL_BUCKET } from '../../rules/tuning';
import type { BucketSkin } from '../../view/bucket';
import { drawRainfall } from '../../view/rainfall';
import { drawSpire, paintFloor, type Site, siteOf, traceScaffold } from './tower';

const STEEL = '#6c7fb3';
const LOWERING_SECONDS = 0.7;

/** Where the bottom of a drop waits in Untimed. */
export function waitingHeight({ rim }: Layout): number {
  return rim * 0.72;
}

/** All that moves in Build. */
export class BuildScene extends StreetScene<State, BuildEvent> {
  private readonly site: Site;
  private readonly floors: Sprite[];
  private readonly scaffolds: Path2D[];
  /** Where each drop in the air was last drawn. */
  private readonly places = new Map<PieceDrop, Point>();
  private builtAt = -Infinity;

  constructor(layout: Layout, density: number, words: number) {
    super(layout, density);
    this.site = siteOf(layout, words);
    this.floors = Array.from({ length: words }, (_, floor) => paintFloor(this.site, floor, density));
    this.scaffolds = this.floors.map((_, built) => traceScaffold(this.site, built));
  }

  show(event: BuildEvent, state: State): void {
    const { layout, pose } = this;
    if (event.type === 'built') return this.addFloor(builtCount(state));
    if (event.type === 'again' || event.type === 'next') return;
    const { drop } = event;
    const from = this.places.get(drop) ?? { x: pose.x, y: layout.rim };
    this.places.delete(drop);
    if (event.type === 'missed') return this.miss(wholeOf(drop.piece), from);
    this.catch(wholeOf(drop.piece), from, drop.isRight);
    if (!drop.isRight) return;
    // The rest of the shower bursts.
    for (const { x, y } of this.places.values()) this.splash({ x, y: y - 20 * layout.scale }, 14, 150);
  }

  draw(frame: Frame, state: State, isRaining: boolean, skin: BucketSkin): void {
    const { layout, pose } = this;
    this.drawSky(frame, isRaining);
    this.drawTower(frame, builtCount(state), isRaining);
    this.places.clear();
    if (isRaining) {
      if (state.holdTicks === 0) this.rainClock += frame.elapsed;
      drawRainfall(frame, layout, this.rainClock, 0);
      this.drawLandings(frame);
      for (const drop of state.shower.drops) if (!drop.isDown) this.placeDrop(frame, state, drop);
    }
    if (state.stage === 'built' || state.stage === 'done') pose.mood = Math.max(pose.mood, 0.5);
    const x = centerAt(layout, layout.bucketWidth, state.bucket.lane);
    const [watched = { x }] = this.places.values();
    const water = (FULL_BUCKET * builtCount(state)) / Math.max(1, state.puzzles.length);
    this.drawBucket(frame, x, water, watched.x, skin);
    for (const [{ piece }, place] of this.places) this.drawDrop(frame, wholeOf(piece), place);
  }

  private addFloor(built: number): void {
    const { left, width, ground, floorHeight, floors } = this.site;
    this.builtAt = this.time;
    this.celebrate(built < floors ? [] : [0.15, 0.85, 0.3]);
    this.splash({ x: left + width / 2, y: ground - built * floorHeight }, 24, 200);
  }

  private drawTower({ context, time, calm }: Frame, built: number, isMoving: boolean): void {
    const { left, ground, floorHeight, floors } = this.site;
    const age = calm || !isMoving ? Infinity : (time - this.builtAt) / LOWERING_SECONDS;
    const scaffold = this.scaffolds[age < 1 ? built - 1 : built];
    context.strokeStyle = STEEL;
    context.lineWidth = 1;
    if (scaffold) context.stroke(scaffold);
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
    if (!dropsWait(pace)) return rim * (1 - (ticksToRim(shower, drop, pace) - ahead) / fallTicks(pace));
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
}
