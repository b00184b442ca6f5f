import { test } from '../browser/support/test';
import { plainScene } from './plain-scene';
import { installBots, SCENES } from './scenes';
import { quantile, report } from './table';

const ROUNDS = 3;
const FRAMES = 240;
const WARM_UP_FRAMES = 20;

const PLAIN = { open: async (page) => (await page.goto('about:blank'), page.evaluate(plainScene)) };

/** Real frames, each told that 1/60 s has passed, so that no scene thins its decoration to look quicker. */
function runFrames(page, bot, count) {
  return page.evaluate(
    async ([name, frames]) => {
      const scriptTimes = [];
      while (scriptTimes.length < frames) {
        await new Promise(window.realFrame);
        if (window.framesWaiting() === 0) break;
        window.bots[name]?.();
        const start = performance.now();
        await window.pump(1 / 60);
        scriptTimes.push(performance.now() - start);
      }
      return scriptTimes;
    },
    [bot, count],
  );
}

async function measure(browser, baseURL, scene) {
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 720 } });
  await installBots(page);
  await scene.open(page);
  await runFrames(page, scene.bot, WARM_UP_FRAMES);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const busySeconds = async () =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busySeconds();
  const scriptTimes = await runFrames(page, scene.bot, scene.frames ?? FRAMES);
  const mainThread = (((await busySeconds()) - before) * 1000) / scriptTimes.length;
  await page.close();
  if (scriptTimes.length < FRAMES / 2) throw new Error('The scene ended too soon to measure.');
  return { mainThread, scriptTimes };
}

const FIGURES = [
  [
    'Main thread a frame',
    1.25,
    (runs) =>
      quantile(
        runs.map((run) => run.mainThread),
        0.5,
      ),
  ],
  [
    'Script a frame, median',
    2,
    (runs) =>
      quantile(
        runs.flatMap((run) => run.scriptTimes),
        0.5,
      ),
  ],
  [
    'Script a frame, p99',
    2,
    (runs) =>
      quantile(
        runs.flatMap((run) => run.scriptTimes),
        0.99,
      ),
  ],
];

test('frame cost', async ({ browser, baseURL }) => {
  const runs = new Map([PLAIN, ...Object.values(SCENES)].map((scene) => [scene, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [scene, sceneRuns] of runs) sceneRuns.push(await measure(browser, baseURL, scene));
  }
  for (const [figure, most, of] of FIGURES) {
    for (const [name, scene] of Object.entries(SCENES)) {
      const [ours, plain] = [of(runs.get(scene)), of(runs.get(PLAIN))];
      report(`${figure}: ${name}`, ours / plain, most, '×', `${ours.toFixed(1)} and ${plain.toFixed(1)} ms`);
    }
  }
});
