import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/icon';
import { timeText } from '../wording';
import { LIVES, secondsPlayed, type State, ticksPlayed } from '../rules/rules';

const HEART = 'M12 20l-7-7a4.5 4.5 0 017-6 4.5 4.5 0 017 6z';

/** New text lays the page out again, which costs too much for every frame. */
const TICKS_PER_TIMER_TEXT = 4;

interface Timer {
  element: RefObject<HTMLElement | null>;
  onFrame(): void;
}

/** The timer runs without rendering, and is exact after each render: at a move, a pause and the end. */
export function useTimer(state: State): Timer {
  const element = useRef<HTMLElement>(null);
  const shown = useRef(0);
  const period = (): number => Math.floor(ticksPlayed(state) / TICKS_PER_TIMER_TEXT);
  function write(): void {
    shown.current = period();
    if (element.current) element.current.textContent = timeText(secondsPlayed(state));
  }
  useLayoutEffect(write);
  return { element, onFrame: () => void (period() !== shown.current && write()) };
}

export function Readouts({ state, timer }: { state: State; timer: Timer }): VNode {
  return (
    <>
      {state.mode === 'normal' && (
        <p class="dig-readout">
          Lives{' '}
          <span class="visually-hidden" translate={false}>
            {state.lives}
          </span>
          <b class="dig-lives">
            {Array.from({ length: LIVES }, (_, life) => (
              <span key={life} class={life < state.lives ? undefined : 'spent'}>
                <Icon path={HEART} />
              </span>
            ))}
          </b>
        </p>
      )}
      <p class="dig-readout">
        Timer <b ref={timer.element} role="timer" translate={false} />
      </p>
    </>
  );
}
