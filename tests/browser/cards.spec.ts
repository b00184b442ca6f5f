import {
  loseCards,
  nextCard,
  press,
  startCards,
  startCardsBot,
  stopCardsBot,
  takeOverCards,
  wrongKey,
} from './support/cards';
import { expect, peek, pump, settled, test } from './support/test';

test.beforeEach(({ page }) => takeOverCards(page));

const framesWaiting = (page) => page.evaluate(() => window.framesWaiting());
const pausedDialog = (page) => page.getByRole('dialog', { name: 'Paused' });

async function takeCard(page) {
  await page.keyboard.press((await nextCard(page)).letters[0]);
  await pump(page, 1 / 60);
}

test('a game played by keyboard and lost is in Results after a reload', async ({ page }) => {
  await page.goto('#/cards');
  await expect(page.getByRole('button', { name: 'Play' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await expect(page.getByRole('group', { name: 'Letters' })).toBeHidden();
  await takeCard(page);
  await expect(page.locator('.cards-strip')).toHaveText('GREAT');
  await page.keyboard.press(await wrongKey(page));
  await pump(page, 0.9, 10);
  await expect(page.locator('.cards-strip')).toContainText('MISS');
  await pump(page, 0.2, 10);
  await expect(page.locator('.cards-strip')).toBeEmpty();

  await loseCards(page);
  const { points } = await peek(page);
  const summary = page.getByRole('region', { name: `Game over ${points} points` });
  await expect(summary).toContainText(
    /Number 1 in the top 10.*Saved.*Best streak1Accuracy50%.*Keys most missed/,
  );
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  await page.keyboard.type('ger ger\n');
  await expect(summary).toBeVisible();
  await expect.poll(() => framesWaiting(page)).toBe(0);

  await page.reload();
  await page.getByRole('link', { name: 'Results' }).click();
  await expect(page.getByRole('row').filter({ hasText: `${points} points` })).toContainText(/0:1\d/);
});

test('Whole word with root words loses no key in a burst, and has a top 10 of its own', async ({ page }) => {
  await startCards(page, 'Whole word', 'Root words');
  const { letters } = await nextCard(page);
  await page.keyboard.type(letters.slice(0, 2));
  await pump(page, 1 / 60);
  await expect(page.locator('.cards-strip mark')).toHaveText(letters.slice(0, 2));
  await page.keyboard.press('Backspace');
  await page.keyboard.type(`${letters} `);
  await pump(page, 1 / 60);
  expect((await peek(page)).tally).toMatchObject({ taken: 1, wrongKeys: 0 });

  await press(page, 'Pause');
  await press(page, 'End game');
  await expect(pausedDialog(page)).toBeHidden();
  await pump(page, 0.1);
  await expect(page.getByRole('region', { name: 'All done!' })).toContainText(/Saved.*Words a minute/);
  await settled(page);
  await page.keyboard.press('Space');
  await expect(page.getByRole('application')).toBeFocused();
  await page.goto('#/results/cards');
  await expect(page.getByText('Whole word · Root words').first()).toBeAttached();
});

test('the animated welcome plays by itself, stops when asked and rests by itself', async ({ page }) => {
  await page.goto('#/cards');
  await page.locator('.cards-demo canvas').waitFor();
  await pump(page, 2, 10);
  await expect(page.locator('.cards-demo kbd')).toHaveText(/^[A-Z]$/);
  await press(page, 'Stop demo');
  await expect.poll(() => framesWaiting(page)).toBe(0);
  await press(page, 'Watch demo');
  await pump(page, 20, 4);
  await expect(page.getByRole('button', { name: 'Watch demo' })).toBeVisible();
});

test('play keeps one pace at 30, 60 and 120 Hz, and a stalled hour is not played', async ({ page }) => {
  await startCards(page);
  await pump(page, 0.1);
  for (const hz of [30, 60, 120]) {
    const { tick } = await peek(page);
    await pump(page, 1, hz);
    expect(Math.abs((await peek(page)).tick - tick - 60)).toBeLessThanOrEqual(1);
  }
  const before = await peek(page);
  await pump(page, 3600, 1 / 3600);
  const after = await peek(page);
  expect(after.tick - before.tick).toBeLessThanOrEqual(16);
  expect(after.dealt - before.dealt).toBeLessThanOrEqual(1);
});

test('Escape, the button, lost focus and a hidden tab each pause, hide the table and stop frames', async ({
  page,
}) => {
  await startCards(page);
  const { letters } = await nextCard(page);
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  for (const pause of [
    () => page.keyboard.press('Escape'),
    () => press(page, 'Pause'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.evaluate(hide),
  ]) {
    await pause();
    await expect(pausedDialog(page)).toBeVisible();
    await expect(page.locator('canvas')).toBeHidden();
    await expect.poll(() => framesWaiting(page)).toBe(0);
    await page.keyboard.press(letters[0]);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('application')).toBeFocused();
    await pump(page, 0.05);
  }
  expect((await peek(page)).tally).toMatchObject({ taken: 0, wrongKeys: 0 });
});

test('a reload offers the game again, paused, and a lost life stays lost', async ({ page }) => {
  await startCards(page);
  await startCardsBot(page);
  await pump(page, 8, 4);
  await stopCardsBot(page);
  await page.evaluate(async () => {
    while (document.querySelector('canvas').peek().lives === 3) await window.pump(0.1, 10);
  });
  const before = await peek(page);
  await page.reload();
  await expect(pausedDialog(page)).toContainText(`${before.points} points`);
  const after = await peek(page);
  expect(after).toMatchObject({ lives: 2, points: before.points });
  expect(before.tick - after.tick).toBeLessThanOrEqual(60);

  await press(page, 'Resume');
  await takeCard(page);
  const { points } = await peek(page);
  expect(points).toBeGreaterThan(before.points);
  await page.evaluate(() => (location.hash = '#/results'));
  await expect(page.getByRole('application')).toBeHidden();
  await page.goBack();
  await expect(pausedDialog(page)).toContainText(`${points.toLocaleString('en-US')} points`);
});
