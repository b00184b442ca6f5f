import { nextFloat, seedRandom } from '../../src/core/random';
import { dealLevel } from '../../src/games/rain/rules/deal-level';
import { levelRules, nextDrop } from '../../src/games/rain/rules/level';
import { bank } from '../../src/words/bank/bank';
import { laneFor, wayTo } from './rain-plan';

export const FIELDS = [
  [320, 480],
  [360, 553],
  [640, 308],
  [568, 268],
  [899, 600],
  [1024, 716],
  [1366, 716],
  [2560, 1388],
].map(([width, height]) => ({ width, height, textScale: 1 }));

const deals = new Map();

export function dealt(seed, { level = 1, pace = 'standard', field = FIELDS[seed % FIELDS.length] } = {}) {
  const part = bank.roots[seed % bank.roots.length];
  const key = `${seed}/${level}`;
  if (!deals.has(key)) deals.set(key, dealLevel(bank, part, level, `bot/${seed}`));
  return levelRules.start({ drops: deals.get(key).map((drop) => ({ ...drop })), level, pace, field });
}

/** Plays to the end. A player gives the arrow key to hold in each tick; returns the log of actions. */
export function playByKeys(play, player) {
  const log = [];
  while (!levelRules.isOver(play)) {
    const way = player(play);
    const actions = way === play.bucket.steering ? [] : [{ type: 'steer', way }];
    log.push(...actions.map((action) => [play.tick, action]));
    levelRules.step(play, actions);
  }
  return log;
}

/** Steers for one drop at a time, once it has been on screen for `readingTicks`. */
export function chooser(wants, readingTicks = 0) {
  let plan = { index: -1, lane: 0 };
  return (play) => {
    const [drop, index] = [nextDrop(play), play.caught.length];
    if (!drop || play.clock < index * play.gapTicks + readingTicks) return 0;
    if (plan.index !== index) plan = { index, lane: laneFor(play, drop, wants(drop)) };
    return wayTo(play, plan.lane);
  };
}

export const idler = () => () => 0;
export const catcher = () => chooser(() => true);
export const sweeper = () => (play) =>
  play.bucket.lane >= 1 ? -1 : play.bucket.lane <= 0 ? 1 : play.bucket.steering || 1;

/** Takes 1 s a word, knows 90% of right words and is fooled by 5% of the others, each word the same way every time. */
export function reader(seed) {
  const believes = ({ word, isRight }) => nextFloat(seedRandom(`${seed}/${word}`)) < (isRight ? 0.9 : 0.05);
  return chooser(believes, 60);
}
