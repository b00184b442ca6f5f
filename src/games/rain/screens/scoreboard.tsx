import type { VNode } from 'preact';
import type { Course } from '../modes';
import { type State, pointsOf, waterOf } from '../rules/rules';
import { FULL_BUCKET } from '../rules/tuning';
import { nounFor } from '../wording';
import './scoreboard.css';

export function Scoreboard({ state, course }: { state: State; course: Course }): VNode {
  const water = waterOf(state);
  return (
    <>
      <dl class="rain-score">
        <div>
          <dt>Level</dt>
          <dd translate={false}>
            {state.level}
            {course.rounds && <small>/{course.rounds}</small>}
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
            <span class="rain-noun">{nounFor(state.root)}</span> meaning <b>“{state.root.meaning}”</b>
          </span>
        )}
      </p>
    </>
  );
}
