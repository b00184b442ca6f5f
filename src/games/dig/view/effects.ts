import { lerp } from '../../../core/numbers';
import type { Context, Point } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import { RING } from './figures';
import { ink, within } from './pen';
import { COLORS, SHAPES, UNIT } from './shapes';

/** Something that plays once. `share` runs from 0 to 1 over its seconds. */
export interface Effect {
  seconds: number;
  age: number;
  /** How far from this cell it draws by now, in board units. Without it, anywhere. */
  extent?(share: number): [point: Point, reach: number];
  draw(context: Context, share: number, frame: Frame): void;
}

const GRAVITY = 260;

/** Crumbs thrown out of a cell. */
export function burst(
  { x, y }: Point,
  colors: string[],
  count: number,
  speed: number,
  seconds: number,
): Effect {
  // They start clear of the middle, where the new number is.
  const flownBy = (time: number): number => time + 8 / speed;
  const fallBy = (time: number): number => (GRAVITY * time * time) / 2;
  const crumbs = Array.from({ length: count }, (_, index) => {
    const angle = Math.random() * Math.PI * 2;
    const push = speed * (0.3 + Math.random());
    return {
      across: Math.cos(angle) * push,
      down: Math.sin(angle) * push - speed / 2,
      side: 1.5 + Math.random() * 3,
      color: colors[index % colors.length] ?? '',
    };
  });
  return {
    seconds,
    age: 0,
    extent(share) {
      const time = share * seconds;
      return [{ x, y: y - (speed * flownBy(time)) / 2 + fallBy(time) }, speed * 1.3 * flownBy(time)];
    },
    draw(context, share, { detail }) {
      const [flown, fall] = [flownBy(share * seconds), fallBy(share * seconds)];
      for (const { across, down, side, color } of crumbs.slice(0, Math.ceil(count * detail))) {
        const left = side * (1 - share * share);
        context.fillStyle = color;
        context.fillRect(x + UNIT / 2 + across * flown, y + UNIT / 2 + down * flown + fall, left, left);
      }
    },
  };
}

/** A ring that grows, or shrinks, between two widths given in cells. */
export function ripple(point: Point, color: string, from: number, to: number, seconds: number): Effect {
  const scaleAt = (share: number): number => lerp(from, to, Math.sqrt(share));
  return {
    seconds,
    age: 0,
    extent: (share) => [point, ((scaleAt(share) - 1) * UNIT) / 2],
    draw(context, share) {
      const scale = scaleAt(share);
      context.globalAlpha = 1 - share;
      within(context, point, () => ink(context, RING, color, 1.5 / scale), scale);
    },
  };
}

/** A whirl at the teleporter, and a train of rings that carries the digger home. */
export function warp(from: Point): Effect {
  return {
    seconds: 0.7,
    age: 0,
    draw(context, share) {
      context.globalAlpha = 1 - share * share;
      const whirl = (): void => ink(context, SHAPES.teleporter, COLORS.purple, 0.6);
      within(context, from, whirl, 3.5 * (1 - share) + 0.5, share * 12);
      for (let ring = 0; ring < 7; ring++) {
        const left = Math.max(0, 1 - share * (1.3 + ring * ring * 0.15));
        const point = { x: from.x * left, y: from.y * left };
        within(context, point, () => ink(context, RING, COLORS.purple, 1), 0.4 + ring * 0.12);
      }
    },
  };
}

/** The picture slips sideways in bands, like a knocked monitor. */
export function tear(image: HTMLCanvasElement, side: number): Effect {
  const bands = Array.from({ length: 5 }, () => ({
    top: Math.random() * 0.95,
    slip: Math.random() * 24 - 12,
  }));
  return {
    seconds: 0.3,
    age: 0,
    draw(context, share) {
      const { width } = image;
      for (const { top, slip } of bands) {
        context.drawImage(
          image,
          0,
          top * width,
          width,
          width / 30,
          slip * (1 - share),
          top * side,
          side,
          side / 30,
        );
      }
      context.globalAlpha = 0.6 * (1 - share);
      context.strokeStyle = COLORS.red;
      context.lineWidth = 6;
      context.strokeRect(0, 0, side, side);
    },
  };
}
