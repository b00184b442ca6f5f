import { playBuild } from './support/build';
import {
  answerDrops,
  makeItRain,
  playDrops,
  pointFor,
  steerByKeys,
  takeOverRain,
  winLevel,
} from './support/rain';
import { button, QUICK_TO_DRAW } from './support/records';
import { answerQuestion, playCheck, playMeet, playRain, PRESS, UNITS } from './support/steps';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.use({ ...QUICK_TO_DRAW, viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(({ context }) => takeOverRain(context));

const [UNIT] = UNITS;
const PARTS = UNIT.parts.length;
const starting = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const unitStars = (page, stars) => page.getByRole('img', { name: `${stars} of ${3 * PARTS} stars` }).first();

async function tap(page, play, lane) {
  const { x, y } = pointFor(page, play, lane);
  await page.touchscreen.tap(x, y);
}

/** Reloads the page that many days on. */
async function comeBackIn(page, days) {
  await page.addInitScript((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, days * 86_400_000);
  await page.reload();
}

/** From the map to the lit district. `look` is called on each kind of screen. */
async function playUnit(page, how, catchDrops, look = async (_page) => {}) {
  const press = PRESS[how];
  async function open(target) {
    await expect(target).toBeVisible();
    await look(page);
    await press(target);
  }
  await open(starting(page, `${UNIT.name}: Meet`));
  await open(button(page, 'Split the words'));
  await playMeet(page, how);
  const dealt = [];
  await playRain(page, how, async () => {
    await press(button(page, 'Make It Rain'));
    await expect(button(page, 'Pause')).toBeVisible();
    await pump(page, 2 / 60);
    dealt.push((await peek(page)).part.id);
    await catchDrops();
    await pump(page, 3, 4);
    await expect(page.getByText('New star!')).toBeVisible();
  });
  expect(dealt.sort()).toEqual([...UNIT.parts].sort());
  await playBuild(page, how);
  await press(button(page, 'Continue'));
  await answerQuestion(page, { how, isRight: false });
  await look(page);
  await playCheck(page, { how });
  await expect(page.getByRole('heading', { name: `${PARTS - 1} new stars!` })).toBeFocused();
  await expect(page.getByRole('region', { name: 'Answers' }).getByRole('listitem').first()).toContainText(
    'You chose',
  );
  if (how === 'keys') await page.keyboard.press('Tab');
  await open(button(page, 'Continue'));
  await expect(unitStars(page, 2 * PARTS - 1)).toBeVisible();
  await press(button(page, 'On through the city'));
  await expect(starting(page, `${UNITS[1].name}: Meet`)).toBeFocused();
}

test.describe('a whole unit', () => {
  test('by keyboard', async ({ page }) => {
    await page.goto('#/rain/journey');
    await playUnit(page, 'keys', () => playDrops(page, { steer: steerByKeys }));
  });

  test('by touch', async ({ page }) => {
    await page.goto('#/rain/journey');
    await playUnit(page, 'touch', () => playDrops(page, { steer: tap }));
  });

  test('Untimed', async ({ page }) => {
    await page.goto('#/rain');
    await page.getByRole('radio', { name: 'Untimed' }).check();
    await starting(page, 'Journey').click();
    await playUnit(page, 'mouse', () => answerDrops(page), expectAccessible);

    // Opening its Rain again shows how it ended, and starts nothing.
    await page.goto('#/rain/journey/1/rain');
    await expect(button(page, 'Continue')).toBeFocused();
    await expectAccessible(page);
    await page.reload();
    await expect(page.getByRole('heading', { name: `${PARTS} levels cleared` })).toBeVisible();
    await button(page, 'Play again').click();
    await expect(button(page, 'Make It Rain')).toBeFocused();
  });

  test('has its third stars only on a later day', async ({ page }) => {
    await page.goto('#/rain/journey/1/check');
    await playCheck(page, { slips: 1 });
    await button(page, 'New questions').click();
    await playCheck(page);
    await expect(page.getByRole('heading', { name: '2 new stars!' })).toBeVisible();
    await expect(page.getByText('on another day for a third star')).toBeVisible();

    await page.goto('#/rain/journey');
    await comeBackIn(page, 1);
    await starting(page, 'Review').click();
    await playCheck(page);
    await expect(page.getByRole('heading', { name: `${PARTS} new stars!` })).toBeVisible();
    await button(page, 'Continue').click();
    await expect(unitStars(page, 3 * PARTS)).toBeVisible();
    await expect(starting(page, `${UNITS[1].name}: Meet`)).toBeVisible();
  });
});

test('a Check finished with the clock a year ahead counts as today’s', async ({ page }) => {
  await page.goto('#/rain/journey/1/check');
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 365 * 86_400_000;
  });
  await playCheck(page, { slips: 2 * PARTS });
  await page.goto('#/rain/journey/5/meet');
  await page.reload();
  await button(page, 'Skip Meet').click();
  await page.goto('#/rain/journey');
  await expect(starting(page, `${UNITS[4].name}: Rain`)).toBeVisible();
  await comeBackIn(page, 3);
  await expect(starting(page, 'Review')).toBeVisible();
});

test('a double tap answers one question, and a check goes on from there in any tab', async ({
  page,
  context,
}) => {
  await page.goto('#/rain/journey/2/check');
  const other = await context.newPage();
  await other.goto('#/rain/journey/2/check');
  await expect(other.getByText('Question 1 of')).toBeVisible();
  await page.locator('.question-options button').first().dblclick();
  await expect(page.getByText('Question 2 of')).toBeVisible();
  await expect(other.getByText('Question 2 of')).toBeVisible();
  const asked = await page.getByRole('heading', { level: 2 }).innerText();
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(asked, { useInnerText: true });
});

test('a double tap on Next level does not skip the next meaning', async ({ page }) => {
  await page.goto('#/rain/journey/1/rain');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await winLevel(page);
  const onward = await button(page, 'Next level').boundingBox();
  const spot = [onward.x + onward.width / 2, onward.y + onward.height / 2];
  await button(page, 'Next level').click({ trial: true });
  // No time passes between the taps.
  await page.evaluate(() => (window.setTimeout = () => 0));
  await page.mouse.click(...spot);
  await expect(button(page, 'Make It Rain')).toBeFocused();
  await button(page, 'Make It Rain').evaluate(({ style }) =>
    Object.assign(style, { position: 'fixed', inset: 0 }),
  );
  await page.mouse.click(...spot);
  expect((await peek(page)).stage.name).toBe('ready');
  await expect(button(page, 'Make It Rain')).toBeFocused();
});

test('with Largest text on a small screen, a card’s meaning and each way on are in view', async ({
  page,
}) => {
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto('#/rain/journey/1/meet');
  const meaning = await page.locator('.meet-card h2').boundingBox();
  const buttons = await page.locator('.step-buttons').boundingBox();
  expect(meaning.y + meaning.height).toBeLessThanOrEqual(buttons.y);
  await page.goto('#/rain/journey/1/check');
  await playCheck(page, { how: 'keys' });
  await expect(button(page, 'Continue')).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Continue').click();
  await expect(button(page, 'On through the city')).toBeInViewport({ ratio: 0.9 });
});

test('My parts finds a part, names what is due, and Review deals that first', async ({ page }) => {
  await page.goto('#/rain/practice');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  async function practice(typed, tile) {
    await page.goto('#/rain/roots');
    await page.getByRole('searchbox').fill(typed);
    await starting(page, tile).click();
    await expectAccessible(page);
    await button(page, 'Practice this root').click();
  }
  await practice('HAND', 'manu? hand');
  await expect(page.getByRole('heading', { name: '“hand”' })).toBeVisible();
  expect(new URL(page.url()).hash).toBe('#/rain/practice');
  await makeItRain(page);
  await answerDrops(page);
  await pump(page, 3, 4);
  await page.goto('#/rain/roots');
  await page.getByRole('searchbox').fill('pedals');
  await page.getByRole('radio', { name: 'Learning' }).check();
  await expect(page.getByText('but not on this shelf')).toBeVisible();
  await button(page, 'Look on every shelf').click();
  await expectAccessible(page);
  await starting(page, 'ped foot').click();
  await button(page, 'Practice this root').click();
  await makeItRain(page);
  await button(page, 'Pause').click();
  await page.getByRole('radio', { name: 'Gentle' }).click();
  await expect.poll(async () => (await peek(page)).stage.play?.pace).toBe('gentle');
  await page.getByRole('radio', { name: 'Untimed' }).click();
  await button(page, 'Save and leave').click();

  await page.goto('#/rain/roots');
  await comeBackIn(page, 5);
  await expect(page.getByText(/^1 part is due: manu?$/)).toBeVisible();
  await expect(page.getByRole('listitem').first()).toContainText('due');
  await button(page, 'Review').click();
  await expect(page.getByRole('heading', { name: '“hand”' })).toBeVisible();
  await playRain(page);
  await playCheck(page);
  await expect(page.getByRole('listitem').getByRole('img', { name: '2 stars' })).toBeVisible();
});
