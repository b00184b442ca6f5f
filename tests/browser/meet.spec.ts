import { expect, expectAccessible, test } from './support/test';

const MEET = '#/rain/journey/1/meet';
const button = (page, name) => page.getByRole('button', { name, exact: true });

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test('words come apart by themselves, one press turns the card, and cognates are remembered', async ({
  page,
}) => {
  await page.goto(MEET);
  await expect(page.locator('.meet-words li:not(.is-whole)')).toHaveCount(3);
  const cognate = page.locator('.meet-card [lang=es]');
  await expect(cognate).toHaveCount(0);
  await expect(button(page, 'Spanish')).toBeInViewport({ ratio: 1 });
  await button(page, 'Spanish').tap();
  await expect(cognate).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(cognate).toBeVisible();
  await button(page, 'Next').tap();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '1');
});

for (const [how, twice] of Object.entries({
  async tap(page, skip) {
    const { x, y } = await skip.boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(button(page, 'Make It Rain')).toBeVisible();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator('.tap-cover')).toHaveCount(1);
  },
  async Enter(page, skip) {
    await skip.press('Enter');
    await expect(button(page, 'Make It Rain')).toBeVisible();
    await page.keyboard.press('Enter');
  },
})) {
  test(`a double ${how} on Skip Meet presses nothing on the next screen`, async ({ page }) => {
    await page.clock.install();
    await page.goto(MEET);
    await button(page, 'Skip Meet').waitFor();
    await page.evaluate(() => {
      window.pressed = [];
      addEventListener('click', ({ target }) =>
        window.pressed.push(target.closest('button, label, a')?.textContent),
      );
    });
    // However slowly the next screen comes, no time passes between the two.
    await page.clock.pauseAt(Date.now() + 600_000);
    await twice(page, button(page, 'Skip Meet'));
    expect(await page.evaluate(() => window.pressed.filter(Boolean))).toEqual(['Skip Meet']);
  });
}
