import { button, cabinet, importBackup, openMenu } from './support/records';
import { expect, expectAccessible, test } from './support/test';

const GAMES = ['Greek & Latin Rain', 'Dig, Dig, Repeat', 'Card Rush'];

function movingFor(page) {
  return page.evaluate(() =>
    Math.max(0, ...document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime)),
  );
}

test('the menu leads to each game, and Back returns to its link', async ({ page }) => {
  await openMenu(page);
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(page.locator('.cabinet h2')).toHaveText(GAMES);
  await expectAccessible(page);
  for (const [index, start] of ['Make It Rain', 'Normal Mode', 'Play'].entries()) {
    await cabinet(page, GAMES[index]).press('Enter');
    await expect(page.getByRole('button', { name: start }).first()).toBeVisible();
    await page.goBack();
    await expect(cabinet(page, GAMES[index])).toBeFocused();
  }
});

test('the menu is usable before the database code arrives', async ({ page }) => {
  const held = [];
  await page.route(/assets\/(?!index-)/, (route) => held.push(route));
  await page.goto('#/', { waitUntil: 'commit' });
  await cabinet(page, 'Card Rush').click();
  await expect(page.getByRole('heading', { name: 'Loading' })).toBeVisible();
  await page.route(/assets\//, (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await expect(button(page, 'Play')).toBeVisible();
});

test('the menu moves for under five seconds, and Settings stills it, enlarges it and mutes it for good', async ({
  page,
}) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.goto('#/settings');
  await page.getByRole('link', { name: 'Back' }).click();
  await cabinet(page, GAMES[1]).focus();
  await cabinet(page, GAMES[0]).hover();
  expect(await movingFor(page)).toBeGreaterThan(1000);
  expect(await movingFor(page)).toBeLessThanOrEqual(5000);

  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeFocused();
  await page.getByRole('switch', { name: 'Reduced motion' }).check();
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await page.getByLabel('Largest').check();
  await openMenu(page);
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('font-size', '24px');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await movingFor(page)).toBe(0);
});

test('Results says what to do while empty, then shows every top 10 and total', async ({ page }) => {
  await page.goto('#/results');
  await expect(page.getByText('Press Play and take first place')).toHaveCount(3);
  await expectAccessible(page);
  await importBackup(page);
  await openMenu(page);
  await expect(page.locator('.cabinet-best')).toHaveText([
    /100 points/,
    /3 lives left.*0:41\.25/,
    /1,800 points/,
  ]);
  await page.getByRole('link', { name: 'Results' }).click();
  await expect(page.getByRole('table')).toHaveCount(4);
  const rain = page.getByRole('region', { name: GAMES[0] });
  await expect(rain.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    /Fox/,
    /^100 points/,
    '10:12',
    /Sep 2\d, 2026/,
  ]);
  await expect(rain.getByRole('listitem')).toHaveText([
    /Fox 130 points in 2 games/,
    /70 points/,
    /20 points/,
  ]);
  await expectAccessible(page);
  await cabinet(page, 'Card Rush').click();
  await expect(page.getByRole('table')).toHaveCount(1);
});

test('every page holds, with targets of 44 px, from a small phone with the largest text to a big screen @long', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await importBackup(page);
  await page.getByLabel('Largest').check();
  const pages = {
    '#/': 'Best:',
    '#/results': 'Lifetime',
    '#/settings': 'Persistent',
    '#/privacy': 'Nothing is sent',
  };
  for (const [address, text] of Object.entries(pages)) {
    await page.goto(address);
    await page.getByText(text).first().waitFor();
    for (const [width, height] of [
      [2560, 1440],
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(() =>
        [
          ...[...document.querySelectorAll('html, h1, h2, p, td, li, a')].filter(
            (element) =>
              element.scrollWidth > element.clientWidth + 1 ||
              element.getBoundingClientRect().right > innerWidth,
          ),
          ...[...document.querySelectorAll('a, button, input:not([hidden])')].filter(
            (element) => Math.min(element.offsetWidth, element.offsetHeight) < 44,
          ),
        ].map((element) => element.outerHTML.slice(0, 80)),
      );
      expect(faults, `${address} at ${width}`).toEqual([]);
    }
    await expectAccessible(page);
  }
});

test('an unknown address and a failed download each get a way on', async ({ page }) => {
  await page.goto('#/constructor');
  await expect(page.getByRole('heading', { name: 'Nothing here but rain' })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the arcade' }).click();
  await page.route(/assets\//, (route) => route.abort());
  await cabinet(page, 'Card Rush').click();
  await expect(page.getByRole('heading', { name: 'This part did not load' })).toBeFocused();

  // An assignment offers no way to the other games, even when it fails.
  for (const address of ['#/play/link', '#/deck/link']) {
    await page.goto(address);
    await expect(page.getByRole('link')).toHaveCount(0);
    await expect(button(page, 'Try again')).toBeVisible();
  }

  await page.goto('#/cards');
  await page.getByRole('link', { name: 'Back to the arcade' }).waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Play')).toBeVisible();
});
