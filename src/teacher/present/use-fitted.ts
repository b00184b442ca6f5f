import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const SHRINKING = 0.96;
const SMALLEST = 0.5;

/** Nobody can scroll a projector, so a slide's type shrinks until all of it shows. */
export function useFitted(slide: RefObject<HTMLElement | null>, place: number): void {
  useLayoutEffect(() => {
    const box = slide.current;
    if (!box) return;
    const observer = new ResizeObserver(() => {
      if (box.scrollHeight > box.clientHeight) {
        const fit = Number(box.style.getPropertyValue('--fit') || 1) * SHRINKING;
        if (fit > SMALLEST) box.style.setProperty('--fit', String(fit));
      }
    });
    for (const each of [box, ...box.children]) observer.observe(each);
    return () => observer.disconnect();
  }, [place]);
}
