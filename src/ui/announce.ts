/** A screen reader skips a live region that arrives with its text, so a new one stays empty for this long. */
const SETTLING_MS = 150;

let region: HTMLElement | undefined;
let settledAt = 0;
let waiting: ReturnType<typeof setTimeout> | undefined;

/** Puts the live region, empty, where it can be heard. */
export function placeAnnouncements(): HTMLElement {
  // A modal dialog silences everything outside it.
  const host = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (!region) {
    region = Object.assign(document.createElement('div'), {
      id: 'announcements',
      className: 'visually-hidden',
    });
    region.setAttribute('aria-live', 'polite');
  }
  if (region.parentNode !== host) {
    region.textContent = '';
    host.append(region);
    settledAt = performance.now() + SETTLING_MS;
  }
  return region;
}

/** Tells a screen reader what the canvas shows. */
export function announce(text: string): void {
  const placed = placeAnnouncements();
  const wait = settledAt - performance.now();
  clearTimeout(waiting);
  if (wait > 0) waiting = setTimeout(() => announce(text), wait);
  // The same text twice running would not be read again.
  else placed.textContent = placed.textContent === text ? `${text}\u00a0` : text;
}
