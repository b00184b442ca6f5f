import { playBuild } from './support/build';
import { playCards } from './support/cards';
import { typeParts } from './support/journey';
import {
  answerDrops,
  makeItRain,
  playRainStep,
  playStorm,
  pointFor,
  steerByKeys,
  takeOverRain,
  winLevel,
} from './support/rain';
import { button, QUICK_TO_DRAW } from './support/records';
import { playCheck, playMeet, playRain, PRESS, UNITS } from './support/steps';
import { expect, expectAccessible, holdNextTap, peek, pump, test } from './support/test';
import { playTunnel } from './support/tunnel';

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

const MOST_PRESSES_TO_GO_ON = 25;

/** Counts each press of a main button that is no answer. */
function countPresses(page) {
  return page.evaluate(() => {
    window.presses = 0;
    addEventListener(
      'click',
      ({ target }) => (window.presses += Number(!!target.closest(':not(form *).primary'))),
      true,
    );
  });
}

/** From its page to its lit district. The parts that she has `typed` skip Meet and Rain. */
async function playUnit(page, { number, how, pace, typed = 0 }) {
  const { name, parts } = UNITS[number - 1];
  const press = PRESS[how];
  const manner = { steer: { keys: steerByKeys, touch: tap }[how] };
  if (pace) {
    await page.goto('#/rain');
    await page.getByRole('radio', { name: pace }).check();
  }
  await page.goto(`#/rain/journey/${number}${typed ? '/type' : ''}`);
  if (typed) await typeParts(page, parts.slice(-typed));
  await countPresses(page);
  await press(starting(page, typed ? 'On to Meet' : 'Meet'));
  await playMeet(page, how);
  await playRainStep(page, press, manner);
  await playCards(page, how);
  await press(button(page, 'Continue'));
  if (number % 2 === 1) await playBuild(page, how);
  else await playTunnel(page, how).then(() => press(button(page, 'Continue')));
  await playStorm(page, press, manner);
  await playCheck(page, { how });
  if (how === 'keys') await page.keyboard.press('Tab');
  await press(button(page, 'Continue'));

  await expect(page).toHaveTitle(name);
  await expect(page.getByRole('button', { name: / Done$/ })).toHaveCount(6);
  const stars = `${2 * parts.length} of ${3 * parts.length} stars`;
  await expect(page.getByRole('img', { name: stars }).first()).toBeVisible();
  expect(await page.evaluate(() => window.presses)).toBeLessThanOrEqual(MOST_PRESSES_TO_GO_ON);
  await press(button(page, `${UNITS[number].name}: Meet`));
  await expect(page).toHaveTitle(`Meet · ${UNITS[number].name}`);
}

test.describe('a whole unit', () => {
  test('with Build, by keyboard', ({ page }) => playUnit(page, { number: 1, how: 'keys' }));
  test('with Build, by touch @long', ({ page }) => playUnit(page, { number: 1, how: 'touch', typed: 6 }));
  test('with Tunnel, by keyboard @long', ({ page }) => playUnit(page, { number: 12, how: 'keys', typed: 7 }));
  test('with Tunnel, by touch', ({ page }) => playUnit(page, { number: 12, how: 'touch', typed: 7 }));
  test('with Tunnel, Untimed @long', ({ page }) =>
    playUnit(page, { number: 12, how: 'keys', pace: 'Untimed' }));

  test('with Build, Untimed, after which its Rain shows how it ended', async ({ page }) => {
    await playUnit(page, { number: 1, how: 'keys', pace: 'Untimed', typed: 5 });
    await page.goto('#/rain/journey/1');
    await starting(page, 'Rain').waitFor();
    await expectAccessible(page);
    await starting(page, 'Rain').click();
    await expect(page.getByRole('heading', { name: '2 levels cleared' })).toBeVisible();
    await button(page, 'Play again').click();
    await expect(button(page, 'Make It Rain')).toBeFocused();
  });

  test('has its third stars only on a later day', async ({ page }) => {
    await page.goto('#/rain/journey/1/check');
    await playCheck(page, { how: 'keys' });

    await page.goto('#/rain/journey');
    await comeBackIn(page, 1);
    // The tiles hold back the meanings, so a look at the unit spoils nothing.
    await starting(page, `1 ${UNIT.name}`).click();
    await expect(page.getByText('Ready for a Check')).toHaveCount(PARTS);
    await button(page, 'Back').click();
    await starting(page, 'Review').click();
    await playCheck(page, { how: 'keys' });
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
  await playCheck(page, { how: 'keys', slips: 2 * PARTS });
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
  await holdNextTap(page);
  await button(page, 'I don’t know').dblclick();
  await expect(page.getByText('Question 2 of')).toBeVisible();
  await expect(other.getByText('Question 2 of')).toBeVisible();
  const asked = await page.getByRole('heading', { level: 2 }).innerText();
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(asked, { useInnerText: true });
});

test('a double tap on Next level does not skip the next meaning', async ({ page }) => {
  await page.goto('#/rain');
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await winLevel(page);
  await holdNextTap(page);
  const onward = await button(page, 'Next level').boundingBox();
  const spot = [onward.x + onward.width / 2, onward.y + onward.height / 2];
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
  await expect(starting(page, UNITS[1].name)).toBeInViewport({ ratio: 0.9 });
});

test('My parts finds a part, and later its Review deals that part', async ({ page }) => {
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
  await button(page, 'Review').click();
  await expect(page.getByRole('heading', { name: '“hand”' })).toBeVisible();
  await playRain(page);
  await playCheck(page, { how: 'keys' });
  await expect(page.getByRole('listitem').getByRole('img', { name: '2 stars' })).toBeVisible();
});
