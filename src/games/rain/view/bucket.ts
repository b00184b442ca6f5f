import { clamp, lerp } from '../../../core/numbers';
import { type Context, drawSprite, paintSprite, pathOf, type Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { FULL_BUCKET } from '../rules/tuning';
import { fillOval, FOAM, FULL_TURN, NAVY, WATER, WHITE } from './brush';
import { type Figure, paintFigure } from './figure';

/** `pair` is painted twice, as it is and mirrored, and then `single` once. */
export interface Trim {
  pair?: Figure;
  single?: Figure;
}

/** Every bucket has the same mouth, so that what looks caught is caught, and shows how much it holds. */
export interface BucketSkin {
  body: string;
  edge: string;
  rim: string;
  inside: string;
  water: string;
  eye?: string;
  /** The color of its smile, unless its trim has a mouth of its own. */
  smile?: string;
  handle?: string;
  behind?: Trim;
  front?: Trim;
  overFace?: Figure;
}

export const TIN: BucketSkin = {
  body: '#b4bdd0',
  edge: FOAM,
  rim: WHITE,
  inside: '#39456a',
  water: WATER,
  smile: NAVY,
  handle: '#6c7896',
};

/** How the bucket looks and moves: none of it touches the rules. */
export interface BucketPose {
  x: number;
  tilt: number;
  slosh: number;
  sloshSpeed: number;
  /** The water shown, which eases towards the water held. */
  water: number;
  /** Jumps to 1 on a right catch and to -1 on a wrong one, then fades. */
  mood: number;
  /** Where its eyes look: -1 left to 1 right. */
  gaze: number;
}

export function restingPose(x: number, water: number): BucketPose {
  return { x, tilt: 0, slosh: 0, sloshSpeed: 0, water, mood: 0, gaze: 0 };
}

export function movePose(pose: BucketPose, frame: Frame, x: number, water: number, gaze: number): void {
  const seconds = Math.min(frame.elapsed, 0.05);
  if (seconds === 0) return void Object.assign(pose, { x, water });
  const ease = Math.min(1, seconds * 12);
  const speed = frame.calm ? 0 : clamp((x - pose.x) / frame.elapsed / frame.width, -1, 1);
  pose.x = x;
  pose.tilt = lerp(pose.tilt, speed * 0.22, ease);
  pose.sloshSpeed += ((speed * 0.4 - pose.slosh) * 90 - pose.sloshSpeed * 3.5) * seconds;
  pose.slosh += pose.sloshSpeed * seconds;
  pose.water = lerp(pose.water, water, ease / 2);
  pose.gaze = lerp(pose.gaze, gaze, ease);
  pose.mood -=
    Math.sign(pose.mood) * Math.min(Math.abs(pose.mood), frame.elapsed * (pose.mood > 0 ? 1.5 : 0.6));
}

// Drawn 100 wide and 86 high, with the middle of its foot at the origin.
const BODY = 'M-49-82L-38-6Q-37 0 0 0T38-6L49-82Z';
const TRIM_BOX = { left: -86, top: -126, width: 172, height: 138 };

const paintedTrims = new WeakMap<Trim, { sharpness: number; sprite: Sprite }>();

function drawTrim(context: Context, trim: Trim, sharpness: number): void {
  const { left, top, width, height } = TRIM_BOX;
  let painted = paintedTrims.get(trim);
  if (painted?.sharpness !== sharpness) {
    const sprite = paintSprite(width, height, sharpness, (sheet) => {
      for (const size of [1, -1]) paintFigure(sheet, trim.pair ?? [], -left, -top, size);
      paintFigure(sheet, trim.single ?? [], -left, -top);
    });
    paintedTrims.set(trim, (painted = { sharpness, sprite }));
  }
  drawSprite(context, painted.sprite, left, top);
}

function drawWater(context: Context, pose: BucketPose, color: string): void {
  if (pose.water < 0.05) return;
  const level = lerp(-7, -76, pose.water / FULL_BUCKET);
  const lean = clamp(pose.slosh * 26, level + 2, -level - 2);
  const [left, right] = [Math.max(-80, level - lean), Math.max(-80, level + lean)];
  const wall = (y: number): number => 37 - y * 0.145;
  context.beginPath();
  context.moveTo(-wall(left), left);
  context.bezierCurveTo(-14, left - 4, 14, right + 4, wall(right), right);
  context.strokeStyle = WHITE;
  context.lineWidth = 5;
  context.stroke();
  context.lineTo(37, -5);
  context.quadraticCurveTo(0, 4, -37, -5);
  context.fillStyle = color;
  context.fill();
}

function drawFace(context: Context, { mood, gaze }: BucketPose, skin: BucketSkin): void {
  context.strokeStyle = NAVY;
  context.lineWidth = 4;
  for (const side of [-17, 17]) {
    context.fillStyle = skin.eye ?? WHITE;
    fillOval(context, side, -49, 11, mood < -0.1 ? 8 : 12);
    context.fillStyle = NAVY;
    if (mood <= 0.3) fillOval(context, side + gaze * 4, mood < -0.1 ? -47 : -53, 5.5);
  }
  context.beginPath();
  for (const side of mood > 0.3 ? [-17, 17] : []) {
    context.moveTo(side - 6, -46);
    context.quadraticCurveTo(side, -58, side + 6, -46);
  }
  context.stroke();
  if (!skin.smile) return;
  context.strokeStyle = skin.smile;
  context.beginPath();
  context.moveTo(-11, mood < -0.1 ? -21 : -27);
  context.quadraticCurveTo(0, mood < -0.1 ? -32 : -17 + mood * 12, 11, mood < -0.1 ? -21 : -27);
  context.stroke();
}

/** Stands it on `foot`. The spill of a wrong catch tips it over and back. */
export function drawBucket(
  frame: Pick<Frame, 'context' | 'calm' | 'width' | 'density'>,
  pose: BucketPose,
  foot: number,
  width: number,
  height: number,
  skin: BucketSkin,
): void {
  const { context, calm } = frame;
  const squash = calm ? 0 : Math.max(0, pose.mood) ** 2 * Math.cos((1 - pose.mood) * 12) * 0.14;
  const tip = calm
    ? 0
    : Math.sin(Math.max(0, -pose.mood - 0.5) * FULL_TURN) * (pose.x < frame.width / 2 ? 0.5 : -0.5);
  const body = pathOf(BODY);
  const sharpness = (width / 100) * frame.density;
  context.save();
  context.translate(pose.x, foot);
  context.rotate(pose.tilt + tip);
  context.scale((width / 100) * (1 + squash), (height / 86) * (1 - squash));
  context.lineCap = context.lineJoin = 'round';

  if (skin.behind) drawTrim(context, skin.behind, sharpness);
  context.fillStyle = skin.body;
  context.fill(body);
  drawWater(context, pose, skin.water);
  context.strokeStyle = '#ffffff55';
  context.lineWidth = 6;
  context.beginPath();
  context.moveTo(-37, -66);
  context.lineTo(-30, -14);
  context.stroke();
  context.strokeStyle = skin.edge;
  context.lineWidth = 3;
  context.stroke(body);

  context.fillStyle = pose.water > FULL_BUCKET - 1.5 ? skin.water : skin.inside;
  fillOval(context, 0, -82, 49, 8);
  context.strokeStyle = skin.rim;
  context.lineWidth = 4.5;
  context.stroke();
  if (skin.front) drawTrim(context, skin.front, sharpness);
  drawFace(context, pose, skin);
  if (skin.overFace) paintFigure(context, skin.overFace);

  if (skin.handle) {
    context.strokeStyle = skin.handle;
    context.lineWidth = 3.5;
    context.beginPath();
    context.moveTo(-47, -70);
    context.bezierCurveTo(-50 - pose.slosh * 30, 6, 50 - pose.slosh * 30, 6, 47, -70);
    context.stroke();
  }
  context.restore();
}
