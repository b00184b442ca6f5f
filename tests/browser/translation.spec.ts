import { nextCard, press, startCards } from './support/cards';
import { pressSteps, startDig, KNOWN_BOARD } from './support/dig';
import { makeItRain, playDrops, takeOverRain } from './support/rain';
import { expect, peek, pump, test } from './support/test';
import { frozenText, simulateTranslator, translatedText } from './support/translator';

test.use({ viewport: { width: 640, height: 360 } });

test.beforeEach(async ({ page }) => {
  await takeOverRain(page);
  await simulateTranslator(page);
});

const expectNoneFrozen = async (page) => expect.soft(await frozenText(page)).toEqual([]);

test("Rain's instructions translate, its score keeps counting, and its words stay English", async ({
  page,
}) => {
  await page.goto('#/rain');
  await expect.poll(() => translatedText(page)).toContain('Make It Rain');
  await makeItRain(page);
  const { drops } = (await peek(page)).stage.play;
  await playDrops(page, { wants: () => true, until: ({ caught }) => caught.length > 3 });
  await expectNoneFrozen(page);
  await playDrops(page);
  await pump(page, 3, 4);
  await expect(page.locator('.top-bar dd').last()).toHaveText('10');
  await expectNoneFrozen(page);

  const { part } = await peek(page);
  const studied = [...part.forms, part.forms.join(', '), ...drops.map(({ word }) => word)];
  await page.getByRole('button', { name: /All \d+ words/ }).click();
  await expect(page.getByText(drops[0].word).first()).toBeVisible();
  expect.soft((await translatedText(page)).filter((text) => studied.includes(text))).toEqual([]);
  await press(page, 'Next level');
  await page.getByRole('button', { name: 'Make It Rain' }).waitFor();
  await expectNoneFrozen(page);
});

test('nothing freezes in Card Rush or Dig', async ({ page }) => {
  await startCards(page);
  for (let card = 0; card < 3; card++) {
    await page.keyboard.press((await nextCard(page)).letters[0]);
    await pump(page, 1, 4);
  }
  expect((await peek(page)).points).toBeGreaterThan(0);
  await expectNoneFrozen(page);

  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  await pressSteps(page, ['down', 'down', 'down']);
  expect((await peek(page)).lives).toBe(2);
  await expectNoneFrozen(page);
});
