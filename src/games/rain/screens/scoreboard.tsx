import type { VNode } from 'preact';
import type { Course } from '../course';
import { type Game, pointsOf, waterOf } from '../rules/game';
import { FULL_BUCKET } from '../rules/tuning';

export function Scoreboard({ game, course }: { game: Game; course: Course }): VNode {
  const water = waterOf(game);
  return (
    <>
      <dl class="rain-score">
        <div>
          <dt>Level</dt>
          <dd>
            {game.level}
            {course.rounds && <small>/{course.rounds}</small>}
          </dd>
        </div>
        <div class="rain-gauge" style={{ '--full': `${(100 * water) / FULL_BUCKET}%` }}>
          <dt>Bucket</dt>
          <dd>
            {water}
            <small>/{FULL_BUCKET}</small>
          </dd>
        </div>
        <div>
          <dt>Total</dt>
          <dd>{pointsOf(game)}</dd>
        </div>
      </dl>
      <p class="rain-reminder">
        {game.stage.name === 'playing' && (
          <>
            Root meaning <b>“{game.root.meaning}”</b>
          </>
        )}
      </p>
    </>
  );
}
