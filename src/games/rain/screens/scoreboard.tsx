import type { VNode } from 'preact';
import type { Mode } from '../modes';
import { type State, pointsOf, waterOf } from '../rules/rules';
import { FULL_BUCKET } from '../rules/tuning';
import { nounFor } from '../wording';
import './scoreboard.css';

export function Scoreboard({ state, mode }: { state: State; mode: Mode }): VNode {
  const water = waterOf(state);
  return (
    <>
      <dl class="rain-score">
        <div>
          <dt>Level</dt>
          <dd translate={false}>
            {state.level}
            {mode.levels && <small>/{mode.levels}</small>}
          </dd>
        </div>
        <div class="rain-gauge" style={{ '--full': `${(100 * water) / FULL_BUCKET}%` }}>
          <dt>Bucket</dt>
          <dd translate={false}>
            {water}
            <small>/{FULL_BUCKET}</small>
          </dd>
        </div>
        <div>
          <dt>Total</dt>
          <dd translate={false}>{pointsOf(state)}</dd>
        </div>
      </dl>
      <p class="rain-reminder">
        {state.stage.name === 'playing' && (
          <span>
            <span class="rain-noun">{nounFor(state.part)}</span> meaning <b>“{state.part.meaning}”</b>
          </span>
        )}
      </p>
    </>
  );
}
