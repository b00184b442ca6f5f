import {
  loseCards,
  nextCard,
  press,
  startCards,
  startCardsBot,
  takeOverCards,
  wrongKey,
} from './support/cards';
import { mostFlashesPerSecond } from './support/flashes';
import { storedRows } from './support/records';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.beforeEach(({ page }) => takeOverCards(page));

test('every screen and dialog passes axe and fits the smallest phone', async ({ page }) => {
  async function check() {
    await expectAccessible(page);
    const overflowing = () =>
      [...document.querySelectorAll('main, .overlay, .panel, .top-bar')].filter(
        (box) => box.scrollWidth > box.clientWidth,
      ).length;
    expect(await page.evaluate(overflowing)).toBe(0);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/cards');
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await check();
  await startCards(page, 'Whole word');
  await press(page, 'On-screen keys');
  await page.keyboard.press((await nextCard(page)).letters[0]);
  await pump(page, 1 / 60);
  await page.keyboard.press(await wrongKey(page));
  await pump(page, 1 / 60);
  await check();
  await press(page, 'Pause');
  await check();
  await press(page, 'Resume');
  await loseCards(page);
  await expect(page.getByText('Saved.')).toBeVisible();
  await check();
});

test('Untimed is played from its announcements alone, and stays out of the top 10 and the total', async ({
  page,
}) => {
  await startCards(page, 'Untimed');
  await press(page, 'On-screen keys');
  const heard = page.locator('#announcements');
  await pump(page, 10, 4);
  await page.keyboard.press('x');
  await pump(page, 1 / 60);
  await expect(heard).toContainText('MISS. Card 1 of 20');
  await expectAccessible(page);
  for (let card = 1; card <= 20; card++) {
    const [, key] = (await heard.textContent()).match(new RegExp(`Card ${card} of 20: .+\\. Type (.)\\.`));
    // As a screen reader presses a button: a click with no pointer.
    await page.getByRole('button', { name: key, exact: true }).dispatchEvent('click');
    await pump(page, 0.5, 4);
  }
  await pump(page, 1.5, 4);
  await expect(page.getByRole('region', { name: 'All done! 11,600 points' })).toContainText(
    'stay out of the top 10',
  );
  await expect(page.getByText(/Number \d/)).toBeHidden();
  await page.goto('#/results/cards');
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
  expect(await storedRows(page, 'results')).toEqual([]);
});

test('a hot streak flashes less than three times a second', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await startCards(page);
  await startCardsBot(page, { reach: 0.05 });
  await pump(page, 50, 4);
  expect((await peek(page)).streak).toBeGreaterThan(9);
  // The game's canvas is clear, so the felt's color is laid under it, as the eye sees them.
  await page.evaluate(() => {
    const table = Object.assign(document.createElement('canvas'), { width: 1, height: 1, hidden: true });
    const context = table.getContext('2d');
    context.fillStyle = getComputedStyle(document.querySelector('.cards-felt')).backgroundColor;
    context.fillRect(0, 0, 1, 1);
    document.body.prepend(table);
  });
  expect(await mostFlashesPerSecond(page, 6)).toBeLessThan(3);
});

/** The rows of the canvas that hold any paint. */
function paintedRows(page) {
  return page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const rows = new Set();
    for (let at = 3; at < data.length; at += 4) if (data[at] > 0) rows.add(Math.floor(at / 4 / canvas.width));
    return { top: Math.min(...rows), height: rows.size };
  });
}

test('the text size in Settings enlarges the cards', async ({ page }) => {
  await startCards(page, 'Untimed');
  await nextCard(page);
  const normal = await paintedRows(page);
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await page.goto('#/cards');
  await press(page, 'Resume');
  await pump(page, 0.1);
  expect((await paintedRows(page)).height / normal.height).toBeCloseTo(1.5, 1);
});

test('with reduced motion the welcome is still, and a taken card fades where it lay', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/cards');
  await expect(page.getByRole('button', { name: 'Watch demo' })).toBeVisible();
  expect((await paintedRows(page)).height).toBeGreaterThan(30);
  await startCards(page);
  const { letters } = await nextCard(page);
  const before = await paintedRows(page);
  await page.keyboard.press(letters[0]);
  await pump(page, 0.3, 30);
  const after = await paintedRows(page);
  expect(Math.abs(after.top - before.top)).toBeLessThanOrEqual(3);
  expect(Math.abs(after.height - before.height)).toBeLessThanOrEqual(3);
});
