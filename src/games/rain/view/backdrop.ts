import { fadeDown, fillOval, NIGHT, scatter } from './brush';
import { type Figure, oval, paintFigure } from './figure';
import type { Landmark } from './landmarks';
import type { Landscape, Sky } from './landscape';

const NAVY_WALLS = ['#203670', '#132452', '#0a1535'];

const MOON: Figure = [
  ['#a9b7d8', oval(0, 0, 26)],
  ['#8e9ec6', oval(-9, 2.6, 6.2) + oval(8, 12, 4.2) + oval(8, -8, 3.1)],
];

/** A temple's front, for where the words come from. */
export function temple(color: string): Figure {
  const columns = [0, 1, 2, 3, 4, 5].map((column) => `M${column * 17.6 - 48}-50h8v42h-8z`).join('');
  return [[color, `M-56-56L0-80l56 24zM-52-54.5h104v5H-52z${columns}M-55-9h110v4H-55zM-62-4.5H62V0H-62z`]];
}

function paintSkyline({ context, layout }: Landscape, row: number, wall: string, seed: number): void {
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

function paintPuddles({ context, layout }: Landscape): void {
  const { width, height, street, scale } = layout;
  context.fillStyle = '#9db2e01c';
  for (let puddle = 0; puddle < 22; puddle++) {
    const y = street + (height - street) * scatter(puddle + 0.5) ** 2;
    fillOval(context, width * scatter(puddle), y, (14 + 34 * scatter(puddle + 0.2)) * scale, 1.6 * scale);
  }
}

/** Each district has a skyline of its own, in its own color. */
function paintCity(land: Landscape, storm: number, district?: Landmark): void {
  const { street, scale } = land.layout;
  const moonlight = Math.max(0, 0.8 - storm * 1.3);
  land.wash('#0c1840', '#1a2f66', '#3a5494');
  land.glow(0.84, 0.24, 156, '#b9c8ee', moonlight * 0.42);
  land.context.globalAlpha = moonlight;
  land.place(MOON, 0.84, 0.24);
  land.context.globalAlpha = storm * 0.4;
  land.wash(NIGHT, NIGHT);
  land.context.globalAlpha = 1;
  const walls = district ? [24, 16, 9].map((light) => `hsl(${district.hue},38%,${light}%)`) : NAVY_WALLS;
  walls.forEach((wall, row) => paintSkyline(land, row, wall, district?.hue ?? 0));
  if (!district)
    land.place(temple('#4a5c8c'), 0.17, 1 - (8 * scale) / street, Math.min(0.96, (street * 0.003) / scale));
  land.ground('#56668f', '#1b2b58', NIGHT);
  paintPuddles(land);
}

/** A district's landmark stands in the street under any sky, in a light of its own color. */
export function paintLandmark({ context, layout }: Landscape, landmark: Landmark): void {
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
