import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../../ui/icon';
import { MOST_LIVES } from '../rules/rules';
import { SHAPES } from '../view/shapes';

const KEY = [
  ['move', 'Move', 'arrows, WASD, a swipe or a tap'],
  ['goal', 'True Goal', 'dig to it'],
  ['danger', 'Danger', 'back to the start, and a life lost'],
  ['teleporter', 'Teleporter', 'back to the start'],
  ['flag', 'Flag', 'F, a right click or a long press'],
] as const;

const SPARE = ['spare', 'Spare life', `carry up to ${MOST_LIVES} lives`] as const;

export function Legend({ hasSpare }: { hasSpare?: boolean }): VNode {
  return useMemo(
    () => (
      <ul class="dig-legend quiet">
        {[...KEY, ...(hasSpare ? [SPARE] : [])].map(([shape, name, meaning]) => (
          <li key={shape} class={shape}>
            <Icon path={SHAPES[shape]} />
            <span>
              <b>{name}:</b> {meaning}
            </span>
          </li>
        ))}
      </ul>
    ),
    [],
  );
}
