import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Tokens } from '../../../play/tokens';
import { type BoardState, LIVES, ticksPlayed } from '../rules/rules';
import { SHAPES } from '../view/shapes';
import { timeText } from '../wording';

/** New text lays the page out again, which costs too much for every frame. */
const TICKS_PER_TIMER_TEXT = 5;

/** The timer runs without rendering, and is exact after each render: at a pause and at the end. */
export function useTimer(state: BoardState, seconds: () => number): { readout: VNode; onFrame(): void } {
  const element = useRef<HTMLElement>(null);
  const shown = useRef(0);
  const period = (): number => Math.floor(ticksPlayed(state) / TICKS_PER_TIMER_TEXT);
  function write(): void {
    shown.current = period();
    const text = element.current?.firstChild;
    if (text) text.nodeValue = timeText(seconds());
  }
  useLayoutEffect(write);
  const readout = (
    <p class="dig-readout">
      Timer{' '}
      <b ref={element} role="timer" translate={false}>
        {timeText(0)}
      </b>
    </p>
  );
  return { readout, onFrame: () => void (period() !== shown.current && write()) };
}

export function Readout({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <p class="dig-readout">
      {name} <b translate={false}>{children}</b>
    </p>
  );
}

export function Lives({ lives }: { lives: number }): VNode {
  const shown = lives > LIVES ? 1 : LIVES;
  return (
    <p class="dig-readout">
      Lives{' '}
      <span class="visually-hidden" translate={false}>
        {lives}
      </span>
      <b class="dig-lives" aria-hidden="true" translate={false}>
        <Tokens shape={SHAPES.spare} left={lives} of={shown} />
        {lives > LIVES && <span>×{lives}</span>}
      </b>
    </p>
  );
}
