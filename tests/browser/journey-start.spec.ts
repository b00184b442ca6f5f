import { devices } from 'playwright/test';
import { importUnits, letDaysPass, typeParts } from './support/journey';
import { button, cabinet, importBackup, openMenu, QUICK_TO_DRAW } from './support/records';
import { PARTS, playCheck, UNITS } from './support/steps';
import { expect, expectAccessible, holdNextTap, test } from './support/test';

test.use({ ...QUICK_TO_DRAW, viewport: { width: 360, height: 640 } });

const onward = (page) => page.locator('.poster').getByRole('link');
const starting = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

test('the menu leads with the Journey, which loads with no jump, and keeps the games in view', async ({
  page,
}) => {
  const held = [];
  await page.route(/assets\/poster-/, (route) => held.push(route));
  await openMenu(page);
  const links = page.getByRole('link', { name: /^(Journey|Greek & Latin Rain|Card Rush)$/ });
  const boxes = () => links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().toJSON()));
  const before = await boxes();
  await expect(page.getByRole('link').first()).toHaveText('Journey');
  await page.route(/assets\/poster-/, (route) => route.continue());
  await Promise.all(held.map((route) => route.continue()));
  await expect(onward(page)).toHaveText(/^Find my start/);
  expect(await boxes()).toEqual(before);
  await expect(cabinet(page, 'Card Rush')).toBeInViewport({ ratio: 0.9 });
  await cabinet(page, 'Journey').click();
  await button(page, 'Back').click();
  await expect(cabinet(page, 'Journey')).toBeFocused();
});

test('the placement survives a reload, earns no stars, and picks her first unit', async ({ page }) => {
  const known = UNITS.slice(0, 5).flatMap(({ parts }) => parts);
  await page.goto('#/');
  await onward(page).click();
  await typeParts(page, known, 2);
  await expectAccessible(page);
  await page.reload();
  expect(2 + (await typeParts(page, known))).toBeLessThanOrEqual(16);
  await expect(page.getByRole('heading', { name: `You start in ${UNITS[5].name}` })).toBeVisible();
  await expect(button(page, 'Let’s go')).toBeFocused();
  await expectAccessible(page);
  await page.goto('#/');
  await expect(page.locator('.poster')).toContainText(UNITS[5].name);
  await expect(page.getByRole('img', { name: '0 stars' })).toBeVisible();
  await onward(page).click();
  await expect(page).toHaveTitle(`Meet · ${UNITS[5].name}`);
});

test('the parts that she types at the start of a unit skip Meet and Rain', async ({ page }) => {
  const [lacked, ...known] = UNITS[11].parts;
  await page.goto('#/rain/journey/12');
  await starting(page, 'Know some already').click();
  await typeParts(page, known);
  await expect(page.getByText(`You know ${known.length} of ${known.length + 1}`)).toBeVisible();
  await button(page, 'On to Meet').click();
  await expect(page.getByRole('progressbar')).toHaveJSProperty('max', 1);
  await button(page, 'Continue').click();
  const { meaning } = PARTS.find(({ id }) => id === lacked);
  await expect(page.getByRole('heading', { name: `“${meaning}”` })).toBeVisible();
  await button(page, 'Back').click();
  await expect(starting(page, 'Know some already')).toHaveCount(0);
  await expect(page.getByRole('img', { name: /^0 of \d+ stars$/ })).toBeVisible();
});

test('left open, the menu offers the new day’s one review, whose answers a reload keeps', async ({
  page,
}) => {
  await importUnits(
    page,
    Array.from({ length: 10 }, () => [0]),
  );
  await page.goto('#/');
  await expect(onward(page)).toHaveText(/^Next: Meet/);
  await letDaysPass(page, 20);
  await expect(onward(page)).toHaveText(/^Quick review/);
  await expect(page.getByRole('main')).not.toContainText(/due|first score/i);
  await expectAccessible(page);
  await page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 20 * 86_400_000;
  });
  await onward(page).click();
  await expect(page.getByRole('progressbar')).toHaveJSProperty('max', 16);
  await playCheck(page, { how: 'keys' });
  await page.reload();
  await expect(page.getByRole('region', { name: 'Answers' })).toBeVisible();
  await button(page, 'Continue').click();
  await expect(starting(page, `${UNITS[10].name}: Meet`)).toBeFocused();
  await expectAccessible(page);
  await starting(page, 'Daily Storm').click();
  await expect(button(page, 'Start the Storm')).toBeVisible();
});

test('units played when they had four steps open whole', async ({ page }) => {
  await importBackup(page, 'tests/fixtures/journey/four-step-units-v2.json');
  await page.goto('#/rain/journey/1');
  await expect(page.locator('.unit-page .primary')).toBeFocused();
  await expect(page.getByRole('img', { name: '13 of 21 stars' })).toBeVisible();
  await page.goto('#/rain/journey/4');
  await expect(starting(page, 'Check 3 of 16 done')).toBeFocused();
  await page.goto('#/rain/journey/2');
  await expect(starting(page, 'Cards')).toBeFocused();
  await expect(starting(page, 'Tunnel')).toHaveCount(0);
  await starting(page, 'Build 2 of 8 done').click();
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
});

test('a unit’s meanings can be read on a phone, and a double tap on Close opens nothing else', async ({
  page,
}) => {
  await page.goto('#/rain/journey/12');
  const meaning = page.locator('.part-tile').getByText('heat');
  expect(
    await meaning.evaluate((text) => parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThanOrEqual(14);
  await expectAccessible(page);
  await page.goto('#/rain/roots');
  // Wherever Close comes to lie, a part is under it.
  await starting(page, 're- ').evaluate(({ style }) =>
    Object.assign(style, { position: 'fixed', inset: 0, width: '100%', height: '100%', zIndex: 1 }),
  );
  await starting(page, 're- ').click();
  await holdNextTap(page);
  await button(page, 'Close').dblclick();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveTitle('My parts');
});

test('the one file has the Daily Storm on its map', async ({ page }) => {
  await page.goto('rain.html');
  await starting(page, 'Journey').click();
  await starting(page, 'Daily Storm').click();
  await button(page, 'Top 10').click();
  await button(page, 'Close').press('Enter');
  await button(page, 'Back').click();
  await expect(starting(page, 'Find my start')).toBeFocused();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone SE'].userAgent, viewport: { width: 375, height: 553 } });

  test('the steps for Add to Home Screen open in view', async ({ page }) => {
    await page.goto('#/');
    await page.getByText('Add to Home Screen', { exact: true }).click();
    await expect(page.getByRole('list')).toBeInViewport({ ratio: 0.99 });
  });
});
