let region: HTMLElement | undefined;

/** Tells a screen reader what the canvas shows. */
export function announce(text: string): void {
  // A modal dialog silences everything outside it.
  const host = document.querySelector('dialog[open]') ?? document.body;
  if (!region) {
    region = Object.assign(document.createElement('div'), {
      id: 'announcements',
      className: 'visually-hidden',
    });
    region.setAttribute('aria-live', 'polite');
  }
  if (region.parentNode !== host) host.append(region);
  // The same text twice running would not be read again.
  region.textContent = region.textContent === text ? `${text}\u00a0` : text;
}
