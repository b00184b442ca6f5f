import { directionOf, isShortcut, keyPosition } from '../../../platform/keyboard';
import type { Action, Steering } from '../rules/level';

type Steer = (action: Steering) => void;

export function sideOf(event: KeyboardEvent): number {
  const direction = isShortcut(event) ? undefined : directionOf(event);
  return Number(direction === 'right') - Number(direction === 'left');
}

/** The key pressed last steers; letting it go hands back to one still held. */
export function steerByKeys(act: Steer, signal: AbortSignal): void {
  const held = new Map<string, number>();
  const steer = (): void => act({ type: 'steer', way: [...held.values()].at(-1) ?? 0 });
  function press(event: KeyboardEvent): void {
    if (sideOf(event) === 0) return;
    event.preventDefault();
    if (held.has(keyPosition(event))) return;
    held.set(keyPosition(event), sideOf(event));
    steer();
  }
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => held.delete(keyPosition(event)) && steer(), { signal });
  // A key that was down at a pause may have come up unheard.
  steer();
}

/** A press, anywhere on the stage, calls the bucket; a drag leads it. */
export function steerByPointer(
  act: Steer,
  stage: HTMLElement,
  laneAt: (x: number) => number,
  signal: AbortSignal,
): void {
  const { left } = stage.getBoundingClientRect();
  function aim(event: PointerEvent): void {
    if (event.buttons === 0) return;
    if (event.type === 'pointerdown') stage.setPointerCapture(event.pointerId);
    act({ type: 'aim', lane: laneAt(event.clientX - left) });
  }
  stage.addEventListener('pointerdown', aim, { signal });
  stage.addEventListener('pointermove', aim, { signal });
}

/** Left and right answer as the two buttons lie. */
export function chooseByKeys(act: (action: Action) => void, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    if (sideOf(event) === 0) return;
    event.preventDefault();
    if (!event.repeat) act({ type: 'choose', catches: sideOf(event) < 0 });
  }
  addEventListener('keydown', press, { signal });
}

/** A press has a tick to itself, so even the quickest tap moves the bucket. */
export function upToFirstPress(waiting: readonly { type: string; way?: number }[]): number {
  return waiting.findIndex(({ type, way }) => type === 'choose' || way) + 1 || waiting.length;
}
