import type { VNode } from 'preact';
import { counted, formatCount, formatDuration } from '../../../core/text';
import { hasLives, LIVES, secondsPlayed } from '../rules/pace';
import type { State } from '../rules/types';
import './scoreboard.css';

const HEART = 'M12 21C-6 9 6-2 12 7c6-9 18 2 0 14z';

export function Scoreboard({ state }: { state: State }): VNode {
  const seconds = secondsPlayed(state);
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
          <span class="cards-lives" role="img" aria-label={counted(state.lives, 'life', 'lives')}>
            {Array.from({ length: LIVES }, (_, index) => (
              <svg key={index} viewBox="0 0 24 24" class={index < state.lives ? '' : 'spent'}>
                <path d={HEART} />
              </svg>
            ))}
          </span>
          <span role="timer" translate={false}>
            {formatDuration(state.isOver ? seconds : Math.floor(seconds))}
          </span>
        </span>
      )}
    </div>
  );
}
