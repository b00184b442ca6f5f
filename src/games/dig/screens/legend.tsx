import type { VNode } from 'preact';
import { Icon } from '../../../ui/icon';
import { MOST_LIVES } from '../rules/rules';
import { COLORS, SHAPES } from '../view/shapes';

const KEY = [
  ['move', 'Move', 'arrows, WASD, a swipe or a tap', 'inherit'],
  ['goal', 'True Goal', 'dig to it', COLORS.green],
  ['danger', 'Danger', 'back to the start, and a life lost', COLORS.red],
  ['teleporter', 'Teleporter', 'back to the start', COLORS.purple],
  ['flag', 'Flag', 'F, a right click or a long press', COLORS.amber],
] as const;

const SPARE = ['spare', 'Spare life', `carry up to ${MOST_LIVES} lives`, COLORS.pink] as const;

export function Legend({ hasSpare }: { hasSpare?: boolean }): VNode {
  return (
    <ul class="dig-legend quiet">
      {[...KEY, ...(hasSpare ? [SPARE] : [])].map(([shape, name, meaning, color]) => (
        <li key={shape} class={shape} style={{ '--tint': color }}>
          <Icon path={SHAPES[shape]} />
          <span>
            <b>{name}:</b> {meaning}
          </span>
        </li>
      ))}
    </ul>
  );
}
