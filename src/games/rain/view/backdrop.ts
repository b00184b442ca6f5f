import type { Layout } from '../rules/geometry';
import { fadeDown, fillOval, NIGHT, scatter } from './brush';
import type { CloudBank } from './clouds';
import { type Figure, paintFigure } from './figure';
import type { Landmark } from './landmarks';

/** All that lies behind the drops. It is painted once, so it can be as rich as it likes. */
export interface Sky {
  paint(context: CanvasRenderingContext2D, layout: Layout, storm: number, district?: Landmark): void;
  clouds: readonly CloudBank[];
}

const NAVY_WALLS = ['#203670', '#132452', '#0a1535'];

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

function paintSkyline(
  context: CanvasRenderingContext2D,
  layout: Layout,
  row: number,
  wall: string,
  seed: number,
): void {
  const { width, street, scale } = layout;
  const pane = (1.6 + row) * scale;
  for (let x = -10, index = row * 100 + seed; x < width; index++) {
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

/** Each district has a skyline of its own, in its own color. */
function paintCity(
  context: CanvasRenderingContext2D,
  layout: Layout,
  storm: number,
  district?: Landmark,
): void {
  const { width, height, street, scale } = layout;
  context.fillStyle = fadeDown(context, 0, street, '#0c1840', '#1a2f66', '#3a5494');
  context.fillRect(0, 0, width, height);
  paintMoon(context, layout, storm);
  context.fillStyle = `rgba(5,10,28,${storm * 0.4})`;
  context.fillRect(0, 0, width, height);
  const walls = district ? [24, 16, 9].map((light) => `hsl(${district.hue},38%,${light}%)`) : NAVY_WALLS;
  walls.forEach((wall, row) => paintSkyline(context, layout, row, wall, district?.hue ?? 0));
  context.fillStyle = '#4a5c8c';
  if (!district) paintTemple(context, width * 0.17, street - 8 * scale, Math.min(96 * scale, street * 0.3));
  paintStreet(context, layout);
}

/** A district's landmark stands in the street under any sky, in a light of its own color. */
export function paintLandmark(context: CanvasRenderingContext2D, layout: Layout, landmark: Landmark): void {
  const { hue, walls, trim, lamps } = landmark;
  const { width, street, scale } = layout;
  const size = Math.min(width * 0.62, street * 0.66) / 120;
  const [x, kerb] = [width * 0.66, street - 8 * scale];
  const tint = (light: number, alpha = 1): string => `hsla(${hue},70%,${light}%,${alpha})`;
  const glow = context.createRadialGradient(x, kerb, 0, x, kerb, Math.max(width * 0.6, size * 170));
  glow.addColorStop(0, tint(55, 0.5));
  glow.addColorStop(1, tint(55, 0));
  context.fillStyle = glow;
  context.fillRect(0, 0, width, kerb);
  const figure: Figure = [
    [tint(38), walls, 2],
    [tint(17), walls],
    ['#d9b45f', lamps],
    [tint(64), trim, 1.3],
  ];
  paintFigure(context, figure, x - 60 * size, kerb - 100 * size, size);
}

export const NIGHT_CITY: Sky = {
  paint: paintCity,
  clouds: [
    { reach: 0.62, shade: '#111f4a', lining: '#33487f' },
    { reach: 0.38, shade: '#141f44', lining: '#5a6a96' },
    { reach: 0.1, shade: NIGHT, lining: '#2b385f' },
  ],
};
