import type { Frame } from '../../../ui/field';
import type { Layout } from '../rules/geometry';
import { FULL_TURN, scatter } from './brush';

const SCATTER = Array.from({ length: 256 }, (_, index) => scatter(index));
const SHEETS = [
  { share: 0.68, speed: 0.75, length: 11, color: '#9db2e055' },
  { share: 0.32, speed: 1.25, length: 22, color: '#c9d7f588' },
];

/** The fine rain behind the drops, and its rings in the street. `clock` stands still while the rain holds. */
export function drawRainfall(frame: Frame, layout: Layout, clock: number, storm: number): void {
  const { context, calm, detail } = frame;
  const { width, height, street, scale } = layout;
  const streaks = (50 + 70 * storm) * Math.min(1, width / 700 + 0.2) * detail * (calm ? 0.3 : 1);
  const slant = 0.08 + 0.24 * storm;
  const time = clock * (calm ? 0.15 : 1 + storm * 0.4);
  let index = 0;
  context.lineWidth = 1;
  for (const { share, speed, length, color } of SHEETS) {
    context.beginPath();
    for (let drawn = 0; drawn < streaks * share; drawn++, index += 2) {
      const fallen = time * speed + (SCATTER[index] ?? 0);
      const y = (fallen % 1) * street;
      const x =
        (((SCATTER[index + 1] ?? 0) + Math.floor(fallen) * 0.37) % 1) * (width + street * slant) - y * slant;
      context.moveTo(x, y);
      context.lineTo(x + length * scale * slant, y - length * scale);
    }
    context.strokeStyle = color;
    context.stroke();
  }
  if (calm) return;
  context.beginPath();
  for (let ring = 0; ring < 7 * detail; ring++) {
    const age = time * 1.4 + ring / 7;
    const radius = (age % 1) * 13 * scale;
    const place = ring + Math.floor(age) * 7;
    const x = scatter(place) * width;
    const y = street + (height - street) * (scatter(place + 0.5) * 0.8 - 0.05);
    context.moveTo(x + radius, y);
    context.ellipse(x, y, radius, radius * 0.22, 0, 0, FULL_TURN);
  }
  context.strokeStyle = '#9db2e066';
  context.stroke();
}
