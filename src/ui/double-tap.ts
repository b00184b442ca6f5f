// The second tap of a double tap must not press whatever has taken the place of the first one's button.

/** It comes sooner than this, and nobody reads a screen so fast. */
export const SETTLING_MS = 500;

let lastClick: MouseEvent | undefined;

export function watchTaps(): void {
  addEventListener('click', (event) => (lastClick = event), true);
}

/** Covers the spot just tapped, for a moment. A modal dialog must be the cover's `parent`, or it would lie on top. */
export function coverLastTap(parent: HTMLElement = document.body): void {
  // A click with no `detail` came from a key.
  if (!lastClick?.detail || performance.now() - lastClick.timeStamp > SETTLING_MS) return;
  const cover = Object.assign(document.createElement('div'), { className: 'tap-cover' });
  Object.assign(cover.style, { left: `${lastClick.clientX}px`, top: `${lastClick.clientY}px` });
  // Or it would take the focus from the new screen.
  cover.onmousedown = (event) => event.preventDefault();
  parent.append(cover);
  setTimeout(() => cover.remove(), SETTLING_MS);
}

export function uncoverTaps(): void {
  document.querySelectorAll('.tap-cover').forEach((cover) => cover.remove());
}
