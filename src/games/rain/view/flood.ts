import type { Frame } from '../../../ui/field';
import { FOAM } from './brush';
import { drawAfloat, drawDepths } from './flotsam';

export const FLOOD_SECONDS = 7;

const RISE_SECONDS = 6;
export const DEEP_WATER = '#3a62c0b8';
/** In device pixels. The deep water rises in steps, as each move restyles the page. */
const DEEP_STEP = 24;
const WAVES = [
  { colour: '#dbe6fb', below: 0, speed: 1.3, length: 1.25 },
  { colour: '#8fabe6', below: 20, speed: -1.7, length: 1 },
  { colour: DEEP_WATER, below: 50, speed: 2.1, length: 0.8 },
];

/** Water that rises over the whole screen. When calm, it is one still picture of high water. */
export function drawFlood(frame: Frame, deepWater: HTMLElement | null): void {
  const { context, width, height, calm } = frame;
  const scale = Math.max(0.9, Math.min(width / 460, height / 460));
  const time = calm ? RISE_SECONDS * 0.75 : frame.time;
  const risen = 1 - (1 - Math.min(1, time / RISE_SECONDS)) ** 1.4;
  const surface = height * (1 - risen);
  const steps = Math.ceil(width / (16 * scale));
  const waves = WAVES.map(({ below, speed, length }) => (x: number): number => {
    const along = x / (62 * scale * length) + time * speed;
    return surface + (below + Math.sin(along) * 10 + Math.sin(along * 0.43 + time) * 6) * scale;
  });
  // Below the waves the water is a plain element: filling it here would double a frame's cost.
  const deep = Math.ceil(((surface + 70 * scale) * frame.density) / DEEP_STEP) * (DEEP_STEP / frame.density);
  const transform = `translateY(${deep}px)`;
  if (deepWater && deepWater.style.transform !== transform) deepWater.style.transform = transform;
  context.clearRect(0, 0, width, height);
  waves.forEach((heightAt, index) => {
    const nearer = waves[index + 1];
    if (!nearer) drawAfloat(frame, time, scale, heightAt);
    context.beginPath();
    for (let step = 0; step <= steps; step++)
      context.lineTo((width * step) / steps, heightAt((width * step) / steps));
    // A far wave ends at the next, so that the drowned city shows through the nearest.
    if (nearer) {
      for (let step = steps; step >= 0; step--)
        context.lineTo((width * step) / steps, nearer((width * step) / steps) + 1);
    } else {
      context.lineTo(width, deep);
      context.lineTo(0, deep);
    }
    context.fillStyle = WAVES[index]?.colour ?? FOAM;
    context.fill();
  });
  drawDepths(frame, time, surface, scale);
}
