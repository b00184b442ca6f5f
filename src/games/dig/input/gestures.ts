import { ECHO_MS } from '../../../ui/use-press';
import type { Direction } from '../rules/grid';

const SWIPE_PIXELS = 22;
const HOLD_MS = 450;

export interface GestureHandlers {
  onSwipe(direction: Direction): void;
  onTap(cell: number): void;
  /** A long press or a right click. */
  onHold(cell: number): void;
}

function cellOf({ target }: Event): number | undefined {
  const cell = (target as HTMLElement).dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** Each finger makes one gesture. */
export function watchGestures(
  stage: HTMLElement,
  { onSwipe, onTap, onHold }: GestureHandlers,
  signal: AbortSignal,
): void {
  const presses = new Map<number, { x: number; y: number; cell?: number; timer?: number }>();
  let lastRelease = -Infinity;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => stage.addEventListener(type, listener, { signal });

  function finish(pointer: number, action?: (cell: number) => void): void {
    const press = presses.get(pointer);
    clearTimeout(press?.timer);
    presses.delete(pointer);
    if (press?.cell !== undefined) action?.(press.cell);
  }

  listen('pointerdown', (event) => {
    const { pointerId, clientX: x, clientY: y, button } = event;
    const cell = cellOf(event);
    // On a Mac, Control and a click is a right click.
    const isRightClick = button === 2 || event.ctrlKey;
    if (isRightClick && cell !== undefined) onHold(cell);
    if (isRightClick || button !== 0) return;
    // A slow click is still a click: a mouse has its right button for flags.
    const canHold = cell !== undefined && event.pointerType !== 'mouse';
    const timer = canHold ? window.setTimeout(() => finish(pointerId, onHold), HOLD_MS) : undefined;
    presses.set(pointerId, { x, y, cell, timer });
    stage.setPointerCapture(pointerId);
  });
  listen('pointermove', ({ pointerId, clientX, clientY }) => {
    const press = presses.get(pointerId);
    if (!press) return;
    const [across, down] = [clientX - press.x, clientY - press.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    finish(pointerId);
    if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
    else onSwipe(down > 0 ? 'down' : 'up');
  });
  listen('pointerup', ({ pointerId, timeStamp }) => {
    lastRelease = timeStamp;
    finish(pointerId, onTap);
  });
  listen('pointercancel', ({ pointerId }) => finish(pointerId));
  listen('contextmenu', (event) => event.preventDefault());
  listen('click', (event) => {
    const cell = cellOf(event);
    if (cell !== undefined && event.timeStamp - lastRelease > ECHO_MS) onTap(cell);
  });
  signal.addEventListener('abort', () => {
    for (const pointer of presses.keys()) finish(pointer);
  });
}
