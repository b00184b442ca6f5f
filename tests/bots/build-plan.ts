import { laneUnder } from '../../src/games/rain/build/rules/shower';
import { moveBucket, steerBucket } from '../../src/games/rain/rules/level';
import { wayTo } from './rain-plan';

/** Which arrow key to hold, and for how long, to get under a drop. */
export function ticksToSteer(state, drop) {
  const lane = laneUnder(state, drop);
  const trial = { field: state.field, bucket: { ...state.bucket } };
  const way = wayTo(trial, lane);
  steerBucket(trial.bucket, { type: 'steer', way });
  let ticks = 0;
  for (; way !== 0 && wayTo(trial, lane) === way; ticks++) moveBucket(trial);
  return { way, ticks };
}
