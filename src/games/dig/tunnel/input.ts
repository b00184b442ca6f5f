import { directionOf, isShortcut } from '../../../platform/keyboard';
import type { Run } from '../../../play/run';
import { ECHO_MS } from '../../../ui/use-press';
import { cellAhead, digByKey, wayTo } from '../input/ahead';
import type { Tunnel } from './game';

/** A dragged finger digs only this near a cell's middle, in cells, so that a cut corner costs nothing. */
const REACH = 0.36;

/** Arrows, a tap on a neighbor, or a finger traced along the word. `onStray` is for any other try. */
export function watchDigging(
  stage: HTMLElement,
  run: Run<Tunnel>,
  onStray: () => void,
  signal: AbortSignal,
): void {
  let lastRelease = -Infinity;
  let traced: Element | undefined;

  /** False if `target` is out of the digger's reach. */
  function digTo(target: HTMLElement): boolean {
    const cell = Number(target.dataset.cell);
    const direction = wayTo(run, cell);
    if (direction) run.act(direction);
    return direction !== undefined || cell === cellAhead(run);
  }

  function onPress({ target }: Event): void {
    traced = target as HTMLElement;
    if (!digTo(target as HTMLElement)) onStray();
  }

  function onMove({ buttons, clientX: x, clientY: y }: PointerEvent): void {
    const target = buttons === 1 && document.elementFromPoint(x, y);
    if (!(target instanceof HTMLElement) || target === traced) return;
    const { left, top, width } = target.getBoundingClientRect();
    if (Math.max(Math.abs((x - left) / width - 0.5), Math.abs((y - top) / width - 0.5)) > REACH) return;
    traced = target;
    digTo(target);
  }

  function onKey(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    const direction = directionOf(event);
    if (!direction) return void (/^\p{L}$/u.test(event.key) && onStray());
    event.preventDefault();
    digByKey(run, direction, event.repeat);
  }

  addEventListener('keydown', onKey, { signal });
  stage.addEventListener('pointerdown', (event) => event.button === 0 && onPress(event), { signal });
  stage.addEventListener('pointermove', onMove, { signal });
  stage.addEventListener('pointerup', ({ timeStamp }) => (lastRelease = timeStamp), { signal });
  stage.addEventListener('click', (event) => event.timeStamp - lastRelease > ECHO_MS && onPress(event), {
    signal,
  });
}
