import {
  bucketLaneAt,
  centreAt,
  dropShape,
  isOverBucket,
  layoutOf,
} from '../../src/games/rain/rules/geometry';

const STEPS = 100;

/** The nearest lane that is well under a drop, or well clear of it. */
export function laneFor(play, drop, catches) {
  const layout = layoutOf(play.field);
  const suits = (lane) => isOverBucket(layout, drop, Math.max(0, Math.min(1, lane))) === catches;
  const lanes = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS)
    .filter((lane) => suits(lane - 0.035) && suits(lane) && suits(lane + 0.035))
    .sort((a, b) => Math.abs(a - play.bucket.lane) - Math.abs(b - play.bucket.lane));
  const under = bucketLaneAt(layout, centreAt(layout, dropShape(layout, drop.word).width, drop.lane));
  return lanes[0] ?? (catches ? under : Number(under < 0.5));
}

/** The arrow key to hold to get there: -1, 0 or 1. */
export function wayTo(play, lane) {
  const apart = lane - play.bucket.lane;
  return Math.abs(apart) < 0.012 ? 0 : Math.sign(apart);
}
