import { clamp } from '../core/numbers';
import { TICKS_PER_SECOND } from '../core/rules';

export interface FrameHandlers {
  tick(): void;
  /** `between` is how far into the next tick this frame falls; `elapsed` is the seconds since the last frame. */
  draw(between: number, elapsed: number): void;
  /** While true, a frame takes its tick early rather than leave a press unanswered. */
  hasInput(): boolean;
}

/** A longer gap is a stall or a sleeping device, and is not played. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Steps at a fixed rate on any display. Returns the function that stops it. */
export function startFrameLoop(handlers: FrameHandlers): () => void {
  let last: number | undefined;
  let ticksOwed = 0;
  let stopped = false;
  let request = requestAnimationFrame(function frame(now) {
    const elapsed = Math.max(0, Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS));
    last = now;
    ticksOwed += elapsed * TICKS_PER_SECOND;
    while (!stopped && (ticksOwed > 0.999 || (ticksOwed > -0.001 && handlers.hasInput()))) {
      ticksOwed -= 1;
      handlers.tick();
    }
    handlers.draw(Math.max(0, ticksOwed), elapsed);
    if (!stopped) request = requestAnimationFrame(frame);
  });
  return () => {
    stopped = true;
    cancelAnimationFrame(request);
  };
}

const SLOW_FRAME_SECONDS = 1 / 45;
const LEAST_DETAIL = 0.2;

/** The share of decoration to draw: it sinks within a few seconds of slow frames, and climbs back slowly. */
export function nextDetail(detail: number, frameSeconds: number): number {
  const change = frameSeconds > SLOW_FRAME_SECONDS ? -0.3 : 0.04;
  return clamp(detail + change * Math.min(frameSeconds, 0.1), LEAST_DETAIL, 1);
}
