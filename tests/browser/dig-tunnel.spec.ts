import { beside } from '../../src/games/dig/rules/grid';
import { button, expectSound, status } from './support/dig';
import { expect, expectAccessible, fingers, peek, pump, takeOverFrames, test } from './support/test';
import { digCells, playTunnel, wayOn } from './support/tunnel';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(async ({ page }) => {
  await takeOverFrames(page);
  await page.goto('#/rain/journey/2/tunnel');
});

const heard = (page) => page.locator('#announcements');

test('a misspelling costs a gem and teaches its rule, a reload undoes neither, and a replay has new words', async ({
  page,
}) => {
  await button(page, 'Start digging').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(heard(page)).toContainText(/^Word 1 of 6: .* plus .* At the start\. right: /);
  const first = await peek(page);
  const guarded = first.puzzles.findIndex(({ dangers }) => dangers.length > 0);
  for (let word = 0; word < guarded; word++) {
    await digCells(page, wayOn(await peek(page)));
    await pump(page, 2.5, 4);
  }
  const state = await peek(page);
  const [{ cell, rule }] = state.puzzles[guarded].dangers;
  const way = [0, ...wayOn(state)];
  await digCells(page, [
    ...way.slice(1, way.findIndex((at) => beside(state.size, at).includes(cell)) + 1),
    cell,
  ]);
  await expect(status(page)).toHaveText(`Danger! ${rule}`);
  await expect(heard(page)).toContainText(rule);
  await expect(page.getByRole('gridcell', { name: /^danger/ })).toHaveCount(1);
  await expectSound(page);

  await button(page, 'Pause').click();
  await button(page, 'Save and leave').click();
  await page.goto('#/rain/journey/2/tunnel');
  await page.reload();
  await playTunnel(page);
  await expect(page.getByRole('heading', { name: /^17 of 18 gems/ })).toBeVisible();
  await expect(page.getByText('Number 1 in the top 10.')).toBeVisible();
  await expect(button(page, 'Continue')).toBeFocused();
  await expectSound(page);

  await button(page, 'Dig more, from memory').click();
  await page.getByRole('grid').waitFor();
  const again = await peek(page);
  expect(first.puzzles.map(({ definition }) => definition)).not.toContain(again.puzzles[0].definition);
  await digCells(page, wayOn(again).slice(0, 1));
  await expect(page.locator('.tunnel-sum')).toHaveAttribute('aria-hidden', 'true');
});

test('a finger taps one word and traces the next', async ({ page }) => {
  await playTunnel(page, 'touch', 1);
  await expect(page.getByText('2/6')).toBeVisible();
  const points = [];
  for (const cell of [0, ...wayOn(await peek(page))]) {
    const { x, y, width } = await page.locator(`#dig-cell-${cell}`).boundingBox();
    points.push({ x: x + width / 2, y: y + width / 2 });
  }
  const touch = await fingers(page);
  await touch.down(points[0]);
  for (const point of points.slice(1)) await touch.move(point);
  await touch.up();
  await pump(page, 0.5, 4);
  await expect(status(page)).toHaveText(/^You spelled \w+: 3 gems!$/);
});
