import { ECHO_MS } from '../../../ui/use-press';
import type { Direction } from '../rules/grid';

const SWIPE_PIXELS = 22;
/** A press this long is a hold, until it is so long that the thumb is only resting. */
const [HOLD_MS, REST_MS] = [450, 2500];

export interface GestureHandlers {
  onSwipe(direction: Direction): void;
  onTap(cell: number): void;
  /** The cell that a long press would flag if it ended now, or none again. */
  onHolding(cell: number | undefined): void;
  /** A long press that has ended where it began, or a right click. */
  onHold(cell: number): void;
}

interface Press {
  x: number;
  y: number;
  cell?: number;
  /** What it would be if it ended now. Any of them can still become a swipe. */
  kind: 'tap' | 'hold' | 'rest';
  /** Another finger has come down since. */
  isBeside?: boolean;
  timer?: number;
}

function cellOf({ target }: Event): number | undefined {
  const cell = (target as HTMLElement).dataset.cell;
  return cell === undefined ? undefined : Number(cell);
}

/** Each finger makes one gesture. */
export function watchGestures(
  stage: HTMLElement,
  { onSwipe, onTap, onHolding, onHold }: GestureHandlers,
  signal: AbortSignal,
): void {
  const presses = new Map<number, Press>();
  let lastRelease = -Infinity;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => stage.addEventListener(type, listener, { signal });

  function hold(press: Press): void {
    if (press.isBeside) return rest(press);
    press.kind = 'hold';
    press.timer = window.setTimeout(() => rest(press), REST_MS - HOLD_MS);
    onHolding(press.cell);
  }

  function rest(press: Press): void {
    clearTimeout(press.timer);
    if (press.kind === 'hold') onHolding(undefined);
    press.kind = 'rest';
  }

  function finish(pointer: number): void {
    const press = presses.get(pointer);
    if (press) rest(press);
    presses.delete(pointer);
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
    const press: Press = { x, y, cell, kind: 'tap' };
    if (canHold) press.timer = window.setTimeout(() => hold(press), HOLD_MS);
    presses.set(pointerId, press);
    stage.setPointerCapture(pointerId);
  });
  // A thumb that stays down while the other plays is resting. Two quick taps may overlap, and both count.
  function onAnyPress(): void {
    for (const press of presses.values()) {
      if (press.kind === 'hold') rest(press);
      else press.isBeside = true;
    }
  }
  addEventListener('pointerdown', onAnyPress, { signal, capture: true });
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
    const { cell, kind } = presses.get(pointerId) ?? {};
    finish(pointerId);
    if (cell !== undefined && kind !== 'rest') (kind === 'hold' ? onHold : onTap)(cell);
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
