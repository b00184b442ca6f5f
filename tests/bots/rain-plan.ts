import {
  bucketLaneAt,
  centerAt,
  dropShape,
  isOverBucket,
  layoutOf,
} from '../../src/games/rain/rules/geometry';

const STEPS = 50;

/** The nearest lane that is well under a drop, or well clear of it. */
export function laneFor(play, drop, catches) {
  const layout = layoutOf(play.field);
  const suits = (lane) => isOverBucket(layout, drop, Math.max(0, Math.min(1, lane))) === catches;
  for (let step = 0; step <= STEPS; step++) {
    for (const lane of [play.bucket.lane - step / STEPS, play.bucket.lane + step / STEPS]) {
      const inField = Math.max(0, Math.min(1, lane));
      if (suits(inField - 0.035) && suits(inField + 0.035) && suits(inField)) return inField;
    }
  }
  const under = bucketLaneAt(layout, centerAt(layout, dropShape(layout, drop.word).width, drop.lane));
  return catches ? under : Number(under < 0.5);
}

/** The arrow key to hold to get there: -1, 0 or 1. */
export function wayTo(play, lane) {
  const apart = lane - play.bucket.lane;
  return Math.abs(apart) < 0.012 ? 0 : Math.sign(apart);
}
