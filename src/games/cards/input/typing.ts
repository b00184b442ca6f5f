import { useLayoutEffect, useRef } from 'preact/hooks';
import { isShortcut } from '../../../platform/keyboard';
import { lettersOf } from '../rules/letters';
import type { Action } from '../rules/types';

interface TypingHandlers {
  onAction(action: Action): void;
  /** The keyboard is set to a script, or an input method, that cannot type the cards. */
  onForeignKey(): void;
}

/** Reads the character that a key types, never its position, so that every layout works. */
export function useTyping(active: boolean, handlers: TypingHandlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      // AltGr, which types letters such as ą, can look like Ctrl and Alt.
      const isAltGr = event.getModifierState('AltGraph') && !event.metaKey;
      if (event.repeat || (isShortcut(event) && !isAltGr)) return;
      const { onAction, onForeignKey } = latest.current;
      const letters = /^\p{L}\p{M}*$/u.test(event.key) ? lettersOf(event.key) : undefined;
      if (letters === '' || event.key === 'Process') onForeignKey();
      for (const key of letters ?? '') onAction({ key });
      if (event.key === 'Backspace') onAction('drop');
      // Firefox would search the page for what is typed.
      if (/^(\S|Backspace)$/.test(event.key)) event.preventDefault();
    }
    if (!active) return;
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [active]);
}
