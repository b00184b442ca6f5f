import { playDrops, takeOverRain, winLevel } from './support/rain';
import { expect, peek, pump, test } from './support/test';

test.use({ viewport: { width: 640, height: 360 } });

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a first level needs no more than its start screen, and is kept if the rest fails to download', async ({
  page,
}) => {
  await takeOverRain(page);
  await page.route(/assets\/(level-kit|bank)-/, (download) => download.abort());
  await page.goto('#/rain');
  await button(page, 'Make It Rain').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await playDrops(page, { wants: () => true, until: (play) => play.holdTicks > 0 });
  await expect(page.locator('.rain-note')).toContainText('means');
  await playDrops(page);
  await pump(page, 3, 4);
  await expect(page.getByText('This part did not load')).toBeVisible();

  await page.unrouteAll();
  await page.reload();
  await expect(button(page, 'Make It Rain')).toBeVisible();
  expect((await peek(page)).level).toBe(2);
});

test('on a phone, Next level stays where it is while the words’ meanings arrive', async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 915 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await takeOverRain(page);
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(/assets\/explanations-/, (download) => arrived.then(() => download.continue()));
  await page.goto('#/rain');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await winLevel(page);
  const definition = page.locator('.rain-glossary dd').first();
  await expect(definition).toBeEmpty();
  const before = await button(page, 'Next level').boundingBox();
  arrive();
  await expect(definition).not.toBeEmpty();
  expect((await button(page, 'Next level').boundingBox()).y).toBe(before.y);
});
