import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sideOf } from '../../input/controls';
import { wholeOf } from '../../../../words/bank/sums';
import type { Action, State } from '../rules/rules';
import { COLUMNS, laneOf, laneUnder } from '../rules/shower';
import { centerAt, dropShape, type Layout } from '../../rules/geometry';
import { waitingHeight } from '../view/scene';

interface DropButtonsProps {
  state: State;
  layout: Layout;
  act(action: Action): void;
}

/** In Untimed a button lies over each drop. They outlast the drops, so that the focus stays where it is. */
export function DropButtons({ state, layout, act }: DropButtonsProps): VNode {
  const group = useRef<HTMLDivElement>(null);
  const drops = COLUMNS.map((column) => state.shower.drops.find((drop) => drop.column === column));

  const live = COLUMNS.filter((column) => drops[column]?.isDown === false);
  const focused = (): number =>
    [...(group.current?.children ?? [])].findIndex((one) => one.matches(':focus'));
  function focusNearest(from: number, columns: number[]): void {
    const [nearest] = [...columns].sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
    if (nearest !== undefined) group.current?.querySelectorAll('button')[nearest]?.focus();
  }

  useLayoutEffect(() => {
    function moveFocus(event: KeyboardEvent): void {
      const [side, from] = [sideOf(event), focused()];
      if (side === 0) return;
      event.preventDefault();
      focusNearest(
        from < 0 ? 1 + side : from,
        from < 0 ? live : live.filter((column) => (column - from) * side > 0),
      );
    }
    // The focus leaves the place of a spilled drop.
    if (focused() >= 0) focusNearest(focused(), live);
    addEventListener('keydown', moveFocus);
    return () => removeEventListener('keydown', moveFocus);
  }, [live.join()]);

  return (
    <div ref={group} class="build-drops" role="group" aria-label="Catch the next piece">
      {drops.map((drop, column) => {
        const letters = drop ? wholeOf(drop.piece) : '';
        const { width, height } = dropShape(layout, letters);
        const left = centerAt(layout, width, laneOf(layout, state.shower, column)) - width / 2;
        const isLive = live.includes(column);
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
            data-focus={(isLive && (live.length < 3 || column === 1)) || undefined}
            onFocus={() => drop && act({ type: 'aim', lane: laneUnder(state, drop) })}
            onClick={() => act({ type: 'choose', column })}
          >
            <span key={isLive} class="visually-hidden" translate={!isLive}>
              {isLive ? letters : 'No drop'}
            </span>
          </button>
        );
      })}
    </div>
  );
}
