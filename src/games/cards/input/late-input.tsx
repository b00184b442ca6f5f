import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import './letter-keys.css';

/** A child who has made no move for this long has looked up. */
const QUIET_MS = 1500;

/**
 * A child watches the keys, and goes on for a while after the game has ended. None of that may press a button.
 * Gives a shield to lay where the letter keys were, for as long as taps keep coming there.
 */
export function useLateInput(isOver: boolean, isDone: boolean): VNode | undefined {
  const [lastTap, setLastTap] = useState(0);
  const [isTapping, setTapping] = useState(false);

  useLayoutEffect(() => {
    const controller = new AbortController();
    const options = { signal: controller.signal, capture: true };
    let lastLetter = -Infinity;
    function onKeyDown(event: KeyboardEvent): void {
      const endsWord = event.key === ' ' || event.key === 'Enter';
      const isOnSummary = (event.target as Element).closest?.('.cards-summary');
      if (endsWord && isOnSummary && event.timeStamp - lastLetter < QUIET_MS) {
        event.preventDefault();
        // Firefox presses a button when the space bar comes up.
        addEventListener('keyup', (up) => up.preventDefault(), { ...options, once: true });
      }
      lastLetter = /^\S$/.test(event.key) ? event.timeStamp : -Infinity;
    }
    function onPointerDown({ target, timeStamp }: PointerEvent): void {
      if ((target as Element).closest?.('.cards-shield')) setLastTap(timeStamp);
      else setTapping(Boolean((target as Element).closest?.('.cards-keys')));
    }
    if (isOver) addEventListener('keydown', onKeyDown, options);
    addEventListener('pointerdown', onPointerDown, options);
    return () => controller.abort();
  }, [isOver]);

  useLayoutEffect(() => {
    if (!isDone) return;
    const timer = setTimeout(() => setTapping(false), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isDone, lastTap]);

  // Focus stays on Play again.
  return isDone && isTapping ? (
    <div class="cards-shield" onMouseDown={(event) => event.preventDefault()} />
  ) : undefined;
}
