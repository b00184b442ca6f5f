import type { Frame } from '../../../ui/field';
import type { Layout } from '../rules/geometry';
import { WHITE } from './brush';

export interface Strike {
  trunk: Path2D;
  forks: Path2D;
  /** In the field's time. */
  at: number;
  /** 1 for a celebration; less for a far-off bolt, which does not light the sky. */
  power: number;
}

const STRIKE_SECONDS = 0.85;
const CALM_STRIKE_SECONDS = 2.4;

export function makeStrike(layout: Layout, share: number, at: number, power: number): Strike {
  const [trunk, forks] = [new Path2D(), new Path2D()];
  const stride = layout.street / 17;
  function grow(path: Path2D, startX: number, startY: number, drift: number, steps: number): void {
    let [x, y] = [startX, startY];
    const joints: [number, number, number][] = [];
    path.moveTo(x, y);
    for (let step = 1; step <= steps; step++) {
      x += (drift + (Math.random() - 0.5) * 1.7) * stride;
      y += (0.5 + Math.random() * 0.8) * stride;
      path.lineTo(x, y);
      if (step % 3 === 0 && steps > 3) joints.push([x, y, step]);
    }
    for (const [jointX, jointY, step] of joints) {
      grow(forks, jointX, jointY, step % 2 ? 0.7 : -0.7, Math.floor((steps - step) / 2) + 1);
    }
  }
  grow(trunk, layout.width * share, 0, (0.5 - share) * 0.4, Math.round(9 + 8 * power));
  return { trunk, forks, at, power };
}

/** Each strike brightens once and fades, so strikes set 0.7 s apart stay well under three flashes a second. */
export function drawStrike(
  { context, time, calm, width, height }: Frame,
  strike: Strike,
  scale: number,
): void {
  const age = (time - strike.at) / (calm ? CALM_STRIKE_SECONDS : STRIKE_SECONDS);
  if (age < 0 || age >= 1) return;
  const light = calm ? Math.sin(age * Math.PI) : 1 - age;
  if (!calm && strike.power === 1 && age < 0.5) {
    // The flash lies under all else, so there is nothing to blend it with.
    context.globalCompositeOperation = 'copy';
    context.fillStyle = `rgba(205,220,255,${(0.5 - age) * 0.9})`;
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = 'source-over';
  }
  context.save();
  context.strokeStyle = WHITE;
  context.lineJoin = 'bevel';
  // Only the trunk has a glow, and only while it is bright: wide lines are most of a strike's cost.
  if (light > 0.5) {
    context.globalAlpha = 0.4 * (light - 0.5) * strike.power;
    context.lineWidth = 11 * scale * strike.power;
    context.stroke(strike.trunk);
  }
  context.globalAlpha = light * strike.power;
  context.lineWidth = 3.2 * scale * strike.power;
  context.stroke(strike.trunk);
  // A line of one pixel is far quicker to draw than one of two.
  context.lineWidth = 1;
  context.stroke(strike.forks);
  context.restore();
}
