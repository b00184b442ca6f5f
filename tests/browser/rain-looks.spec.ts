import { mostFlashesPerSecond } from './support/flashes';
import { makeItRain, takeOverRain, winLevel } from './support/rain';
import { button } from './support/records';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.use({ viewport: { width: 640, height: 360 } });

/** Whether the bucket on the field has the cat's orange. */
const wearsCat = (page) =>
  page.locator('.rain-storm > canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff3ea2ff);
  });

test('two stars unlock a bucket, which is shown once, worn, kept, and never needed @long', async ({
  page,
}) => {
  await takeOverRain(page);
  await page.goto('#/rain');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await expect(page.getByText('One drop waits')).toBeVisible();
  await winLevel(page);
  await expect(page.getByText('1 more star for Ginger Cat')).toBeVisible();
  await button(page, 'Next level').click();
  await winLevel(page);
  await expect(page.getByRole('heading', { name: 'New bucket! Ginger Cat' })).toBeVisible();
  await expect(page.locator('.rain-feats')).toContainText('20 in a row');
  await expectAccessible(page);
  expect(await wearsCat(page)).toBe(false);
  await button(page, 'Use it').click();
  await expect.poll(() => wearsCat(page)).toBe(true);

  await page.reload();
  await expect(button(page, 'Make It Rain')).toBeVisible();
  await expect.poll(() => wearsCat(page)).toBe(true);
  await button(page, 'Buckets and skies').click();
  await expect(page.getByRole('radio', { name: 'Ginger Cat' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Sunset Beach 5 stars' })).toBeDisabled();
  await expectAccessible(page);

  // A drop is white, and must stand out from every sky.
  const skies = page.getByRole('group', { name: 'Skies' }).locator('canvas');
  const lights = await skies.evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const linear = (at) => (data[at] / 255) ** 2.2;
      const pixels = Float32Array.from(
        { length: data.length / 4 },
        (_, at) => 0.2126 * linear(at * 4) + 0.7152 * linear(at * 4 + 1) + 0.0722 * linear(at * 4 + 2),
      ).sort();
      return [0.5, 0.95].map((share) => pixels[Math.floor(pixels.length * share)]);
    }),
  );
  expect(lights.length).toBeGreaterThan(6);
  for (const [median, bright] of lights) {
    expect(median).toBeGreaterThan(0);
    expect(1.05 / (median + 0.05)).toBeGreaterThan(3);
    expect(1.05 / (bright + 0.05)).toBeGreaterThan(1.5);
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'Buckets and skies')).toBeFocused();

  // The fastest answers that count, on a streak of 20.
  await makeItRain(page);
  await page.evaluate(() => {
    const { pump: pumpFrames } = window;
    const { peek: look } = document.querySelector('.rain-storm > canvas');
    window.pump = (...rest) => {
      const { drops, caught } = look().stage.play;
      dispatchEvent(new KeyboardEvent('keydown', { key: drops[caught.length].isRight ? 'a' : 'd' }));
      return pumpFrames(...rest);
    };
  });
  expect(await mostFlashesPerSecond(page, 5)).toBeLessThan(3);
  expect((await peek(page)).stage.play.water).toBeGreaterThan(2);

  await page.route(/assets\/(catalog|wardrobe)/, (download) => download.abort());
  await page.reload();
  await button(page, 'Resume').click();
  await pump(page, 0.5, 4);
  await expect(button(page, 'Catch')).toBeVisible();
  expect(await wearsCat(page)).toBe(false);
});
