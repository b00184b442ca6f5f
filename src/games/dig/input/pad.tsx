import type { VNode } from 'preact';
import { Icon } from '../../../ui/icon';
import { usePress } from '../../../ui/use-press';
import { type Direction, DIRECTIONS } from '../rules/grid';

export function Pad({ verb, onPress }: { verb: string; onPress(direction: Direction): void }): VNode {
  const press = usePress();
  return (
    <div class="dig-pad">
      {DIRECTIONS.map((direction, turns) => (
        <button
          key={direction}
          aria-label={`${verb} ${direction}`}
          style={{ gridArea: direction, '--turn': `${turns / 4}turn` }}
          {...press(() => onPress(direction))}
        >
          <Icon path="M5 15l7-7 7 7" />
        </button>
      ))}
    </div>
  );
}
