import { directionOf, isShortcut, keyPosition } from '../../../platform/keyboard';
import type { Action } from '../rules/level';

export interface ActionQueue {
  push(action: Action): void;
  /** The actions for one tick. */
  take(): Action[];
  isEmpty(): boolean;
}

export function actionQueue(): ActionQueue {
  const waiting: Action[] = [];
  const isPress = (action: Action): boolean =>
    action.type === 'choose' || (action.type === 'steer' && action.way !== 0);
  return {
    push: (action) => waiting.push(action),
    // A press has a tick to itself, so even the quickest tap moves the bucket.
    take: () => waiting.splice(0, waiting.findIndex(isPress) + 1 || waiting.length),
    isEmpty: () => waiting.length === 0,
  };
}

function wayOf(event: KeyboardEvent): number {
  const direction = isShortcut(event) ? undefined : directionOf(event);
  return Number(direction === 'right') - Number(direction === 'left');
}

/** The key pressed last steers; letting it go hands back to one still held. */
export function steerByKeys(queue: ActionQueue, signal: AbortSignal): void {
  const held = new Map<string, number>();
  const steer = (): void => queue.push({ type: 'steer', way: [...held.values()].at(-1) ?? 0 });
  function press(event: KeyboardEvent): void {
    if (wayOf(event) === 0) return;
    event.preventDefault();
    if (held.has(keyPosition(event))) return;
    held.set(keyPosition(event), wayOf(event));
    steer();
  }
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => held.delete(keyPosition(event)) && steer(), { signal });
  // A key that was down at a pause may have come up unheard.
  steer();
}

/** A press, anywhere on the stage, calls the bucket; a drag leads it. */
export function steerByPointer(
  queue: ActionQueue,
  stage: HTMLElement,
  laneAt: (x: number) => number,
  signal: AbortSignal,
): void {
  const { left } = stage.getBoundingClientRect();
  function aim(event: PointerEvent): void {
    if (event.buttons === 0) return;
    if (event.type === 'pointerdown') stage.setPointerCapture(event.pointerId);
    queue.push({ type: 'aim', lane: laneAt(event.clientX - left) });
  }
  stage.addEventListener('pointerdown', aim, { signal });
  stage.addEventListener('pointermove', aim, { signal });
}

/** In Untimed, left and right answer as the two buttons lie. */
export function chooseByKeys(queue: ActionQueue, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    if (wayOf(event) === 0) return;
    event.preventDefault();
    if (!event.repeat) queue.push({ type: 'choose', catches: wayOf(event) < 0 });
  }
  addEventListener('keydown', press, { signal });
}
