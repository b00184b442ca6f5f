import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sideOf } from '../../input/controls';
import type { Action, State } from '../../rules/build/rules';
import { COLUMNS, laneOf, laneUnder } from '../../rules/build/shower';
import { centreAt, dropShape, type Layout } from '../../rules/geometry';
import { waitingHeight } from '../../view/build/scene';

interface DropButtonsProps {
  state: State;
  layout: Layout;
  act(action: Action): void;
}

/** In Untimed a button lies over each drop. They outlast the drops, so that the focus stays where it is. */
export function DropButtons({ state, layout, act }: DropButtonsProps): VNode {
  const group = useRef<HTMLDivElement>(null);
  const drops = COLUMNS.map((column) => state.shower.drops.find((drop) => drop.column === column));

  useLayoutEffect(() => {
    function moveFocus(event: KeyboardEvent): void {
      const side = sideOf(event);
      const buttons = [...(group.current?.querySelectorAll('button') ?? [])];
      if (side === 0) return;
      event.preventDefault();
      const from = buttons.findIndex((button) => button === document.activeElement);
      buttons[(from < 0 ? 1 : from) + side]?.focus();
    }
    addEventListener('keydown', moveFocus);
    return () => removeEventListener('keydown', moveFocus);
  }, []);

  return (
    <div ref={group} class="build-drops" role="group" aria-label="Catch the next piece">
      {drops.map((drop, column) => {
        const { width, height } = dropShape(layout, drop?.piece.text ?? '');
        const left = centreAt(layout, width, laneOf(layout, state.shower, column)) - width / 2;
        const isLive = drop !== undefined && !drop.isDown;
        return (
          <button
            key={column}
            style={{
              left: `${left}px`,
              top: `${waitingHeight(layout) - height - 8}px`,
              width: `${width}px`,
              height: `${height + 16}px`,
            }}
            aria-disabled={!isLive}
            data-focus={column === Math.round(state.bucket.lane * 2) || undefined}
            onFocus={() => drop && act({ type: 'aim', lane: laneUnder(state, drop) })}
            onClick={() => act({ type: 'choose', column })}
          >
            <span key={isLive} class="visually-hidden" translate={!isLive}>
              {isLive ? drop.piece.text : 'No drop'}
            </span>
          </button>
        );
      })}
    </div>
  );
}
