import type { VNode } from 'preact';
import { cellLabel } from './messages';
import type { State } from './rules/game';

interface BoardGridProps {
  state: State;
  /** The cell that the keys act on. */
  active: number;
  box: { x: number; y: number; side: number };
}

/** Real cells over the canvas, for screen readers and for pointers. */
export function BoardGrid({ state, active, box }: BoardGridProps): VNode {
  const lines = [...Array(state.size).keys()];
  return (
    <div
      class="dig-grid"
      role="grid"
      aria-label="Board"
      aria-description="Arrows move. F places flags. H gives a hint."
      aria-activedescendant={`dig-cell-${active}`}
      tabIndex={0}
      data-focus={state.outcome ? undefined : true}
      style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.side}px`, height: `${box.side}px` }}
    >
      {lines.map((row) => (
        <div key={row} role="row">
          {lines.map((column) => {
            const cell = row * state.size + column;
            return (
              <div
                key={cell}
                id={`dig-cell-${cell}`}
                role="gridcell"
                data-cell={cell}
                aria-label={cellLabel(state, cell)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
