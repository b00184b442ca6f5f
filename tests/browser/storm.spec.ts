import { mostFlashesPerSecond } from './support/flashes';
import { answerDrops, finishStorm, playDrops, playOut, steerByKeys, takeOverRain } from './support/rain';
import { button } from './support/records';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(({ context }) => takeOverRain(context));

const score = (page) => page.locator('.top-bar dd');
const summary = (page) => page.locator('.rain-summary dd');

async function expectMeaningOf(page, wave) {
  const { kind, meaning } = (await peek(page)).waves[wave].part;
  await expect(page.locator('.rain-meaning')).toHaveText(`Now catch the ${kind} meaning “${meaning}”`);
  await expect(page.locator('.rain-reminder')).toHaveText(`${kind} meaning “${meaning}”`);
  await expect(page.locator('#announcements')).toContainText(`the ${kind} meaning “${meaning}”`);
}

test('a storm shows each meaning, outlasts a reload and a change of pace, floods, and keeps a best', async ({
  page,
}) => {
  await page.goto('#/rain/journey/12/storm');
  await expect(button(page, 'Start the Storm')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Pause')).toBeVisible();
  await expectMeaningOf(page, 0);
  expect(await mostFlashesPerSecond(page, 1)).toBeLessThan(3);
  await playDrops(page, { steer: steerByKeys, until: ({ level }) => level > 10 });
  await expectMeaningOf(page, 1);
  await expectAccessible(page);
  const { points } = await peek(page);
  expect(points).toBeGreaterThanOrEqual(70);
  await expect(score(page)).toHaveText(['2/8', /×[12]/, String(points)]);

  await page.keyboard.press('Escape');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await page.reload();
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await button(page, 'Resume').tap();
  await expect(score(page).last()).toHaveText(String(points));
  await answerDrops(page, () => true);
  await playOut(page);
  await pump(page, 2, 4);
  const total = String((await peek(page)).points);
  await expect(page.getByRole('heading', { name: `Flood! ${total} points` })).toBeVisible();
  await button(page, 'Skip').tap();
  await expect(summary(page)).toHaveText([total, total, /\d+/, '7/8']);
  await expect(page.locator('.rain-cleared-parts li').first()).toContainText('Fooled you');
  await expect(page.locator('.placing')).toHaveText('Saved.');
  await expectAccessible(page);

  await button(page, 'Play again').tap();
  await finishStorm(page);
  await expect(summary(page)).toHaveText(['1100', '1100', '20', '8/8']);
  await expect(page.getByText('New record!')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/Your best: 1,?100 points/)).toBeVisible();
  await page.getByRole('radio', { name: 'Standard' }).check();
  await expect(page.getByText('Your best')).toBeHidden();
});

test('the Daily Storm counts days in a row, and its top 10 has the best of each day @long', async ({
  page,
}) => {
  async function openOn(day) {
    await page.addInitScript((time) => (Date.now = () => time), new Date(2030, 0, day, 12).getTime());
    await page.reload();
  }
  await page.goto('#/rain/journey/storm');
  await openOn(1);
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await expect(page.getByText('Start a streak of days!')).toBeVisible();
  await button(page, 'Start the Storm').tap();
  await finishStorm(page);
  await expect(page.getByText('1 day in a row!')).toBeVisible();
  await button(page, 'Play again').tap();
  await answerDrops(page, () => true);
  await finishStorm(page);
  await expect(summary(page).nth(1)).toHaveText('1100');
  await expect(page.locator('.placing')).toHaveText('Saved.');

  await openOn(2);
  await expect(page.getByText('1 day in a row. Make it 2!')).toBeVisible();
  await button(page, 'Start the Storm').tap();
  await finishStorm(page);
  await expect(page.getByText('2 days in a row!')).toBeVisible();
  await expect(page.locator('.placing')).toHaveText('Saved.');

  await openOn(4);
  await expect(page.getByText('Start a streak of days!')).toBeVisible();
  await button(page, 'Top 10').tap();
  await expect(page.getByRole('listitem')).toHaveText([/1100 Jan 1$/, /1100 Jan 2$/]);
  await expectAccessible(page);
});
