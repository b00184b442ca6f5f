import type { RefObject, VNode } from 'preact';
import { Icon } from '../../ui/icon';
import { LIVES, type State } from './rules/game';

const HEART = 'M12 20l-7-7a4.5 4.5 0 017-6 4.5 4.5 0 017 6z';

/** The timer's text is written by each frame, not rendered. */
export function Readouts({ state, timer }: { state: State; timer: RefObject<HTMLElement | null> }): VNode {
  return (
    <>
      {state.mode === 'normal' && (
        <p class="dig-readout">
          Lives <span class="visually-hidden">{state.lives}</span>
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
        Timer <b ref={timer} role="timer" />
      </p>
    </>
  );
}
