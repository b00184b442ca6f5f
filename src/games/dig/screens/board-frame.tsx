import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type InPlay, useInput, usePlay } from '../../../play/hooks';
import { Field, type Frame } from '../../../ui/field';
import { Screen } from '../../../ui/screen';
import { TopBar } from '../../../ui/top-bar';
import type { OnBoard } from '../input/ahead';
import { boardBox } from '../view/canvas';
import type { Earth } from '../view/earths';
import type { Pointing, View } from '../view/view';
import './board-screen.css';
import './descent-screen.css';

export interface BoardProps<T extends OnBoard> extends InPlay<T> {
  view: View;
  earth?: Earth;
  class?: string;
  /** In the bar. */
  readouts?: ComponentChildren;
  /** Keeps the Pause button between boards, when there is no play to pause. */
  onPauseBetween?(): void;
  overBoard?: ComponentChildren;
  /** Beside the board. */
  children?: ComponentChildren;
}

interface BoardFrameProps<T extends OnBoard> extends BoardProps<T> {
  title: string;
  heading: string;
  /** Listens for input while the board is in play. */
  listen(stage: HTMLElement, signal: AbortSignal): void;
  onEvent(event: T['event']): void;
  watch?(state: T['state']): boolean;
  onFrame?(): void;
  pointing?: Pointing;
  /** A cell's name, for a screen reader. */
  labelOf(cell: number): string;
  /** Tells a screen reader the keys. */
  help: string;
  /** An ending beside the board has the keyboard. */
  isEnded?: boolean;
  clue?: ComponentChildren;
  /** Shown while it is paused. */
  dialog: ComponentChildren;
  peek(): object;
}

/** Any board in play: its canvas, and over that real cells for screen readers and for pointers. */
export function BoardFrame<T extends OnBoard>(props: BoardFrameProps<T>): VNode {
  const { slot, run, view, earth, pointing, isEnded, watch } = props;
  const { state } = run;
  const { size } = state;
  const [box, setBox] = useState({ x: 0, y: 0, side: 0 });
  const stage = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const labelled = useRef({ moves: 0, names: [] as string[] });
  const play = usePlay(slot, run, {
    show(event) {
      view.show(event);
      props.onEvent(event);
    },
    watch,
  });
  useInput(play, (signal) => stage.current && props.listen(stage.current, signal));
  const rows = useMemo(() => {
    const lines = [...Array(size).keys()];
    return lines.map((row) => (
      <div key={row} role="row">
        {lines
          .map((column) => row * size + column)
          .map((cell) => (
            <div key={cell} id={`dig-cell-${cell}`} role="gridcell" data-cell={cell} />
          ))}
      </div>
    ));
  }, []);

  /** A step renders nothing, so names are written straight to the cells whose names have changed. */
  function label(): void {
    const { names } = labelled.current;
    for (let cell = 0; cell < size * size; cell++) {
      const name = props.labelOf(cell);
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
    props.onFrame?.();
  }

  const isPaused = play.phase === 'paused';
  const veil = isPaused ? 'veiled' : '';
  return (
    <Screen
      title={props.title}
      class={`game dig dig-play ${earth?.theme ? 'dig-descent' : ''} ${props.class ?? ''} ${isEnded ? state.outcome : ''}`}
      style={earth?.theme}
      step={`${isPaused}/${isEnded}`}
    >
      <h1 class="visually-hidden">{props.heading}</h1>
      <TopBar onPause={play.pause ?? props.onPauseBetween}>{props.readouts}</TopBar>
      {props.clue && <div class={`dig-clue ${veil}`}>{props.clue}</div>}
      <div ref={stage} class={`stage ${veil}`}>
        <Field
          {...play.field}
          onResize={(room) => setBox(boardBox(size, room))}
          onDraw={draw}
          peek={props.peek}
        />
        <div
          ref={grid}
          class="dig-grid"
          role="grid"
          aria-label="Board"
          aria-description={props.help}
          tabIndex={0}
          data-focus={!isEnded || undefined}
          style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.side}px`, height: `${box.side}px` }}
        >
          {rows}
        </div>
        {props.overBoard}
      </div>
      <div class={`dig-side ${veil}`}>{props.children}</div>
      {isPaused && props.dialog}
    </Screen>
  );
}
