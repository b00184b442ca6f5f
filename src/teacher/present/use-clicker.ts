import { useLayoutEffect } from 'preact/hooks';
import { isShortcut } from '../../platform/keyboard';

/** Clickers send either the page keys or the arrows. */
const MOVES: Record<string, number> = { ' ': 1, PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

interface Clicker {
  onMove(by: number): void;
  onNumber?(number: number): void;
}

export function useClicker({ onMove, onNumber }: Clicker): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // A clicker's arrows are never a radio button's, which still has up and down.
      const isTaken = event.key === ' ' && (event.target as Element).matches('button');
      if (isShortcut(event) || isTaken) return;
      const by = MOVES[event.key];
      if (by) event.preventDefault();
      if (event.repeat) return;
      if (by) onMove(by);
      else if (/^\d$/.test(event.key)) onNumber?.(Number(event.key));
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
}
