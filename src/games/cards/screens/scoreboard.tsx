import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { counted, formatCount } from '../../../core/text';
import { Tokens } from '../../../play/tokens';
import { hasLives, LIVES } from '../rules/pace';
import type { State } from '../rules/types';
import './scoreboard.css';

const HEART = 'M12 21C-6 9 6-2 12 7c6-9 18 2 0 14z';

export function Scoreboard({ state, clock }: { state: State; clock: Signal<string> }): VNode {
  return (
    <div class="cards-scoreboard">
      <strong key={state.points}>
        {formatCount(state.points)}
        <span class="visually-hidden"> points</span>
      </strong>
      {!hasLives(state) ? (
        <span key={state.tally.taken}>
          {state.tally.taken} of {state.goal}
        </span>
      ) : (
        <span>
          <Tokens shape={HEART} left={state.lives} of={LIVES} label={counted(state.lives, 'life', 'lives')} />
          <span role="timer" translate={false}>
            {clock}
          </span>
        </span>
      )}
    </div>
  );
}
