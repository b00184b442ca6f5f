import { clamp, lerp } from '../../../core/numbers';
import { copySprite, type Point, type Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { dropShape, type Layout } from '../rules/geometry';
import { fillOval, FOAM } from './brush';
import { type BucketPose, type BucketSkin, drawBucket, movePose, restingPose } from './bucket';
import { paintDrop } from './drop';
import { drawStrike, makeStrike, type Strike } from './lightning';

const SINKING_SECONDS = 0.2;
/** Only a handful of drops are ever on screen. */
const MOST_SPRITES = 12;

/** A drop that has landed, on its last short way into the bucket or, if it has a place there, the street. */
interface Dive {
  word: string;
  from: Point;
  streetX?: number;
  at: number;
}

/** What Rain and Build both draw, at one size of field: the bucket, its drops, spray and lightning. */
export abstract class StreetScene<State, Event> {
  protected readonly pose: BucketPose;
  protected strikes: Strike[] = [];
  protected dive: Dive | undefined;
  protected time = 0;
  /** It stands still while the rain holds. */
  protected rainClock = 0;
  private readonly sprites = new Map<string, Sprite>();
  private spray: (Point & { across: number; down: number; size: number; secondsLeft: number })[] = [];
  /** The share of droplets to throw. */
  private sprayShare = 1;

  constructor(
    readonly layout: Layout,
    private readonly density: number,
  ) {
    this.pose = restingPose(layout.width / 2, 0);
  }

  abstract show(event: Event, state: State): void;
  abstract draw(frame: Frame, state: State, isRaining: boolean, skin: BucketSkin): void;

  protected miss(word: string, from: Point, streetX = from.x): void {
    this.dive = { word, from, streetX, at: this.time };
    this.splash({ x: streetX, y: this.layout.street }, 8, 130);
  }

  protected catch(word: string, from: Point, isRight: boolean): void {
    const { pose, layout } = this;
    const lean = pose.x < layout.width / 2 ? 1 : -1;
    this.dive = { word, from, at: this.time };
    if (isRight) this.splash({ x: pose.x, y: layout.rim }, 16, 210);
    else if (pose.water > 0.5)
      this.splash({ x: pose.x + (lean * layout.bucketWidth) / 2, y: layout.rim }, 20, 190, lean);
    pose.mood = isRight ? 1 : -1;
    pose.sloshSpeed += this.sprayShare * 3;
  }

  /** A fountain from the bucket, and a bolt at each share of the way across. */
  protected celebrate(bolts: number[]): void {
    this.strikes = bolts.map((share, index) => makeStrike(this.layout, share, this.time + index * 0.7, 1));
    this.splash({ x: this.pose.x, y: this.layout.rim }, 40, 340);
  }

  /** `speed` is in pixels a second. A `lean` of -1 throws it all to the left, and 1 to the right. */
  protected splash(from: Point, count: number, speed: number, lean = 0): void {
    const force = speed * this.layout.scale;
    for (let thrown = 0; thrown < Math.round(count * this.sprayShare); thrown++) {
      const angle = (Math.random() - 0.5) * (lean ? 0.8 : 2) + lean * 0.9;
      const push = force * (0.45 + Math.random() * 0.55);
      const [across, down] = [Math.sin(angle) * push, -Math.cos(angle) * push];
      this.spray.push({
        ...from,
        across,
        down,
        size: force * (0.008 + Math.random() * 0.012),
        secondsLeft: 0.7,
      });
    }
  }

  protected drawSky(frame: Frame, isRaining: boolean): void {
    this.time = frame.time;
    this.sprayShare = frame.calm ? 0 : frame.detail;
    frame.context.clearRect(0, 0, this.layout.width, this.layout.height);
    if (isRaining) for (const strike of this.strikes) drawStrike(frame, strike, this.layout.scale);
  }

  /** The spray, and the drop that has just landed, which shrinks away. */
  protected drawLandings({ context, elapsed, time }: Frame): void {
    const { rim, street, bucketHeight, scale } = this.layout;
    context.fillStyle = FOAM;
    this.spray = this.spray.filter((droplet) => (droplet.secondsLeft -= elapsed) > 0);
    for (const droplet of this.spray) {
      droplet.down += 620 * scale * elapsed;
      droplet.x += droplet.across * elapsed;
      droplet.y += droplet.down * elapsed;
      // One at a time: a lone circle is far quicker to fill than a path of many.
      fillOval(context, droplet.x, droplet.y, droplet.size * Math.min(1, droplet.secondsLeft * 4));
    }
    if (!this.dive || time - this.dive.at >= SINKING_SECONDS) return;
    const { word, from, streetX, at } = this.dive;
    const [sprite, share] = [this.spriteOf(word), (time - at) / SINKING_SECONDS];
    const [width, height] = [sprite.width * (1 - share * 0.85), sprite.height * (1 - share * 0.7)];
    const x = lerp(from.x, streetX ?? this.pose.x, share);
    const y = lerp(from.y, streetX === undefined ? rim + bucketHeight * 0.6 : street, share);
    context.drawImage(sprite.image, x - width / 2, y - height, width, height);
  }

  /** Its eyes follow `watchedX`. Draw the drops after it, so that no ear or fin covers a word. */
  protected drawBucket(frame: Frame, x: number, water: number, watchedX: number, skin: BucketSkin): void {
    const { street, bucketWidth, bucketHeight } = this.layout;
    movePose(this.pose, frame, x, water, clamp((watchedX - x) / bucketWidth / 2, -1, 1));
    drawBucket(frame, this.pose, street, bucketWidth, bucketHeight, skin);
  }

  protected drawDrop({ context }: Frame, word: string, bottom: Point): void {
    const sprite = this.spriteOf(word);
    copySprite(context, sprite, bottom.x - sprite.width / 2, bottom.y - sprite.height, this.density);
  }

  private spriteOf(word: string): Sprite {
    const sprite = this.sprites.get(word) ?? paintDrop(word, dropShape(this.layout, word), this.density);
    this.sprites.set(word, sprite);
    if (this.sprites.size > MOST_SPRITES) this.sprites.delete(this.sprites.keys().next().value ?? '');
    return sprite;
  }
}
