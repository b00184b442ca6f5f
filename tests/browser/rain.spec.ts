import { labelsOf } from '../../src/words/bank/labels';
import { mostFlashesPerSecond } from './support/flashes';
import {
  answerDrops,
  makeItRain,
  playDrops,
  pointFor,
  steerByKeys,
  winLevel,
  takeOverRain,
} from './support/rain';
import { expect, expectAccessible, fingers, peek, pump, test } from './support/test';

test.use({ viewport: { width: 640, height: 360 } });

test.beforeEach(async ({ page }) => {
  await takeOverRain(page);
  await page.goto('#/rain');
  await expect(button(page, 'Make It Rain')).toBeFocused();
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const score = (page) => page.locator('.top-bar dd');
const playOf = async (page) => (await peek(page)).stage.play;

test('a level is won with the arrow keys, reviewed, and kept', async ({ page }) => {
  const { part } = await peek(page);
  await expect(page.getByText(`Catch words with the ${part.kind} meaning “${part.meaning}”`)).toBeVisible();
  const wordsShown =
    `${await page.title()} ${page.url()} ${await page.locator('body').innerText()}`.toLowerCase();
  expect(wordsShown.split(/[^a-z]+/).filter((word) => word !== 'the' && part.forms.includes(word))).toEqual(
    [],
  );
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(button(page, 'Pause')).toBeVisible();
  await pump(page, 2 / 60);
  await playDrops(page, { steer: steerByKeys, until: (play) => play.water === 9 });
  await page.keyboard.down('Enter');
  await playDrops(page, { steer: steerByKeys });
  const flashes = await mostFlashesPerSecond(page, 2.6);
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThan(3);

  await expect(button(page, 'Next level')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByText('Number 1 in the top 10.')).toBeVisible();
  await expect(page.locator('#rain-answer')).toHaveText(
    `${labelsOf(part)} means “${part.meaning}” in ${part.origin}`,
  );
  await expect(page.locator('.rain-feats b')).toHaveText(['Flawless', '10 in a row']);
  await expect(page.locator('.rain-words dt')).toHaveCount(3);
  await expect(page.locator('.rain-words .word-sum:visible')).toHaveCount(3);
  await expect(page.locator('.rain-words .right dd').first()).toHaveText(/\w+ \w+/);
  expect(part.forms).toContain(await page.locator('.rain-words .right mark').first().innerText());
  await expectAccessible(page);
  expect(await page.evaluate(() => window.framesWaiting())).toBe(0);

  const { drops, caught } = await playOf(page);
  const fell = new Set(drops.slice(0, caught.length).map(({ word }) => word));
  await button(page, `All ${fell.size} words`).press('Enter');
  await expect(page.locator('.rain-words dt')).toHaveCount(fell.size);

  await button(page, 'Next level').press('Space');
  await expect(button(page, 'Make It Rain')).toBeFocused();
  await page.reload();
  await expect(score(page)).toHaveText(['2', '0/10', '10']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('a level is won by touch, through a turn of the phone', async ({ page }) => {
    const touch = await fingers(page);
    async function steer(_, play, lane) {
      await touch.down(pointFor(page, play, play.bucket.lane));
      await touch.move({ ...pointFor(page, play, lane), y: 150 });
      // A move is delivered with the browser's own next frame, and a lift makes sure of it.
      await touch.up();
    }
    await makeItRain(page);
    await playDrops(page, { steer, until: (play) => play.water === 4 });
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(async () => (await pump(page, 1 / 60), (await playOf(page)).field.width)).toBe(640);
    expect(
      await page
        .locator('.rain-storm > canvas')
        .last()
        .evaluate((canvas) => canvas.width),
    ).toBe(1280);
    await playDrops(page, { steer });
    await expect(score(page)).toHaveText(['1', '10/10', '10']);
    expect(
      await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]),
    ).toEqual([0, 0, 1, '']);
  });
});

test('a wrong catch is explained; a lost level comes back from its meaning alone', async ({ page }) => {
  const { part } = await peek(page);
  await makeItRain(page);
  await playDrops(page, { wants: () => true, until: (play) => play.holdTicks > 0 });
  const { drops, caught } = await playOf(page);
  const { word } = drops[caught.length - 1];
  await expect(page.locator('.rain-note .word-sum-focus .word-sum-meaning').first()).toBeVisible();
  expect((await page.locator('.rain-note .word-sum b').allTextContents()).join('')).toBe(word);
  await expectAccessible(page);
  await playDrops(page, { wants: () => false });
  await pump(page, 1.5, 4);
  await expect(page.locator('.rain-words dt').first()).toContainText(word);
  await expect(page.locator('.placing')).toHaveText('Saved.');
  await button(page, 'Try again').click();
  await expect(score(page)).toHaveText(['1', '0/10', '0']);
  await makeItRain(page);
  expect((await peek(page)).part).toEqual(part);
  expect((await playOf(page)).drops).not.toEqual(drops);
});

test('a pause hides the field and asks for no frames, and a reload offers the level again', async ({
  page,
}) => {
  await makeItRain(page);
  await playDrops(page, { until: (play) => play.water === 2 });
  const pauses = [
    () => page.keyboard.press('Escape'),
    () => button(page, 'Pause').click(),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ];
  for (const pause of pauses) {
    await page.keyboard.down('KeyA');
    await pause();
    await expect(button(page, 'Resume')).toBeFocused();
    await page.keyboard.up('KeyA');
    await expect(page.locator('.rain-storm > canvas').last()).toBeHidden();
    // The dialog's own effects take one frame.
    await pump(page, 1 / 60);
    expect(await page.evaluate(() => window.framesWaiting())).toBe(0);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    await pump(page, 0.1);
    expect((await playOf(page)).bucket.steering).toBe(0);
  }
  const before = await playOf(page);
  await page.reload();
  await expect(button(page, 'Resume')).toBeFocused();
  await expectAccessible(page);
  const after = await playOf(page);
  expect(after.caught).toEqual(before.caught);
  expect(before.tick - after.tick).toBeLessThanOrEqual(120);
  await expect(score(page)).toHaveText(['1', '2/10', '2']);
});

test('a level in progress is left for a slower pace or a new game, in the one-file game too', async ({
  page,
}) => {
  for (const address of ['#/rain', 'rain.html']) {
    await page.goto(address);
    await page.getByRole('radio', { name: 'Standard' }).check();
    await makeItRain(page);
    const { id } = await peek(page);
    await page.keyboard.press('Escape');
    await expect(button(page, 'New game')).toBeInViewport({ ratio: 1 });
    await page.getByRole('radio', { name: 'Gentle' }).click();
    await expect(button(page, 'Make It Rain')).toBeFocused();
    expect((await peek(page)).pace).toBe('gentle');

    await page.getByRole('radio', { name: 'Standard' }).click();
    await expect(button(page, 'Resume')).toBeFocused();
    await button(page, 'New game').click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Paused');
    await button(page, 'New game').click();
    await button(page, 'Start at level 1').click();
    await expect(button(page, 'Make It Rain')).toBeFocused();
    expect((await peek(page)).id).not.toBe(id);
  }
});

test('the Journey is one press from a game that opens in mid-level', async ({ page }) => {
  const journey = page.getByRole('button', { name: /^Journey/ });
  await makeItRain(page);
  await button(page, 'Pause').click();
  await expect(journey).toBeInViewport({ ratio: 1 });
  await journey.click();
  await expect(page.getByRole('heading', { name: 'Journey' })).toBeVisible();
});

test('Make It Rain, pressed before a new pace has opened, starts at that pace alone', async ({ page }) => {
  await page.waitForLoadState('networkidle');
  await page.getByRole('radio', { name: 'Untimed' }).evaluate(async (radio) => {
    radio.click();
    await Promise.resolve();
    document.querySelector('.rain-go').click();
  });
  await expect(button(page, 'Catch')).toBeVisible();
  await button(page, 'Pause').click();
  await page.getByRole('radio', { name: 'Standard' }).click();
  await expect(button(page, 'Make It Rain')).toBeVisible();
});

test('with Largest text on a small screen, Make It Rain shows under a long meaning', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await page.goto('#/rain');
  const meaning = '“lower, toward the bottom”';
  await page.locator('#rain-prompt strong').evaluate((shown, text) => (shown.textContent = text), meaning);
  for (const [width, height] of [
    [667, 320],
    [568, 320],
    [640, 360],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(button(page, 'Make It Rain')).toBeInViewport({ ratio: 1 });
    const cutOff = await page.locator('.gauge dd').evaluate((full) => {
      full.firstChild.textContent = '10';
      return full.scrollWidth - full.parentElement.clientWidth;
    });
    expect(cutOff).toBeLessThanOrEqual(0);
  }
});

test('ten Untimed levels are told to a screen reader and end in a flood, a summary and more play @long', async ({
  page,
}) => {
  await page.getByRole('radio', { name: 'Untimed' }).check();
  await expect(page.getByText('One drop waits')).toBeVisible();
  await expect(page.locator('#announcements')).toHaveText('');
  await makeItRain(page);
  const { drops } = await playOf(page);
  await expect(page.locator('#announcements')).toContainText(`Next word: ${drops[0].word}`);
  await expect(button(page, 'Catch')).toBeFocused();
  await expectAccessible(page);
  await pump(page, 0.5, 4);
  for (let tap = 0; tap < 2; tap++) {
    await button(page, drops[0].isRight ? 'Catch' : 'Let it fall').click();
    await pump(page, 0.25, 4);
  }
  expect((await playOf(page)).caught).toHaveLength(1);
  await expect(page.locator('#announcements')).toContainText(`Next word: ${drops[1].word}`);
  await answerDrops(page);
  await pump(page, 3, 4);
  for (let level = 2; level <= 10; level++) {
    await button(page, 'Next level').click();
    await winLevel(page);
  }
  await expect(page.getByRole('heading', { name: 'Flood! 100 points' })).toBeVisible();
  await expectAccessible(page);
  expect(await mostFlashesPerSecond(page, 4.7)).toBeLessThan(3);
  const water = await page.locator('.rain-flood > i').boundingBox();
  expect([water.width, water.y < 360 / 2]).toEqual([640, true]);
  await pump(page, 2.5, 4);
  await button(page, 'See summary').click();
  await expect(page.locator('.rain-summary dd')).toHaveText(['100', '100%', /\d:\d\d/, '100']);
  expect(new Set(await page.locator('.rain-cleared-parts li').allInnerTexts()).size).toBe(10);
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  await expect(score(page)).toHaveText(['11', '0/10', '100']);

  await button(page, 'New game').click();
  await expectAccessible(page);
  await button(page, 'Start at level 1').click();
  await expect(score(page)).toHaveText(['1', '0/10', '0']);
  await page.goto('#/results/rain');
  await expect(page.getByText('100 points, 100% right').first()).toBeVisible();
});
