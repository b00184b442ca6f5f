import { writeLink } from '../../src/games/dig/rules/link';
import { TO_GOAL } from '../unit/dig/support';
import { button, KNOWN_BOARD, pressSteps, startDig, status } from './support/dig';
import { expect, fingers, peek, pump, takeOverFrames, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => takeOverFrames(page));

const cell = (page, index) => page.getByRole('gridcell').nth(index);

async function settled(page) {
  await pump(page, 0.5, 4);
  return peek(page);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** From now on a press grows older only by `passTime`: once into a hold, and again into a rest. */
function takeOverLongTimers(page) {
  return page.evaluate(() => {
    const [set, clear] = [setTimeout, clearTimeout];
    const waiting = new Map();
    window.setTimeout = (callback, ms) => {
      const id = set(ms > 400 ? () => undefined : callback, ms);
      if (ms > 400) waiting.set(id, callback);
      return id;
    };
    window.clearTimeout = (id) => waiting.delete(id) || clear(id);
    window.passTime = () => Array.from(waiting).forEach(([id, callback]) => waiting.delete(id) && callback());
  });
}

test('keys move, flag and hint; a held key never digs; a press shows in the next frame', async ({ page }) => {
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return settled(page);
  };
  await page.keyboard.press('d');
  await pump(page, 1 / 120, 120);
  expect((await peek(page)).at).toBe(1);
  expect((await type('s', 'a', 'w')).at).toBe(0);
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  expect((await settled(page)).at).toBe(1);

  expect(await type('ArrowRight', 'Shift+ArrowRight', 'ArrowRight')).toMatchObject({
    at: 2,
    cells: { 3: 'flag' },
  });
  await expect(status(page)).toContainText('A flag blocks the way.');
  expect(await type('f', 's', 's', 'Space', 'f', 'a')).toMatchObject({ at: 1, cells: { 16: 'flag' } });

  const { hint } = await type('h');
  await expect(status(page)).toContainText(/Hint: row \d, column \d is safe. The ringed 0 proves it./);
  await expect(cell(page, hint.cell)).toHaveAccessibleName(/safe by the hint/);
  await expect(cell(page, hint.numbers[0])).toHaveAccessibleName(/proves the hint/);
  await pressSteps(page, ['left', ...TO_GOAL]);
  await expect(page.getByText('Hinted games stay out of the top 10.')).toBeVisible();
});

test('a mouse moves and flags, and so does the bare click of a screen reader', async ({ page }) => {
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  await cell(page, 7).dispatchEvent('click');
  await button(page, 'Move right').dispatchEvent('click');
  await cell(page, 9).click({ delay: 600 });
  await button(page, 'Move down').click();
  await cell(page, 30).click({ button: 'right' });
  expect(await settled(page)).toMatchObject({ at: 16, cells: { 30: 'flag' } });
  await cell(page, 45).click();
  await expect(status(page)).toContainText('Tap a cell next to you');
  expect((await settled(page)).at).toBe(16);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('swipes, taps and the pad win a game, through a turn of the phone', async ({ page }) => {
    await startDig(page, 'Normal Mode', KNOWN_BOARD);
    const touch = await fingers(page);
    const from = await middleOf(cell(page, 24));
    await touch.down(from);
    for (const drag of [30, 90, 150]) await touch.move({ x: from.x + 5, y: from.y + drag });
    await touch.up();
    for (const index of [8, 9, 10]) await cell(page, index).tap();
    expect((await settled(page)).at).toBe(10);
    expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([
      0,
      1,
      '',
    ]);
    await page.setViewportSize({ width: 640, height: 360 });
    for (const step of TO_GOAL.slice(4)) await button(page, `Move ${step}`).tap();
    await settled(page);
    await expect(page.getByText('A perfect path!')).toBeVisible();
  });

  test('a resting thumb plants no flag: not by swiping, by lifting, or while the other plays', async ({
    page,
  }) => {
    await startDig(page, 'Normal Mode', KNOWN_BOARD);
    await takeOverLongTimers(page);
    const touch = await fingers(page);
    const thumb = { ...(await middleOf(cell(page, 24))), id: 1 };
    const pad = { ...(await middleOf(button(page, 'Move right'))), id: 2 };
    const wait = () => page.evaluate(() => window.passTime());
    for (const then of [
      () => touch.move({ ...thumb, y: thumb.y + 60 }),
      wait,
      () => touch.down(thumb, pad),
    ]) {
      await touch.down(thumb);
      await wait();
      await then();
      await touch.up();
    }
    const { at, cells } = await settled(page);
    expect(at).toBe(8);
    expect(cells).not.toContain('flag');
  });

  test('the largest board fits a 360 px phone, and takes taps and flags', async ({ page }) => {
    await startDig(page, 'Normal Mode', writeLink({ size: 14, number: 5 }));
    await expect(page.locator('.is-settling')).toHaveCount(0);
    await takeOverLongTimers(page);
    const last = await cell(page, 195).boundingBox();
    expect(last.width).toBeGreaterThanOrEqual(25);
    expect(last.x + last.width).toBeLessThanOrEqual(360);
    await expect(page.getByRole('link', { name: 'Main Menu' })).toBeInViewport({ ratio: 1 });
    await cell(page, 1).tap();
    const touch = await fingers(page);
    await touch.down(await middleOf(cell(page, 2)));
    await page.evaluate(() => window.passTime());
    await touch.up();
    await button(page, 'Flag').tap();
    await cell(page, 100).tap();
    await button(page, 'Flag down').tap();
    expect(await settled(page)).toMatchObject({ at: 1, cells: { 2: 'flag', 15: 'flag', 100: 'flag' } });
  });
});
