import { useLayoutEffect } from 'preact/hooks';

/** The second tap of a double tap comes sooner than this, and nobody reads a screen so fast. */
export const SETTLING_MS = 500;

/** What leads to another screen. */
const WAYS_ON = '.primary:not(.rain-answers *), .step-list button, .map-city button';

/** For when play begins: the next touch is meant to steer. */
export function uncoverTaps(): void {
  document.querySelectorAll('.rain-tap-cover').forEach((cover) => cover.remove());
}

function coverSpot({ detail, target, clientX, clientY }: MouseEvent): void {
  const isByKey = detail === 0;
  if (isByKey || !(target as Element).closest(WAYS_ON)) return;
  const cover = document.createElement('div');
  cover.className = 'rain-tap-cover';
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // Or it would take the focus from the new screen.
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  setTimeout(() => cover.remove(), SETTLING_MS);
}

/** Covers the spot just tapped, so that a double tap presses nothing on the screen that comes next. */
export function useTapGuard(): void {
  useLayoutEffect(() => {
    addEventListener('click', coverSpot, true);
    return () => removeEventListener('click', coverSpot, true);
  }, []);
}
