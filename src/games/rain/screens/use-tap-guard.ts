import { useLayoutEffect } from 'preact/hooks';
import { coverLastTap } from '../../../ui/double-tap';

/** What leads to another screen. */
const WAYS_ON = '.primary:not(.rain-answers *), .step-list button, .map-city button';

function coverWayOn({ target }: MouseEvent): void {
  if ((target as Element).closest(WAYS_ON)) coverLastTap();
}

/** Keeps a double tap from pressing anything on the screen that comes next. */
export function useTapGuard(): void {
  useLayoutEffect(() => {
    addEventListener('click', coverWayOn, true);
    return () => removeEventListener('click', coverWayOn, true);
  }, []);
}
