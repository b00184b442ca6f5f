// A press that was meant for one thing must not land on what has just taken its place.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** The second tap of a double tap comes sooner than this, and nobody reads a screen so fast. */
export const SETTLING_MS = 500;

/** For a moment after a tap on a control, covers its spot if something else comes to lie there. */
function watchSpot({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const tapped = (target as Element).closest?.('a, button, label, summary');
  // A click with no `detail` came from a key.
  if (!tapped || !detail) return;
  const cover = Object.assign(document.createElement('div'), { className: 'tap-cover' });
  Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
  // Or it would take the focus from the new screen.
  cover.onmousedown = (event) => event.preventDefault();
  const observer = new MutationObserver(() => {
    const now = document.elementFromPoint(x, y);
    // A modal dialog lies over all that is outside it.
    const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    // A touch on a game's field is meant to play it.
    if (cover.parentNode !== top && now && !tapped.contains(now) && !now.matches('canvas')) top.append(cover);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => (observer.disconnect(), cover.remove()), SETTLING_MS);
}

let lastKeys: KeyboardEvent[] = [];
/** When the player last did what plays a game: a tap, or a key that presses no button. */
let drummedAt = -Infinity;

export function guardDoubleTaps(): void {
  addEventListener('click', watchSpot, true);
  addEventListener('pointerdown', ({ timeStamp }) => (drummedAt = timeStamp), true);
  addEventListener(
    'keydown',
    (event) => {
      lastKeys = [event, ...lastKeys.slice(0, 1)];
      if (!['Enter', ' ', 'Tab', 'Shift'].includes(event.key)) drummedAt = event.timeStamp;
    },
    true,
  );
}

/** Whether this is the second press of a double one. */
export function isDoublePress({ key, timeStamp }: KeyboardEvent): boolean {
  const before = lastKeys[1];
  return before?.key === key && timeStamp - before.timeStamp < SETTLING_MS;
}

interface SettlingProps {
  class: string;
  /** How long she must have left off. */
  quietMs?: number;
  children: ComponentChildren;
}

/** For buttons that come up by themselves, under a player who is still playing. They take no press until she stops. */
export function Settling({ class: className, quietMs = SETTLING_MS, children }: SettlingProps): VNode {
  const [isSettled, setSettled] = useState(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function look(): void {
      const left = drummedAt + quietMs - performance.now();
      if (left > 0) timer = setTimeout(look, left);
      else setSettled(true);
    }
    look();
    return () => clearTimeout(timer);
  }, []);
  function ignore(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <div
      class={`${className} ${isSettled ? '' : 'is-settling'}`}
      onClickCapture={isSettled ? undefined : ignore}
    >
      {children}
    </div>
  );
}
