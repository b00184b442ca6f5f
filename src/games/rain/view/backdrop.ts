import type { Layout } from '../rules/geometry';
import { fadeDown, fillOval, NIGHT, scatter } from './brush';
import type { CloudBank } from './clouds';

/** All that lies behind the drops. It is painted once, so it can be as rich as it likes. */
export interface Sky {
  paint(context: CanvasRenderingContext2D, layout: Layout, storm: number): void;
  clouds: readonly CloudBank[];
}

function paintMoon(context: CanvasRenderingContext2D, { width, street, scale }: Layout, storm: number): void {
  const [x, y, radius] = [width * 0.84, street * 0.24, 26 * scale];
  context.globalAlpha = Math.max(0, 0.8 - storm * 1.3);
  const halo = context.createRadialGradient(x, y, radius, x, y, radius * 6);
  halo.addColorStop(0, '#b9c8ee55');
  halo.addColorStop(1, '#b9c8ee00');
  context.fillStyle = halo;
  fillOval(context, x, y, radius * 6);
  context.fillStyle = '#a9b7d8';
  fillOval(context, x, y, radius);
  context.fillStyle = '#8e9ec6';
  for (const [across, down, size] of [
    [-0.35, 0.1, 0.24],
    [0.3, 0.45, 0.16],
    [0.3, -0.3, 0.12],
  ] as const) {
    fillOval(context, x + across * radius, y + down * radius, size * radius);
  }
  context.globalAlpha = 1;
}

/** A temple's front among the towers, for where the words come from. */
export function paintTemple(
  context: CanvasRenderingContext2D,
  x: number,
  ground: number,
  size: number,
): void {
  context.beginPath();
  context.moveTo(x - size * 0.56, ground - size * 0.56);
  context.lineTo(x, ground - size * 0.8);
  context.lineTo(x + size * 0.56, ground - size * 0.56);
  context.rect(x - size * 0.52, ground - size * 0.545, size * 1.04, size * 0.05);
  for (let column = 0; column < 6; column++) {
    context.rect(x + size * (column * 0.176 - 0.48), ground - size * 0.5, size * 0.08, size * 0.42);
  }
  context.rect(x - size * 0.55, ground - size * 0.09, size * 1.1, size * 0.04);
  context.rect(x - size * 0.62, ground - size * 0.045, size * 1.24, size * 0.045);
  context.fill();
}

function paintSkyline(context: CanvasRenderingContext2D, layout: Layout, row: number, wall: string): void {
  const { width, street, scale } = layout;
  const pane = (1.6 + row) * scale;
  for (let x = -10, index = row * 100; x < width; index++) {
    const across = (24 + row * 10 + 26 * scatter(index)) * scale;
    const tall = street * (0.4 - row * 0.105) * (0.45 + 0.55 * scatter(index + 0.3));
    const top = street - tall;
    context.fillStyle = wall;
    context.fillRect(x, top, across + 1, tall);
    const roof = scatter(index + 0.6);
    if (roof < 0.25) fillOval(context, x + across / 2, top, across * 0.36);
    else if (roof < 0.6) context.fillRect(x + across * 0.2, top - 7 * scale, across * 0.6, 8 * scale);
    if (roof < 0.4) context.fillRect(x + across / 2 - scale, top - 26 * scale, 2 * scale, 26 * scale);
    for (let y = top + pane * 2; row > 0 && y < street - pane * 3; y += pane * 3) {
      for (let left = x + pane * 1.5; left < x + across - pane * 2; left += pane * 2.4) {
        context.fillStyle = scatter(left * 3 + y * 7) < 0.22 ? `#dbe6fb${row * 4}0` : '#dbe6fb0c';
        context.fillRect(left, y, pane, pane * 1.4);
      }
    }
    x += across + row * 9 * scale * scatter(index + 0.9);
  }
  context.fillStyle = fadeDown(context, street * 0.7, street, '#5f84d600', '#5f84d626');
  context.fillRect(0, street * 0.7, width, street * 0.3);
}

function paintStreet(context: CanvasRenderingContext2D, { width, height, street, scale }: Layout): void {
  const kerb = street - 8 * scale;
  context.fillStyle = fadeDown(context, kerb, height, '#1b2b58', NIGHT);
  context.fillRect(0, kerb, width, height - kerb);
  context.fillStyle = '#56668f';
  context.fillRect(0, kerb, width, 1.5 * scale);
  context.fillStyle = '#9db2e01c';
  for (let puddle = 0; puddle < 22; puddle++) {
    const y = street + (height - street) * scatter(puddle + 0.5) ** 2;
    fillOval(context, width * scatter(puddle), y, (14 + 34 * scatter(puddle + 0.2)) * scale, 1.6 * scale);
  }
}

function paintCity(context: CanvasRenderingContext2D, layout: Layout, storm: number): void {
  const { width, height, street, scale } = layout;
  context.fillStyle = fadeDown(context, 0, street, '#0c1840', '#1a2f66', '#3a5494');
  context.fillRect(0, 0, width, height);
  paintMoon(context, layout, storm);
  context.fillStyle = `rgba(5,10,28,${storm * 0.4})`;
  context.fillRect(0, 0, width, height);
  paintSkyline(context, layout, 0, '#203670');
  paintSkyline(context, layout, 1, '#132452');
  paintSkyline(context, layout, 2, '#0a1535');
  context.fillStyle = '#4a5c8c';
  paintTemple(context, width * 0.17, street - 8 * scale, Math.min(96 * scale, street * 0.3));
  paintStreet(context, layout);
}

export const NIGHT_CITY: Sky = {
  paint: paintCity,
  clouds: [
    { reach: 0.62, shade: '#111f4a', lining: '#33487f' },
    { reach: 0.38, shade: '#141f44', lining: '#5a6a96' },
    { reach: 0.1, shade: NIGHT, lining: '#2b385f' },
  ],
};
