import type { Context } from '../../../platform/paint';
import { fadeDown, FULL_TURN, NIGHT, scatter } from './brush';

export interface CloudBank {
  /** How far down it hangs, from 0 to 1. */
  reach: number;
  shade: string;
  lining: string;
}

/** Banks, far to near, that hang lower as the storm grows. */
export function paintClouds(
  context: Context,
  width: number,
  height: number,
  storm: number,
  banks: readonly CloudBank[],
): void {
  banks.forEach(({ reach, shade, lining }, bank) => {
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
