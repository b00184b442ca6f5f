import { clamp } from '../core/numbers';

const SLOW_FRAME_SECONDS = 1 / 45;
const LEAST_DETAIL = 0.2;

/** The share of decoration to draw: it sinks within a few seconds of slow frames, and climbs back slowly. */
export function nextDetail(detail: number, frameSeconds: number): number {
  const change = frameSeconds > SLOW_FRAME_SECONDS ? -0.3 : 0.04;
  return clamp(detail + change * Math.min(frameSeconds, 0.1), LEAST_DETAIL, 1);
}
