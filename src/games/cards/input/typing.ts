import { isShortcut } from '../../../platform/keyboard';
import { lettersOf } from '../rules/letters';
import type { Action } from '../rules/types';

interface TypingHandlers {
  onAction(action: Action): void;
  /** The keyboard is set to a script, or an input method, that cannot type the cards. */
  onForeignKey(): void;
}

/** Reads the character that a key types, never its position, so that every layout works. */
export function listenForTyping({ onAction, onForeignKey }: TypingHandlers, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    // AltGr, which types letters such as ą, can look like Ctrl and Alt.
    const isAltGr = event.getModifierState('AltGraph') && !event.metaKey;
    if (event.repeat || (isShortcut(event) && !isAltGr)) return;
    const letters = /^\p{L}\p{M}*$/u.test(event.key) ? lettersOf(event.key) : undefined;
    if (letters === '' || event.key === 'Process') onForeignKey();
    for (const key of letters ?? '') onAction({ key });
    if (event.key === 'Backspace') onAction('drop');
    if (event.key === '?') onAction('show');
    // Firefox would search the page for what is typed.
    if (/^(\S|Backspace)$/.test(event.key)) event.preventDefault();
  }
  addEventListener('keydown', onKeyDown, { signal });
}
