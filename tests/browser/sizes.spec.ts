import { bytesToGame, bytesToMenu, cachedBytes, oneFileBytes, START_BUTTONS } from './support/sizes';
import { expect, test } from './support/test';

function expectWithin(bytes, kilobytes) {
  console.log(`${test.info().title}: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(kilobytes * 1000);
}

test('a usable menu takes 25 KB', async ({ page, site }) =>
  expectWithin(await bytesToMenu(page, site.url), 25));

for (const game of Object.keys(START_BUTTONS)) {
  test(`#/${game} takes 90 KB`, async ({ page, site }) =>
    expectWithin(await bytesToGame(page, site.url, game), 90));
}

test('rain.html takes 380 KB', () => expectWithin(oneFileBytes(), 380));

test('all else that is cached takes 900 KB', () => expectWithin(cachedBytes(), 900));
