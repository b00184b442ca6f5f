import { mostFlashesPerSecond } from './support/flashes';
import { button, makeLink, openDesk } from './support/teacher';
import { UNITS } from './support/steps';
import { expect, expectAccessible, takeOverFrames, test } from './support/test';

const heading = (page, name) => page.getByRole('heading', { name });

function expectToFit(page) {
  const overflow = () =>
    page.locator('.present-slide').evaluate((slide) => {
      for (const animation of document.getAnimations()) animation.finish();
      return slide.scrollHeight - slide.clientHeight;
    });
  return expect.poll(overflow, { intervals: [20] }).toBe(0);
}

test('a unit is presented with a clicker, keeps its score through a reload, and ends in the storm', async ({
  page,
}) => {
  await takeOverFrames(page);
  await openDesk(page);
  await page.getByRole('link', { name: 'Present' }).click();
  await page.getByRole('link', { name: /^1\. / }).click();
  await page.getByRole('radio', { name: '6' }).check();
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Pandas: 0')).toBeVisible();

  for (let card = 1; card <= 7; card++) {
    await expect(heading(page, `Meet ${card} of 7`)).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.locator('.is-whole')).toHaveCount(0);
    await expectToFit(page);
    await page.keyboard.press('Space');
  }
  for (let question = 1; question <= 8; question++) {
    await expect(heading(page, `Question ${question} of 8`)).toBeVisible();
    await expect(page.locator('.is-answer, .word-sum')).toHaveCount(0);
    await page.keyboard.press('Space');
    await expect(page.locator('.is-answer, .word-sum')).toHaveCount(2);
    await expectToFit(page);
    if (question <= 3) await page.getByRole('button', { name: /^Frogs/ }).click();
    if (question <= 2) await page.keyboard.press('6');
    if (question === 3) {
      await expectAccessible(page);
      const asked = await page.locator('.question-card').innerText();
      await page.reload();
      await expect(page.locator('.question-card')).toHaveText(asked, { useInnerText: true });
    }
    await page.keyboard.press('Space');
  }

  await expect(heading(page, 'The Frogs win!')).toBeVisible();
  await expect(button(page, 'Frogs: 3')).toBeVisible();
  await expect(button(page, 'Pandas: 2')).toBeVisible();
  expect(await mostFlashesPerSecond(page, 2)).toBeLessThanOrEqual(3);
  await expectAccessible(page);
});

test('an assignment is presented in the teacher’s own words', async ({ page }) => {
  await openDesk(page);
  await page.getByLabel('Paste your list').fill('zorb = bounce (zorbing, zorbed, zorber, zorbful)');
  await button(page, 'Read this list').click();
  await makeLink(page);
  await page.getByRole('link', { name: 'Present' }).click();
  await button(page, 'Start').click();
  await expect(heading(page, 'zorb means bounce')).toBeVisible();
  for (const name of ['Show', 'Next', 'Show']) await button(page, name).click();
  await expect(page.locator('.is-answer')).toHaveText(/zorb|bounce/);
});

test('the longest cards show whole on a small projector', async ({ page }) => {
  for (const id of ['anthrop', 'agr']) {
    const { number, parts } = UNITS.find((unit) => unit.parts.includes(id));
    await page.goto(`#/teacher/present/${number}`);
    await button(page, 'Start').click();
    for (let press = 0; press <= 2 * parts.indexOf(id); press++) await page.keyboard.press('ArrowRight');
    await expect(page.locator('.meet-card h2')).toContainText(id);
    await expectToFit(page);
    await page.goto('#/teacher');
  }
});
