import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choices } from './choices';
import type { Action } from './rules/types';
import './letter-keys.css';

export const LAYOUTS: Record<Choices['layout'], string[]> = {
  QWERTY: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  AZERTY: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  QWERTZ: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  Dvorak: ['pyfgcrl', 'aoeuidhtns', 'qjkxbmwvz'],
};

/** A click this soon after a pointer belongs to it. Any other comes from a screen reader or the Enter key. */
const SAME_PRESS_MS = 500;

interface LetterKeysProps {
  layout: Choices['layout'];
  canDrop: boolean;
  onAction(action: Action): void;
}

/** Keys answer as a finger lands, so that two thumbs can overlap. */
export function LetterKeys({ layout, canDrop, onAction }: LetterKeysProps): VNode {
  const lastPointer = useRef(-Infinity);
  const key = (action: Action, sign: string, label?: string): VNode => (
    <button
      key={sign}
      aria-label={label}
      onPointerDown={(event) => {
        // Focus stays on the table.
        event.preventDefault();
        if (event.button > 0) return;
        onAction(action);
        event.currentTarget.animate({ backgroundColor: ['#ffd95e', '#fff'] }, 250);
      }}
      onClick={(event) => event.timeStamp - lastPointer.current > SAME_PRESS_MS && onAction(action)}
    >
      {sign}
    </button>
  );
  return (
    <div
      class="cards-keys"
      role="group"
      aria-label="Letters"
      onPointerUp={(event) => (lastPointer.current = event.timeStamp)}
    >
      {LAYOUTS[layout].map((row, index) => (
        <div key={row}>
          {[...row].map((letter) => key({ key: letter }, letter.toUpperCase()))}
          {canDrop && index === 2 && key('drop', '←', 'Let go of the card')}
        </div>
      ))}
    </div>
  );
}
