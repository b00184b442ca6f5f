import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/icon';
import { type BoardState, LIVES, ticksPlayed } from '../rules/rules';
import { SHAPES } from '../view/shapes';
import { timeText } from '../wording';

/** New text lays the page out again, which costs too much for every frame. */
const TICKS_PER_TIMER_TEXT = 5;

interface Timer {
  element: RefObject<HTMLElement | null>;
  onFrame(): void;
}

/** The timer runs without rendering, and is exact after each render: at a pause and at the end. */
export function useTimer(state: BoardState, seconds: () => number): Timer {
  const element = useRef<HTMLElement>(null);
  const shown = useRef(0);
  const period = (): number => Math.floor(ticksPlayed(state) / TICKS_PER_TIMER_TEXT);
  function write(): void {
    shown.current = period();
    const text = element.current?.firstChild;
    if (text) text.nodeValue = timeText(seconds());
  }
  useLayoutEffect(write);
  return { element, onFrame: () => void (period() !== shown.current && write()) };
}

export function Readout({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <p class="dig-readout">
      {name} <b translate={false}>{children}</b>
    </p>
  );
}

export function Lives({ lives }: { lives: number }): VNode {
  return useMemo(
    () => (
      <p class="dig-readout">
        Lives{' '}
        <span class="visually-hidden" translate={false}>
          {lives}
        </span>
        <b class="dig-lives" aria-hidden="true" translate={false}>
          {Array.from({ length: lives > LIVES ? 1 : LIVES }, (_, life) => (
            <span key={life} class={life < lives ? undefined : 'spent'}>
              <Icon path={SHAPES.spare} />
            </span>
          ))}
          {lives > LIVES && <span>×{lives}</span>}
        </b>
      </p>
    ),
    [lives],
  );
}

export function TimerReadout({ element }: Pick<Timer, 'element'>): VNode {
  return useMemo(
    () => (
      <p class="dig-readout">
        Timer{' '}
        <b ref={element} role="timer" translate={false}>
          {timeText(0)}
        </b>
      </p>
    ),
    [],
  );
}
