import { loseCards, startCards } from './support/cards';
import { pressSteps, reasonToGoal, startDig } from './support/dig';
import { makeItRain } from './support/rain';
import {
  button,
  cabinet,
  expectCardScores,
  openMenu,
  playCards,
  storedRows,
  takeCard,
  QUICK_TO_DRAW,
} from './support/records';
import { expect, expectAccessible, peek, pump, takeOverFrames, test } from './support/test';

const HOUR = 3_600_000;

test.use(QUICK_TO_DRAW);

test.beforeEach(async ({ context }) => {
  await takeOverFrames(context);
  await context.addInitScript(() => {
    const skew = { date: 0, frames: 0 };
    const [date, steady, request] = [
      Date.now,
      performance.now.bind(performance),
      window.requestAnimationFrame,
    ];
    Date.now = () => date() + skew.date;
    performance.now = () => steady() + skew.frames;
    window.requestAnimationFrame = (callback) => request((now) => callback(now + skew.frames));
    window.jump = (ms) => {
      skew.date += ms;
      skew.frames += Math.max(0, ms);
    };
    window.setHidden = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
  });
});

/** Three frames in all: after a jump forward, after a jump back, and after an hour out of sight. */
async function upsetTheClock(page) {
  for (const ms of [HOUR, -48 * HOUR]) {
    await page.evaluate((by) => window.jump(by), ms);
    await pump(page, 1 / 60);
  }
  await page.evaluate(() => window.setHidden(true));
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await page.evaluate((by) => (window.jump(by), window.setHidden(false)), HOUR);
  await button(page, 'Resume').click();
  await pump(page, 1 / 60);
}

test('a clock that jumps and an hour out of sight bring no burst of drops', async ({ page }) => {
  await page.goto('#/rain');
  await makeItRain(page);
  await pump(page, 2, 4);
  const before = (await peek(page)).stage.play.tick;
  await upsetTheClock(page);
  const after = (await peek(page)).stage.play.tick;
  expect(after).toBeGreaterThan(before);
  expect(after - before).toBeLessThan(30);
});

test('a clock that jumps and an hour out of sight bring no absurd time', async ({ page }) => {
  await startCards(page);
  await takeCard(page);
  await upsetTheClock(page);
  expect((await peek(page)).lives).toBe(3);
  await loseCards(page);
  await startDig(page, 'Speedrun Mode');
  await pressSteps(page, ['right']);
  await upsetTheClock(page);
  await reasonToGoal(page);
  await expect.poll(() => storedRows(page, 'results')).toHaveLength(2);
  for (const { seconds } of await storedRows(page, 'results')) {
    expect(seconds).toBeGreaterThan(1);
    expect(seconds).toBeLessThan(600);
  }
});

test('sound is refused, then interrupted, and comes back on the next tap', async ({ page }) => {
  await page.addInitScript(() => {
    window.isRefused = true;
    window.played = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        if (window.isRefused) throw new DOMException('Refused', 'NotAllowedError');
        super();
        window.audio = this;
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.played++;
      start.call(this, when);
    };
  });
  await startCards(page);
  await takeCard(page);
  expect(await page.evaluate(() => window.played)).toBe(0);

  for (const fault of [
    () => (window.isRefused = false),
    () => window.audio.suspend(),
    () => window.audio.close(),
  ]) {
    await page.evaluate(fault);
    await button(page, 'Pause').click();
    await page.waitForFunction(() => window.audio?.state === 'running', null, { polling: 20 });
    await button(page, 'Resume').click();
    await page.evaluate(() => (window.played = 0));
    await expect.poll(() => takeCard(page).then(() => page.evaluate(() => window.played))).toBeGreaterThan(0);
  }
});

test('an error in mid-game gives a friendly screen, and the game is offered again', async ({
  page,
  pageErrors,
}) => {
  await startCards(page);
  const points = await takeCard(page);
  await pump(page, 1, 4);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.clearRect = () => {
      throw new TypeError('Broken canvas');
    };
    window.pump(1, 4).catch(reportError);
  });
  await expect(page.getByRole('heading', { name: 'Oops' })).toBeFocused();
  await expectAccessible(page);
  expect(pageErrors.splice(0)).toEqual(['Broken canvas']);
  await button(page, 'Try again').click();
  await button(page, 'Resume').click();
  await loseCards(page);
  await expectCardScores(page, [points]);
});

test('an error while a screen is drawn or loaded leaves a way back, and an extension’s error stops nothing', async ({
  page,
  pageErrors,
}) => {
  const points = await playCards(page);
  await openMenu(page);
  await page.evaluate(() => {
    reportError(Object.assign(new Error('Extension'), { stack: 'at chrome-extension://filter/content.js' }));
    Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', { get: () => undefined });
  });
  await page.getByRole('link', { name: 'Results' }).click();
  await page.getByRole('link', { name: 'Back to the arcade' }).click();
  await expect(cabinet(page, 'Card Rush')).toContainText(`${points} points`);

  await page.evaluate(() => void Promise.reject(new Error('Unforeseen')));
  await button(page, 'Try again').click();
  await expect(cabinet(page, 'Card Rush')).toContainText(`${points} points`);
  expect(pageErrors.splice(0)).toEqual(['Extension', 'Unforeseen']);
});
