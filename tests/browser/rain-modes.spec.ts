// Rain in a unit and on a teacher's list.
import { writeCode } from '../../src/assignments/link';
import { LINK_1 } from '../unit/assignments/samples';
import { makeItRain, playDrops, playOut, takeOverRain, winLevel } from './support/rain';
import { button } from './support/records';
import { expect, expectAccessible, peek, pump, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ context }) => takeOverRain(context));

const score = (page) => page.locator('.top-bar dd');
const hint = (page) => button(page, 'See the part again');
const pace = (page, name) => page.getByRole('radio', { name });

function spillThrice(page) {
  const spills = ({ drops, caught }) => drops.filter(({ isRight }, at) => caught[at] && !isRight).length;
  return playDrops(page, { wants: ({ isRight }) => !isRight, until: (play) => spills(play) === 3 });
}

test('in a unit the hint covers no drop, a pace empties nothing, and a clean level leads on', async ({
  page,
}) => {
  await page.goto('#/rain/journey/1/rain');
  await makeItRain(page);
  await spillThrice(page);
  await expectAccessible(page);
  const [offer, field] = await Promise.all(
    [hint(page), page.locator('.rain-storm')].map((one) => one.boundingBox()),
  );
  expect(offer.y + offer.height).toBeLessThanOrEqual(field.y);
  await playDrops(page, { until: ({ water }) => water === 2 });

  await page.keyboard.press('Escape');
  await pace(page, 'Standard').press('ArrowRight');
  await expect(pace(page, 'Gentle')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await button(page, 'Resume').click();
  await expect(button(page, 'Catch')).toBeVisible();
  await expect(score(page).nth(1)).toHaveText('2/10');
  await playOut(page);
  await pump(page, 3, 4);
  await button(page, 'Next level').click();

  await expect(page.locator('.rain-meaning')).toBeVisible();
  const { kind, forms, meaning } = (await peek(page)).part;
  await expect(page.locator('.rain-meaning')).toHaveText(`Now catch the ${kind} meaning “${meaning}”`);
  await playOut(page);
  await expect(page.locator('.rain-full')).toContainText(forms[0]);
  await pump(page, 3, 4);
  await expect(score(page)).toHaveText([/^3\//, '0/10', '20']);
  await expect(button(page, 'Catch')).toBeFocused();

  await page.goto('#/rain');
  await expect(pace(page, 'Standard')).toBeChecked();
});

test('a teacher’s list is an endless game, with no name, hint or top 10, and every part before any returns', async ({
  page,
}) => {
  const parts = [
    { bankId: 'port', forms: ['port'], meaning: 'carry', words: [], struck: [] },
    { bankId: 'un', forms: ['un'], meaning: 'not', words: [], struck: [] },
  ];
  await page.goto(
    `#/game/${writeCode({ ...LINK_1.assignment, levels: 1, pace: 'standard', allowsSlower: true, parts })}`,
  );
  await expect(button(page, 'Make It Rain')).toBeFocused();
  await expectAccessible(page);
  await makeItRain(page);
  await spillThrice(page);
  await expect(hint(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /Journey/ })).toHaveCount(0);
  await pace(page, 'Untimed').check();
  await button(page, 'Resume').click();

  const prompts = [];
  for (let level = 1; level <= 3; level++) {
    await winLevel(page);
    await expect(page.locator('.placing')).toHaveText('Saved.');
    await button(page, 'Next level').click();
    prompts.push(await page.locator('#rain-prompt').textContent());
  }
  expect(prompts.slice(1).sort()).toEqual([
    'Catch words with the prefix meaning “not”',
    'Catch words with the root meaning “carry”',
  ]);
  await page.reload();
  await expect(score(page)).toHaveText(['4', '0/10', '30']);
});

test('rain.html names no top 10, opens past an old review, and keeps the focus on Pace', async ({ page }) => {
  await page.goto('rain.html');
  await pace(page, 'Standard').press('ArrowRight');
  await expect.poll(async () => (await peek(page)).pace).toBe('gentle');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('One drop waits')).toBeVisible();
  await expect(pace(page, 'Untimed')).toBeFocused();
  await winLevel(page);
  await expect(page.locator('.placing')).toHaveText('Saved.');
  await page.reload();
  await expect(page.getByText('Rain · Level 2')).toBeVisible();
});

test('canvases are released as levels pass, and all of them once Rain is left @long', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const painted = new Set();
    HTMLCanvasElement.prototype.getContext = function (type) {
      if (type === '2d') painted.add(this);
      return getContext.call(this, type);
    };
    window.canvases = () => ({
      made: painted.size,
      held: [...painted].filter(({ width }) => width > 0).length,
    });
  });
  await page.goto('#/rain');
  await pace(page, 'Untimed').check();
  for (let level = 1; level <= 4; level++) {
    await winLevel(page);
    await button(page, 'Next level').click();
  }
  const { made, held } = await page.evaluate(() => window.canvases());
  expect(held).toBeLessThan(made / 2);
  await page.goto('#/settings');
  await expect.poll(() => page.evaluate(() => window.canvases().held)).toBe(0);
});
