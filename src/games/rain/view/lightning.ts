import { drawSprite, paintSprite, type Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { Layout } from '../rules/geometry';
import { WHITE } from './brush';

export interface Strike {
  /** Where it leaves the clouds, as a share of the field's width. */
  share: number;
  /** In the field's time. */
  at: number;
  /** 1 for a celebration; less for a far-off bolt, which does not light the sky. */
  power: number;
  /** Painted as it strikes: stroking it anew would double a frame's drawing. */
  bolt?: Bolt;
}

interface Bolt {
  sprite: Sprite;
  left: number;
}

const STRIKE_SECONDS = 0.85;
const CALM_STRIKE_SECONDS = 2.4;

function paintBolt({ street, width, scale }: Layout, { share, power }: Strike, density: number): Bolt {
  const [trunk, forks] = [new Path2D(), new Path2D()];
  const stride = street / 17;
  let [left, right, bottom] = [width * share, width * share, 0];
  function grow(path: Path2D, startX: number, startY: number, drift: number, steps: number): void {
    let [x, y] = [startX, startY];
    const joints: [number, number, number][] = [];
    path.moveTo(x, y);
    for (let step = 1; step <= steps; step++) {
      x += (drift + (Math.random() - 0.5) * 1.7) * stride;
      y += (0.5 + Math.random() * 0.8) * stride;
      path.lineTo(x, y);
      if (step % 3 === 0 && steps > 3) joints.push([x, y, step]);
      [left, right, bottom] = [Math.min(left, x), Math.max(right, x), Math.max(bottom, y)];
    }
    for (const [jointX, jointY, step] of joints) {
      grow(forks, jointX, jointY, step % 2 ? 0.7 : -0.7, Math.floor((steps - step) / 2) + 1);
    }
  }
  grow(trunk, width * share, 0, (0.5 - share) * 0.4, Math.round(9 + 8 * power));
  const glow = 11 * scale;
  left = Math.round((left - glow) * density) / density;
  const sprite = paintSprite(right + glow - left, bottom + glow, density, (context) => {
    context.translate(-left, 0);
    context.strokeStyle = WHITE;
    for (const [thickness, alpha] of [
      [glow, 0.16],
      [glow * 0.3, 1],
    ] as const) {
      context.globalAlpha = alpha * power;
      context.lineWidth = thickness * power;
      context.stroke(trunk);
      context.lineWidth *= 0.4;
      context.stroke(forks);
    }
  });
  return { sprite, left };
}

/** Each strike brightens once and fades, so strikes set 0.7 s apart stay well under three flashes a second. */
export function drawStrike({ context, time, calm, density }: Frame, strike: Strike, layout: Layout): void {
  const age = (time - strike.at) / (calm ? CALM_STRIKE_SECONDS : STRIKE_SECONDS);
  if (age < 0 || age >= 1) return;
  if (!calm && strike.power === 1 && age < 0.5) {
    context.fillStyle = `rgba(205,220,255,${(0.5 - age) * 0.9})`;
    context.fillRect(0, 0, layout.width, layout.height);
  }
  const { sprite, left } = (strike.bolt ??= paintBolt(layout, strike, density));
  context.globalAlpha = calm ? Math.sin(age * Math.PI) : 1 - age;
  drawSprite(context, sprite, left, 0);
  context.globalAlpha = 1;
}
