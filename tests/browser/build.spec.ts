import { wholeOf } from '../../src/words/bank/sums';
import { buildWord, catchPiece, playBuild, press, leaveWord } from './support/build';
import { mostFlashesPerSecond } from './support/flashes';
import { takeOverRain } from './support/rain';
import { expect, expectAccessible, peek, pump, test } from './support/test';

const BUILD = '#/rain/journey/1/build';

const choosePace = (page, name) => page.getByRole('radio', { name }).check();
const placed = (page) => page.locator('.build-word .placed b');

test.beforeEach(({ context }) => takeOverRain(context));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('keys, touch and the mouse each build a word, a slip brings help, and a reload keeps every piece', async ({
    page,
  }) => {
    await page.goto(BUILD);
    await expect(page.getByRole('button', { name: 'Start building' })).toBeFocused();
    await expectAccessible(page);
    await press(page, 'keys', 'Start building');
    const { puzzles } = await peek(page);
    await expect(page.getByRole('heading', { name: puzzles[0].definition })).toBeVisible();
    for (const how of ['keys', 'touch', 'mouse']) {
      await buildWord(page, how);
      await leaveWord(page, 'keys');
    }

    await catchPiece(page, 'touch', (drop) => !drop.isRight);
    await expect(page.locator('.build-note')).toBeVisible();
    await expect(page.locator('.build-word .wanted')).not.toHaveText('?');
    await expect(placed(page)).toHaveCount(0);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await choosePace(page, 'Untimed');
    await press(page, 'touch', 'Resume');
    await catchPiece(page, 'touch');
    await page.keyboard.press('Escape');
    await press(page, 'touch', 'Save and leave');

    await page.goto(BUILD);
    await page.reload();
    await expect(page.locator('.build-progress .built')).toHaveCount(3);
    await press(page, 'touch', 'Resume');
    await expect(placed(page)).toHaveText([wholeOf(puzzles[3].sum[0])]);
  });

  test('Untimed is read out, takes one answer from a double tap, and ends without flashing @long', async ({
    page,
  }) => {
    await page.goto(BUILD);
    await choosePace(page, 'Untimed');
    await press(page, 'touch', 'Start building');
    await pump(page, 1, 4);
    const { puzzles, shower } = await peek(page);
    const said = page.locator('#announcements');
    await expect(said).toContainText(`Word 1 of 8: ${puzzles[0].definition}. Piece 1 of`);
    for (const { piece } of shower.drops) await expect(said).toContainText(`: ${wholeOf(piece)}.`);
    await expectAccessible(page);

    const first = await page
      .getByRole('button', { name: wholeOf(puzzles[0].sum[0]), exact: true })
      .boundingBox();
    for (const seconds of [0.5, 1.5]) {
      await page.touchscreen.tap(first.x + first.width / 2, first.y + first.height / 2);
      await pump(page, seconds, 4);
    }
    expect(await peek(page)).toMatchObject({ placed: 1, slips: 0 });
    await expect(said).toContainText(`Yes: ${wholeOf(puzzles[0].sum[0])}`);

    await buildWord(page, 'keys');
    const word = puzzles[0].sum.map(({ text }) => text).join('');
    await expect(said).toContainText(new RegExp(`You built ${word}. Literally: .+`));
    await pump(page, 20, 4);
    expect(await peek(page)).toMatchObject({ stage: 'built', index: 0 });
    await expectAccessible(page);
    for (let built = 1; built < 8; built++) {
      await leaveWord(page, 'keys');
      await buildWord(page, 'keys');
    }
    expect(await mostFlashesPerSecond(page, 3)).toBeLessThanOrEqual(3);

    // The page may close while the last word is on show.
    await page.reload();
    await playBuild(page, 'keys');
    await expect(page.locator('.build-words li')).toHaveCount(8);
    await expectAccessible(page);
    await press(page, 'touch', 'Build more');
    await expect(page.getByRole('button', { name: 'Start building' })).toBeVisible();
    expect((await peek(page)).puzzles.map(({ definition }) => definition)).not.toContain(
      puzzles[0].definition,
    );
  });
});

test('one press begins it, and its end leads into the next step', async ({ page }) => {
  await page.goto(BUILD);
  await choosePace(page, 'Untimed');
  await playBuild(page, 'mouse');
  await expect(page.locator('.build')).toHaveCount(0);
  await expect(page).toHaveURL(/journey\/1\/(?!build)\w+$/);
});

test('a falling piece is drawn over the bucket, never under it', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['clearRect', 'fill', 'stroke', 'drawImage']) {
      const draw = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...rest) {
        if (this.canvas.peek) window.lastDrawn = { name, top: rest[2] };
        return draw.apply(this, rest);
      };
    }
  });
  await page.goto(BUILD);
  await press(page, 'mouse', 'Start building');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await pump(page, 4, 4);
  const { name, top } = await page.evaluate(() => window.lastDrawn);
  expect(name).toBe('drawImage');
  expect(top).toBeLessThan((await peek(page)).field.height / 2);
});
