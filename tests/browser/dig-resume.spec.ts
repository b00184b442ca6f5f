import { chromium } from 'playwright/test';
import { TO_DANGERS, TO_GOAL } from '../unit/dig/support';
import { board, button, KNOWN_BOARD, pressSteps, startDig } from './support/dig';
import { storedRows } from './support/records';
import { expect, peek, pump, takeOverFrames, test } from './support/test';

const viewport = { width: 360, height: 640 };
test.use({ viewport });
test.beforeEach(({ context }) => takeOverFrames(context));

const paused = (page) => page.getByRole('dialog', { name: 'Paused' });
const seconds = async (page) => Number((await page.locator('[role=timer]').textContent()).replace('0:', ''));

async function resume(page) {
  await button(page, 'Resume').click();
  await expect(board(page)).toBeFocused();
}

test('a pause hides the board and asks for no frames, and neither it nor a stall is timed', async ({
  page,
}) => {
  await startDig(page, 'Speedrun Mode', KNOWN_BOARD);
  await pressSteps(page, ['down']);
  const before = await seconds(page);
  for (const pause of [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Pause').click(),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        delete document.hidden;
      }),
  ]) {
    await pause();
    await expect(paused(page)).toBeVisible();
    await expect(page.locator('canvas')).toBeHidden();
    await expect(board(page)).toBeHidden();
    await page.keyboard.press('ArrowDown');
    await pump(page, 3600, 1 / 60);
    expect(await page.evaluate(() => window.framesWaiting())).toBe(0);
    await resume(page);
  }
  expect(await seconds(page)).toBe(before);
  await pump(page, 7200, 1 / 3600);
  expect(await seconds(page)).toBeLessThanOrEqual(before + 0.25);
  expect((await peek(page)).at).toBe(7);
});

test('leaving the page while a start or a resume waits for storage keeps the game paused', async ({
  page,
}) => {
  await page.goto('#/dig');
  await button(page, 'Speedrun Mode').evaluate((start) => {
    start.click();
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(paused(page)).toBeVisible();

  await button(page, 'Resume').evaluate((go) => {
    delete document.hidden;
    go.click();
    dispatchEvent(new Event('blur'));
  });
  // Each read queues behind one of the game's own.
  for (let read = 0; read < 3; read++) await storedRows(page, 'saves');
  await expect(paused(page)).toBeVisible();
  await resume(page);
});

test('a reload offers the game paused, and a copy in a second tab undoes nothing', async ({
  page,
  context,
}) => {
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  await pressSteps(page, TO_DANGERS[0]);
  const before = await seconds(page);
  await storedRows(page, 'saves');
  await page.reload();
  await expect(paused(page)).toBeVisible();
  expect(await seconds(page)).toBeGreaterThanOrEqual(before);
  expect((await peek(page)).lives).toBe(2);

  const copy = await context.newPage();
  await copy.goto(page.url());
  await expect(paused(copy)).toBeVisible();
  await resume(page);
  await pressSteps(page, TO_DANGERS[1]);
  await page.keyboard.press('Escape');
  await storedRows(page, 'saves');
  await button(copy, 'Resume').click();
  await expect(copy.getByRole('alert')).toContainText('This game went on in another tab');
  await resume(copy);
  expect((await peek(copy)).lives).toBe(1);
  await pressSteps(copy, TO_GOAL);
  await expect(copy.getByText('Number 1 in the top 10.')).toBeVisible();
  await button(page, 'Resume').click();
  await expect(page.getByText('That game went on in another tab, and ended there.')).toBeVisible();
});

test('a killed browser gives back no life, no time and no first attempt', async ({
  baseURL,
  launchOptions,
}, info) => {
  async function launch() {
    const options = { ...launchOptions, baseURL, viewport, serviceWorkers: 'block' };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    await takeOverFrames(context);
    return [context, await context.newPage()];
  }
  const [doomed, first] = await launch();
  await startDig(first, 'Normal Mode', KNOWN_BOARD);
  await pressSteps(first, TO_DANGERS[0]);
  await pump(first, 2.25, 4);
  const before = await seconds(first);
  await expect
    .poll(
      async () =>
        (await storedRows(first, 'saves')).find(({ key }) => key === 'dig/game').data.runs[0].data.tick,
    )
    .toBe(210);
  const cdp = await doomed.browser().newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const closed = doomed.waitForEvent('close');
  process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const [context, page] = await launch();
  await page.goto('#/dig');
  await page.getByRole('link', { name: 'Continue your game' }).click();
  await expect(paused(page)).toBeVisible();
  expect((await peek(page)).lives).toBe(2);
  expect(await seconds(page)).toBeGreaterThanOrEqual(before);
  await page.goto(KNOWN_BOARD);
  await button(page, 'Normal Mode').click();
  await button(page, 'Start a new game').click();
  await expect(board(page)).toBeFocused();
  await pressSteps(page, TO_GOAL);
  await expect(page.getByText('Only a first try enters the top 10.')).toBeVisible();
  await context.close();
});
