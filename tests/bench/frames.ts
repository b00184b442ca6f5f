import { installBots } from './bots';

const FRAMES = 200;
const WARM_UP_FRAMES = 20;
const TASKS = 'disabled-by-default-devtools.timeline';

/**
 * Real frames, each told that 1/60 s has passed, so that no scene thins its decoration to look quicker.
 * Returns the milliseconds that the bot took over each.
 */
function runFrames(page, { bot, hasNoField }, count) {
  return page.evaluate(
    async ([name, needsField, frames]) => {
      const botTimes = [];
      while (botTimes.length < frames) {
        await new Promise(window.realFrame);
        if (needsField && window.framesWaiting() === 0)
          throw new Error('The scene ended too soon to measure.');
        const { startTime } = performance.mark('frame');
        window.bots[name]?.();
        botTimes.push(performance.now() - startTime);
        await window.pump(1 / 60);
      }
      return botTimes;
    },
    [bot, !hasNoField, count],
  );
}

/** Plays a scene with the CPU slowed, and returns Chromium's trace of it. */
export async function traceScene(browser, baseURL, scene, categories = []) {
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 720 } });
  await installBots(page);
  await scene.open(page);
  await browser.startTracing(page, { categories: [TASKS, 'blink.user_timing', ...categories] });
  await runFrames(page, scene, WARM_UP_FRAMES);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const botTimes = await runFrames(page, scene, scene.frames ?? FRAMES);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  return { events: traceEvents.sort((a, b) => a.ts - b.ts), botTimes };
}

/** The main thread's milliseconds in each frame: every task from its own to the next one's, less the bot. */
export function frameTimes({ events, botTimes }) {
  const marks = events.filter(({ name }) => name === 'frame').slice(WARM_UP_FRAMES);
  const [{ pid, tid }] = marks;
  const tasks = events.filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid);
  return marks.slice(1).map((next, frame) => {
    const own = tasks.filter(({ ts, dur }) => ts + dur > marks[frame].ts && ts + dur <= next.ts);
    return own.reduce((sum, { dur }) => sum + dur / 1000, 0) - botTimes[frame];
  });
}
