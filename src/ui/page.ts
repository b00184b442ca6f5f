import { effect } from '@preact/signals';
import { ignoreHeldPresses } from '../platform/keyboard';
import { playSound } from '../platform/sound';
import { settings } from '../records/records';
import { placeAnnouncements } from './announce';
import { guardDoubleTaps } from './double-tap';
import './base.css';
import './controls.css';

const systemCalm = matchMedia('(prefers-reduced-motion: reduce)');
/** Kept, because every frame asks and the query is slow to answer. */
let isSystemCalm = systemCalm.matches;

/** Reduced motion, from the system or from Settings. Styles find it as `html.calm`. */
export function isCalm(): boolean {
  return settings().calm || isSystemCalm;
}

function applySettings(): void {
  isSystemCalm = systemCalm.matches;
  document.documentElement.classList.toggle('calm', isCalm());
  document.documentElement.style.fontSize = `${settings().textScale * 100}%`;
}

/** What holds on every screen, in the app and in the one-file game. */
export function startPage(): void {
  effect(applySettings);
  systemCalm.addEventListener('change', applySettings);
  ignoreHeldPresses();
  guardDoubleTaps();
  placeAnnouncements();
  addEventListener('click', (event) => {
    if ((event.target as Element).closest?.('.button, a, input[type=radio], input[type=checkbox]'))
      playSound('tap');
  });
}
