import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nextDetail, startFrameLoop } from '../platform/frame-loop';
import { keepSharp, type StageSize } from '../platform/stage';
import { settings } from '../records/records';
import { isCalm } from './page';

export interface Frame extends StageSize {
  context: CanvasRenderingContext2D;
  /** How far into the next tick this frame falls, from 0 to 1. */
  between: number;
  /** Seconds since the last frame; 0 for a still. */
  elapsed: number;
  /** Seconds that this field has been running. */
  time: number;
  /** The share of decoration to draw, which sinks on a device that cannot keep up. */
  detail: number;
  calm: boolean;
  textScale: number;
}

interface FieldProps {
  /** While false no frame is asked for, and the field is drawn once on each render. */
  running: boolean;
  /** Hides the field, as a pause must. */
  hidden?: boolean;
  onResize?(size: StageSize): void;
  onTick?(): void;
  onDraw(frame: Frame): void;
  /** True while an action waits for its tick. */
  hasInput?(): boolean;
  /** Offered as the canvas's `peek()`, so that bots in a browser can see what a player sees. */
  peek?(): unknown;
}

/** A canvas that fills its positioned parent. Listen for pointers on that parent. */
export function Field(props: FieldProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<Frame | null>(null);
  const latest = useRef(props);
  latest.current = props;

  function draw(between: number, elapsed: number): void {
    const now = frame.current;
    if (!now) return;
    now.between = between;
    now.elapsed = elapsed;
    now.time += elapsed;
    now.detail = nextDetail(now.detail, elapsed);
    now.calm = isCalm();
    now.textScale = settings().textScale;
    latest.current.onDraw(now);
  }

  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    Object.assign(context.canvas, { peek: () => latest.current.peek?.() });
    const first = { context, between: 0, elapsed: 0, time: 0, detail: 1, calm: false, textScale: 1 };
    return keepSharp(context.canvas, (size) => {
      frame.current = { ...(frame.current ?? first), ...size };
      latest.current.onResize?.(size);
      draw(0, 0);
    });
  }, []);

  useLayoutEffect(() => {
    if (!props.running) return;
    return startFrameLoop({
      tick: () => latest.current.onTick?.(),
      hasInput: () => latest.current.hasInput?.() ?? false,
      draw,
    });
  }, [props.running]);

  useLayoutEffect(() => {
    if (!props.running) draw(0, 0);
  });

  return <canvas ref={canvas} class={props.hidden ? 'field veiled' : 'field'} aria-hidden="true" />;
}

const DEMO_DELAY_MS = 100;

/** A start screen shows, and can be pressed, before its demonstration is painted. */
export function DemoField(props: FieldProps): VNode | undefined {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setDue(true), DEMO_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return isDue ? <Field {...props} /> : undefined;
}
