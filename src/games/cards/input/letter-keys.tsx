import type { VNode } from 'preact';
import { usePress } from '../../../ui/use-press';
import type { CardOptions } from '../options';
import type { Action } from '../rules/types';
import './letter-keys.css';

export const LAYOUTS: Record<CardOptions['layout'], string[]> = {
  QWERTY: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  AZERTY: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  QWERTZ: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  Dvorak: ['pyfgcrl', 'aoeuidhtns', 'qjkxbmwvz'],
};

interface LetterKeysProps {
  layout: CardOptions['layout'];
  canDrop: boolean;
  onAction(action: Action): void;
}

export function LetterKeys({ layout, canDrop, onAction }: LetterKeysProps): VNode {
  const press = usePress();
  const key = (action: Action, sign: string, label?: string): VNode => (
    <button
      key={sign}
      aria-label={label}
      {...press(({ currentTarget }) => {
        onAction(action);
        (currentTarget as Element).animate({ backgroundColor: ['#b8860b', '#2b3868'] }, 250);
      })}
    >
      {sign}
    </button>
  );
  return (
    <div
      class="cards-keys"
      translate={false}
      role="group"
      aria-label="Letters"
      // Focus stays on the table.
      onPointerDown={(event) => event.preventDefault()}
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
