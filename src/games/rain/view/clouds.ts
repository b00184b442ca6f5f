import { fadeDown, FULL_TURN, NIGHT, scatter } from './brush';

const BANKS = [
  { reach: 0.62, shade: '#111f4a', lining: '#33487f' },
  { reach: 0.38, shade: '#141f44', lining: '#5a6a96' },
  { reach: 0.1, shade: NIGHT, lining: '#2b385f' },
];

/** Three banks, far to near, that hang lower as the storm grows. */
export function paintClouds(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  storm: number,
): void {
  BANKS.forEach(({ reach, shade, lining }, bank) => {
    const line = height * reach * (0.6 + 0.4 * storm);
    context.beginPath();
    for (let x = 0, puff = bank * 50; x < width + height; puff++) {
      const radius = height * (0.11 + 0.13 * scatter(puff));
      const y = line + Math.sin((x / height) * 1.5 + bank * 2) * height * 0.1;
      context.rect(x - radius, 0, radius * 2, Math.max(0, y));
      context.moveTo(x + radius * 1.35, y);
      context.ellipse(x, y, radius * 1.35, radius, 0, 0, FULL_TURN);
      x += radius * 1.6;
    }
    context.fillStyle = fadeDown(context, line - height * 0.1, line + height * 0.32, shade, lining);
    context.fill();
  });
  context.fillStyle = fadeDown(context, 0, height * 0.2, NIGHT, `${NIGHT}00`);
  context.fillRect(0, 0, width, height * 0.2);
}
