import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../ui/icon';
import { ECHO_MS } from './gestures';
import { type Direction, DIRECTIONS } from './rules/grid';

/** Keys act as they go down, so that two quick thumbs lose no press. */
export function Pad({ verb, onPress }: { verb: string; onPress(direction: Direction): void }): VNode {
  const lastRelease = useRef(-Infinity);
  return (
    <div class="dig-pad">
      {DIRECTIONS.map((direction, turns) => (
        <button
          key={direction}
          aria-label={`${verb} ${direction}`}
          style={{ gridArea: direction, '--turn': `${turns / 4}turn` }}
          onPointerDown={({ button }) => button === 0 && onPress(direction)}
          onPointerUp={({ timeStamp }) => (lastRelease.current = timeStamp)}
          onClick={({ timeStamp }) => timeStamp - lastRelease.current > ECHO_MS && onPress(direction)}
        >
          <Icon path="M5 15l7-7 7 7" />
        </button>
      ))}
    </div>
  );
}
