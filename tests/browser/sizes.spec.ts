import { bytesToGame, bytesToMenu, cachedBytes, oneFileBytes, START_BUTTONS } from './support/sizes';
import { expect, test } from './support/test';

function expectWithin(bytes, kilobytes) {
  console.log(`${test.info().title}: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(kilobytes * 1000);
}

test('a usable menu takes 20 KB', async ({ page, site }) =>
  expectWithin(await bytesToMenu(page, site.url), 20));

for (const game of Object.keys(START_BUTTONS)) {
  test(`#/${game} takes 60 KB`, async ({ page, site }) =>
    expectWithin(await bytesToGame(page, site.url, game), 60));
}

test('rain.html takes 150 KB', () => expectWithin(oneFileBytes(), 150));

test('all else that is cached takes 250 KB', () => expectWithin(cachedBytes(), 250));
