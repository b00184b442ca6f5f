import { expect, test } from './support/test';

test('on a slow line the start screen shows before the words, and a press waits for them', async ({
  page,
}) => {
  let clear;
  const line = new Promise((resolve) => (clear = resolve));
  await page.route('**/assets/level-kit-*', (download) => line.then(() => download.continue()));
  await page.goto('#/rain', { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Make It Rain' }).click();
  await expect(page.getByText('The clouds are gathering…')).toBeVisible();
  clear();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('words that fail to download are reported at the press, before any level begins', async ({ page }) => {
  await page.route('**/assets/level-kit-*', (download) => download.abort());
  await page.goto('#/rain');
  await page.getByRole('button', { name: 'Make It Rain' }).click();
  await expect(page.getByText('This part did not load')).toBeVisible();
});
