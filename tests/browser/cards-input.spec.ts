import { loseCards, nextCard, press, startCards, takeOverCards, wrongKey } from './support/cards';
import { expect, fingers, peek, pump, test } from './support/test';

test.beforeEach(({ page }) => takeOverCards(page));

const [ALT, CTRL, META] = [1, 2, 4];
const letterKeys = (page) => page.getByRole('group', { name: 'Letters' });
const keyOf = (page, letter) =>
  letterKeys(page).getByRole('button', { name: letter.toUpperCase(), exact: true });

async function tallyAfterFrame(page) {
  await pump(page, 1 / 60);
  return (await peek(page)).tally;
}

test('keys count by the letter that they type, and only letters can be wrong', async ({ page }) => {
  await startCards(page, 'Untimed');
  const cdp = await page.context().newCDPSession(page);
  const send = (event) => cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event });
  const accented = (letter) =>
    [...'\u0301\u0307\u0303\u0302']
      .map((mark) => (letter + mark).normalize())
      .find((key) => key.length === 1);
  // Another layout puts the letter elsewhere; Caps Lock and accents change only its look.
  for (const [index, dress] of [(letter) => letter, (letter) => letter.toUpperCase(), accented].entries()) {
    await send({ key: dress((await nextCard(page)).letters[0]), code: 'Semicolon' });
    expect(await tallyAfterFrame(page)).toMatchObject({ taken: index + 1, wrongKeys: 0 });
  }

  await nextCard(page);
  const wrong = await wrongKey(page);
  for (const key of ['Shift', 'CapsLock', 'Dead', 'ArrowLeft', '7', ' ', ';']) await send({ key });
  for (const modifiers of [ALT, CTRL, META]) await send({ key: wrong, modifiers });
  await send({ key: wrong, autoRepeat: true });
  expect(await tallyAfterFrame(page)).toMatchObject({ taken: 3, wrongKeys: 0 });

  await expect(letterKeys(page)).toBeHidden();
  await send({ key: 'ж', code: 'KeyA' });
  await expect(letterKeys(page)).toBeVisible();
  await send({ key: wrong });
  expect(await tallyAfterFrame(page)).toMatchObject({ taken: 3, wrongKeys: 1 });
});

test('a mouse alone plays: the keys are one click away, in the layout that was chosen', async ({ page }) => {
  await startCards(page, 'Whole word');
  await press(page, 'On-screen keys');
  const { letters } = await nextCard(page);
  for (const letter of letters) await keyOf(page, letter).click();
  expect(await tallyAfterFrame(page)).toMatchObject({ taken: 1, rightKeys: letters.length, wrongKeys: 0 });

  await expect(letterKeys(page)).toHaveText(/^QWERTYUIOPASDFGHJKLZXCVBNM/);
  await press(page, 'Pause');
  await page.getByLabel('AZERTY').check();
  await press(page, 'Resume');
  await expect(letterKeys(page)).toHaveText(/^AZERTYUIOPQSDFGHJKLMWXCVBN/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('the keys are there at once, a tap counts once, and two thumbs can overlap', async ({ page }) => {
    await startCards(page, 'Whole word');
    const { letters } = await nextCard(page);
    const thumbs = await Promise.all(
      [letters[0], letters[1]].map(async (letter, id) => {
        const { x, y, width, height } = await keyOf(page, letter).boundingBox();
        expect([width, height]).toEqual([36, 54]);
        return { id, x: x + width / 2, y: y + height / 2 };
      }),
    );
    const touch = await fingers(page);
    await touch.down(thumbs[0]);
    await touch.down(...thumbs);
    expect(await tallyAfterFrame(page)).toMatchObject({ rightKeys: 2 });
    await touch.up();
    for (const letter of letters.slice(2)) await keyOf(page, letter).tap();
    expect(await tallyAfterFrame(page)).toMatchObject({ taken: 1, rightKeys: letters.length, wrongKeys: 0 });
  });

  test('taps that go on after the game has ended press nothing, upright or on its side', async ({ page }) => {
    await startCards(page);
    for (const size of [
      { width: 360, height: 640 },
      { width: 640, height: 360 },
    ]) {
      await page.setViewportSize(size);
      await keyOf(page, 'x').tap();
      const keys = await letterKeys(page).boundingBox();
      await loseCards(page);
      for (const control of await page.locator('.cards-summary .button').all()) {
        const { y, height } = await control.boundingBox();
        expect(y + height).toBeLessThanOrEqual(keys.y);
      }
      await page.touchscreen.tap(size.width / 2, keys.y + 20);
      await page.getByRole('button', { name: 'Play again' }).tap();
      await page.getByRole('application').waitFor();
    }
  });

  test('on its side, a card still shows its part and meaning', async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.painted = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.painted.push([text, Number(/([\d.]+)px/.exec(this.font)[1])]);
        fillText.call(this, text, ...place);
      };
    });
    await startCards(page, 'Root words');
    await nextCard(page);
    const [, size] = (await page.evaluate(() => window.painted)).find(([text]) => /^\S+: \w/.test(text));
    expect(size).toBeGreaterThanOrEqual(12);
  });

  test('turning it in mid-game keeps the card, and the canvas sharp', async ({ page }) => {
    await startCards(page);
    const { id, duration } = await nextCard(page);
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(page.locator('canvas')).toHaveAttribute('width', '1280');
    await pump(page, 1 / 60);
    const { cards, field } = await peek(page);
    expect(field.width).toBe(640);
    expect(cards).toMatchObject([{ id, duration }]);
    expect(cards[0].y).toBeLessThanOrEqual(field.height - 80);
  });
});
