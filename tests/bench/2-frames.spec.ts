import { test } from '../browser/support/test';
import { frameTimes, traceScene } from './frames';
import { PLAIN, SCENES } from './scenes';
import { quantile, reportRatio } from './table';

const ROUNDS = 3;

/** `SCENE=flood` runs only the scenes with that in their name. */
const chosen = Object.entries(SCENES).filter(([name]) => new RegExp(process.env.SCENE ?? '', 'i').test(name));

const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;

const FIGURES = [
  ['Mean frame', 1.25, (rounds) => quantile(rounds.map(mean), 0.5)],
  ['Slowest frames, p99', 2, (rounds) => quantile(rounds.flat(), 0.99)],
];

test('frame cost', async ({ browser, baseURL }) => {
  if (chosen.length === 0) throw new Error(`SCENE matches none of: ${Object.keys(SCENES).join('; ')}`);
  const rounds = new Map([PLAIN, ...chosen.map(([, scene]) => scene)].map((scene) => [scene, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [scene, times] of rounds) times.push(frameTimes(await traceScene(browser, baseURL, scene)));
  }
  for (const [figure, most, of] of FIGURES) {
    for (const [name, scene] of chosen)
      reportRatio(`${figure}: ${name}`, of(rounds.get(scene)), of(rounds.get(PLAIN)), most);
  }
});
