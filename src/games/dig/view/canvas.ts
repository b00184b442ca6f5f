// Puts a board on its canvas, and from frame to frame repaints only the cells that something has moved over.
import type { Context, Point } from '../../../platform/paint';
import type { StageSize } from '../../../platform/stage';
import type { Frame } from '../../../ui/field';
import { UNIT } from './shapes';

const MARGIN = 3;

/** Where the board lies on its stage, in CSS pixels, with cells of a whole number of device pixels. */
export function boardBox(size: number, { width, height, density }: StageSize): Point & { side: number } {
  const snap = (length: number): number => Math.floor(length * density) / density;
  const side = Math.max(1, snap((Math.min(width, height) - 2 * MARGIN) / size)) * size;
  return { x: snap((width - side) / 2), y: snap((height - side) / 2), side };
}

/** The side of a cell in device pixels. */
export function cellPixels(size: number, stage: StageSize): number {
  return Math.round((boardBox(size, stage).side / size) * stage.density);
}

/** Draws in board units, clipped to the board. `shake` moves it, in CSS pixels. */
export function onBoard(frame: Frame, size: number, draw: () => void, shake: Point = { x: 0, y: 0 }): void {
  const { context, density } = frame;
  const [box, pixels] = [boardBox(size, frame), cellPixels(size, frame)];
  context.save();
  // On whole pixels, as a soft-edged clip slows all that is drawn through it.
  context.setTransform(
    1,
    0,
    0,
    1,
    Math.round((box.x + shake.x) * density),
    Math.round((box.y + shake.y) * density),
  );
  context.beginPath();
  context.rect(0, 0, size * pixels, size * pixels);
  context.clip();
  context.scale(pixels / UNIT, pixels / UNIT);
  context.imageSmoothingEnabled = false;
  draw();
  context.restore();
}

/** Something drawn over the ground. */
export interface Piece {
  /** Names all that changes its look, bar its place. */
  look: string;
  /** Its cell's square, and how far outside that it draws, in board units. Without this, anywhere. */
  extent?: [point: Point, reach: number];
  draw(context: Context): void;
}

/** Whole cells: `right` and `bottom` are the first outside it. */
type Patch = [left: number, top: number, right: number, bottom: number];

function patchOf(size: number, extent: Piece['extent']): Patch {
  if (!extent) return [0, 0, size, size];
  const [{ x, y }, reach] = extent;
  const from = (edge: number): number => Math.max(0, Math.floor((edge - reach) / UNIT));
  const to = (edge: number): number => Math.min(size, Math.ceil((edge + reach) / UNIT) + 1);
  return [from(x), from(y), to(x), to(y)];
}

/** Joins those that overlap, so that little is copied twice. */
function joined(patches: Patch[]): Patch[] {
  const apart: Patch[] = [];
  for (const [left, top, right, bottom] of patches) {
    const near = apart.find(
      (other) => other[0] < right && left < other[2] && other[1] < bottom && top < other[3],
    );
    if (!near) apart.push([left, top, right, bottom]);
    else
      near.splice(
        0,
        4,
        Math.min(near[0], left),
        Math.min(near[1], top),
        Math.max(near[2], right),
        Math.max(near[3], bottom),
      );
  }
  return apart;
}

export interface Scene {
  ground: HTMLCanvasElement;
  /** The cells of the ground that have changed since the last frame. */
  changed: Point[];
  pieces: Piece[];
  shake?: Point;
}

export function makePainter(size: number): (frame: Frame, scene: Scene) => void {
  let last: (Scene & { looks: string }) | undefined;
  return (frame, scene) => {
    const { context } = frame;
    const { ground, changed, pieces, shake } = scene;
    const looks = pieces.map(({ look, extent }) => `${look} ${extent?.[0].x} ${extent?.[0].y}`).join();
    // A still follows a resize or a pause, either of which may have blanked the canvas.
    const before = frame.elapsed > 0 && !shake && !last?.shake && last?.ground === ground ? last : undefined;
    last = { ...scene, looks };
    if (before?.looks === looks && changed.length === 0) return;
    if (!before) context.clearRect(0, 0, frame.width, frame.height);
    const stale: Piece['extent'][] = before
      ? [...before.pieces.map(({ extent }) => extent), ...changed.map((point): Piece['extent'] => [point, 0])]
      : [undefined];
    const pixels = ground.width / size;
    function draw(): void {
      for (const [left, top, right, bottom] of joined(stale.map((extent) => patchOf(size, extent)))) {
        const inCellsOf = (side: number) =>
          [left * side, top * side, (right - left) * side, (bottom - top) * side] as const;
        context.drawImage(ground, ...inCellsOf(pixels), ...inCellsOf(UNIT));
      }
      context.imageSmoothingEnabled = true;
      for (const piece of pieces) piece.draw(context);
    }
    onBoard(frame, size, draw, shake);
  };
}
