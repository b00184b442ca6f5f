import { nextCard, playCards, press, startCards, takeOverCards } from './support/cards';
import { expect, expectAccessible, holdNextTap, peek, pump, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
test.beforeEach(({ page }) => takeOverCards(page));

test('the Cards step costs no life, changes pace, goes on after a reload, and leads on', async ({ page }) => {
  await page.goto('#/rain/journey/1/cards');
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await expectAccessible(page);
  await playCards(page, 'touch', 2);
  await pump(page, 90, 4);
  await expect(page.getByText('2 of 14')).toBeVisible();
  await press(page, 'Pause');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await press(page, 'Resume');
  await pump(page, 3, 4);
  await nextCard(page);
  await press(page, 'Show me');
  await pump(page, 0.25, 4);
  await expect(page.locator('#announcements')).toContainText(/^Card 3 of 14: .* Type [A-Z]/);
  await expectAccessible(page);
  await press(page, 'Pause');
  await press(page, 'Save and leave');
  await page.goto('#/rain/journey/1/cards');
  await page.reload();
  await playCards(page);
  await expect(page.getByText('14 of 14')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Continue');
  await expect(page).toHaveURL(/1\/build$/);
});

test('Main Menu leads to Card Rush’s own, where the game waits', async ({ page }) => {
  await startCards(page);
  await page.keyboard.press((await nextCard(page)).letters[0]);
  await pump(page, 0.25, 4);
  const { points } = await peek(page);
  await press(page, 'Pause');
  await press(page, 'Main Menu');
  await press(page, 'Continue your game');
  await expect(page.getByRole('application')).toBeFocused();
  expect((await peek(page)).points).toBe(points);
});

test('with Largest text, the second tap on Play presses no letter', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await page.goto('#/cards');
  const { x, y, width, height } = await page.getByRole('button', { name: 'Play', exact: true }).boundingBox();
  const spot = [x + width / 2, Math.min(630, y + height / 2)];
  await holdNextTap(page);
  await page.touchscreen.tap(...spot);
  expect((await page.getByRole('group', { name: 'Letters' }).boundingBox()).y).toBeLessThan(spot[1]);
  await page.touchscreen.tap(...spot);
  await pump(page, 0.25, 4);
  expect((await peek(page)).tally.wrongKeys).toBe(0);
});
