import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cellLabel } from '../wording';
import type { BoardState } from '../rules/rules';

interface BoardGridProps {
  state: BoardState;
  /** The cell that the keys act on. */
  active: number;
  /** Takes the keyboard when its screen shows. */
  hasFocus: boolean;
  box: { x: number; y: number; side: number };
}

/** Rendered again only when a label changes, as a move changes one row or two. */
function Row({ first, labels }: { first: number; labels: string[] }): VNode {
  return useMemo(
    () => (
      <div role="row">
        {labels.map((label, column) => (
          <div
            key={column}
            id={`dig-cell-${first + column}`}
            role="gridcell"
            data-cell={first + column}
            aria-label={label}
          />
        ))}
      </div>
    ),
    labels,
  );
}

/** Real cells over the canvas, for screen readers and for pointers. */
export function BoardGrid({ state, active, hasFocus, box }: BoardGridProps): VNode {
  const lines = [...Array(state.size).keys()];
  return (
    <div
      class="dig-grid"
      role="grid"
      aria-label="Board"
      aria-description="Arrows move. F places flags. H gives a hint."
      aria-activedescendant={`dig-cell-${active}`}
      tabIndex={0}
      data-focus={hasFocus || undefined}
      style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.side}px`, height: `${box.side}px` }}
    >
      {lines.map((row) => (
        <Row
          key={row}
          first={row * state.size}
          labels={lines.map((column) => cellLabel(state, row * state.size + column))}
        />
      ))}
    </div>
  );
}
