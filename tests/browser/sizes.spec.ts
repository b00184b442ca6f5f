import { SIZE_BUDGETS } from './support/sizes';
import { expect, test } from './support/test';

for (const { name, kilobytes, weigh } of SIZE_BUDGETS) {
  test(`${name} takes at most ${kilobytes} KB`, async ({ page, site }) => {
    const bytes = await weigh(page, site.url);
    console.log(`${name}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThanOrEqual(kilobytes * 1000);
  });
}
