import { test } from '../browser/support/test';
import { frameTimes, traceScene } from './frames';
import { PLAIN, SCENES } from './scenes';
import { quantile, reportRatio } from './table';

/** A machine's speed drifts, so the yardstick is played before and after each few scenes. */
const SCENES_TO_A_YARDSTICK = 3;

/** `SCENE=flood` runs only the scenes with that in their name. */
const chosen = Object.entries(SCENES).filter(([name]) => new RegExp(process.env.SCENE ?? '', 'i').test(name));

const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

test('frame cost', async ({ browser, baseURL }) => {
  if (chosen.length === 0) throw new Error(`SCENE matches none of: ${Object.keys(SCENES).join('; ')}`);
  const play = async (scene) => frameTimes(await traceScene(browser, baseURL, scene));
  let before = await play(PLAIN);
  for (let first = 0; first < chosen.length; first += SCENES_TO_A_YARDSTICK) {
    const played = [];
    for (const [name, scene] of chosen.slice(first, first + SCENES_TO_A_YARDSTICK))
      played.push([name, await play(scene)]);
    const after = await play(PLAIN);
    const plain = [...before, ...after];
    for (const [name, times] of played) {
      reportRatio(`Mean frame: ${name}`, mean(times), mean(plain), 1.25);
      reportRatio(`Slowest frames, p99: ${name}`, quantile(times, 0.99), quantile(plain, 0.99), 2);
    }
    before = after;
  }
});
