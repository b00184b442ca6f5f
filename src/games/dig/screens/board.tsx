import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Play } from '../../../play/hooks';
import { Field, type Frame } from '../../../ui/field';
import type { BoardState } from '../rules/rules';
import { boardBox } from '../view/canvas';
import type { Pointing, View } from '../view/view';

interface BoardProps {
  state: BoardState;
  view: View;
  field: Play['field'];
  pointing?: Pointing;
  /** A cell's name, for a screen reader. */
  labelOf(cell: number): string;
  /** Tells a screen reader the keys. */
  help: string;
  /** Takes the keyboard when its screen shows. */
  hasFocus: boolean;
  onFrame?(): void;
  peek(): object;
}

/** The canvas, and over it real cells for screen readers and for pointers. */
export function Board({
  state,
  view,
  field,
  pointing,
  labelOf,
  help,
  hasFocus,
  onFrame,
  peek,
}: BoardProps): VNode {
  const { size } = state;
  const [box, setBox] = useState({ x: 0, y: 0, side: 0 });
  const grid = useRef<HTMLDivElement>(null);
  const labelled = useRef({ moves: 0, names: [] as string[] });
  const rows = useMemo(() => {
    const lines = [...Array(size).keys()];
    return lines.map((row) => (
      <div key={row} role="row">
        {lines.map((column) => (
          <div
            key={column}
            id={`dig-cell-${row * size + column}`}
            role="gridcell"
            data-cell={row * size + column}
          />
        ))}
      </div>
    ));
  }, []);

  /** A step renders nothing, so names are written straight to the cells whose names have changed. */
  function label(): void {
    const { names } = labelled.current;
    for (let cell = 0; cell < size * size; cell++) {
      const name = labelOf(cell);
      if (name !== names[cell]) document.getElementById(`dig-cell-${cell}`)?.setAttribute('aria-label', name);
      names[cell] = name;
    }
    grid.current?.setAttribute('aria-activedescendant', `dig-cell-${pointing?.marker ?? state.at}`);
    labelled.current.moves = state.moves.length;
  }
  useLayoutEffect(label);
  useLayoutEffect(() => view.release, []);

  function draw(frame: Frame): void {
    view.draw(frame, pointing);
    if (labelled.current.moves !== state.moves.length) label();
    onFrame?.();
  }

  return (
    <>
      <Field {...field} onResize={(stage) => setBox(boardBox(size, stage))} onDraw={draw} peek={peek} />
      <div
        ref={grid}
        class="dig-grid"
        role="grid"
        aria-label="Board"
        aria-description={help}
        tabIndex={0}
        data-focus={hasFocus || undefined}
        style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.side}px`, height: `${box.side}px` }}
      >
        {rows}
      </div>
    </>
  );
}
