import { readFileSync } from 'node:fs';
import { test as base, expect } from 'playwright/test';
import { SETTLING_MS } from '../../../src/ui/double-tap';
import { serveSite } from './site';

export { expect };

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** `page.goto('#/rain')` opens the built app. An uncaught error in the page fails the test, unless taken out of `pageErrors`. */
export const test = base.extend({
  site: [
    async ({ browserName: _browser }, use) => {
      const site = await serveSite();
      await use(site);
      site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Call before `goto`: from then on frames come only from `pump`. */
export function takeOverFrames(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    let waiting = new Map();
    let lastId = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.framesWaiting = () => waiting.size;
    window.pump = async (seconds, hz = 60) => {
      for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
        now += 1000 / hz;
        const due = waiting;
        waiting = new Map();
        due.forEach((callback) => callback(now));
        // Lets the page render between frames, as it would.
        await Promise.resolve();
      }
    };
  });
}

/** Plays `seconds` at once. A low `hz` (4 at least) draws less, and so is quicker. */
export function pump(page, seconds, hz = 60) {
  return page.evaluate(([s, rate]) => window.pump(s, rate), [seconds, hz]);
}

/** What the game on screen offers through its field's `peek`. */
export function peek(page) {
  return page.evaluate(() => [...document.querySelectorAll('canvas')].map((c) => c.peek?.()).find(Boolean));
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}\n;undefined`);
  const faults = await page.evaluate(async () => {
    // Colors are judged once they have stopped changing.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    const { violations } = await window.axe.run({
      rules: { 'target-size': { enabled: true } },
      resultTypes: ['violations'],
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`);
  });
  expect(faults).toEqual([]);
}

/** Buttons that come up under a player take no press until she has left off for a moment. */
export function settled(page) {
  return expect(page.locator('.is-settling')).toHaveCount(0);
}

/** Call before a double tap. The moment after every earlier tap passes, and the next one's never does. */
export function holdNextTap(page) {
  return page.evaluate(async (moment) => {
    const wait = window.setTimeout;
    await new Promise((passed) => wait(passed, moment));
    window.setTimeout = (act, delay) => (delay === moment ? 0 : wait(act, delay));
  }, SETTLING_MS);
}

/** Trusted touches; needs `hasTouch: true`. Each call lists every finger that is down. */
export async function fingers(page) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    up: () => send('touchEnd', []),
  };
}
