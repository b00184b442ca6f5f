import { steps, TO_DANGERS, TO_GOAL, TO_TELEPORTER } from '../unit/dig/support';
import {
  board,
  botToGoal,
  button,
  installDigBot,
  KNOWN_BOARD,
  pressSteps,
  reasonToGoal,
  startDig,
  status,
  unfoldMenu,
} from './support/dig';
import { expect, peek, pump, settled, takeOverFrames, test } from './support/test';

test.use({ viewport: { width: 640, height: 360 } });
test.beforeEach(({ context }) => Promise.all([takeOverFrames(context), installDigBot(context)]));

test('a first game teaches Sonar, is won by keyboard alone, and is in Results after a reload', async ({
  page,
}) => {
  await page.goto('#/dig');
  await expect(page.getByRole('switch', { name: 'Sonar' })).toBeChecked();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Normal Mode')).toBeFocused();
  await expect(page.locator('.dig-menu').getByRole('link')).toHaveText([/^Descent/]);
  await expect(page.getByText('Turn it off for the memory game.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(board(page)).toBeFocused();
  await expect(status(page)).toContainText('Sonar counts hazards');
  const { size, code } = await peek(page);
  expect(size).toBe(10);
  await botToGoal(page);
  await expect(page.getByText('Number 1 in the top 10.')).toBeVisible();
  const time = await page.getByRole('timer').textContent();
  expect(time).toMatch(/^\d:\d\d\.\d\d$/);

  await expect(button(page, 'Restart')).toBeFocused();
  await settled(page);
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Read the Sonar');
  expect((await peek(page)).code).not.toBe(code);

  await page.goto('#/results/dig');
  await page.reload();
  await expect(page.getByText('3 lives left').first()).toBeVisible();
  await expect(page.getByText(time).first()).toBeVisible();
});

test('a lost game shows the whole board, and a second try stays out of the top 10', async ({ page }) => {
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  await pressSteps(page, TO_TELEPORTER);
  await expect(status(page)).toContainText('Teleporter!');
  await pressSteps(page, TO_DANGERS[0]);
  await expect(status(page)).toContainText('2 lives left');
  await pressSteps(page, TO_DANGERS.slice(1).flat());
  await expect(status(page)).toContainText('Game over');
  await settled(page);
  await page.keyboard.press('Space');
  await expect(page.getByRole('gridcell', { name: /danger|teleporter/ })).toHaveCount(9);

  await button(page, 'Try Again').click();
  await expect(board(page)).toBeFocused();
  await pressSteps(page, [...steps('RL'), ...TO_GOAL]);
  await expect(page.getByText('Steps: 12. Fewest possible: 10.')).toBeVisible();
  await expect(page.getByText('Only a first try enters the top 10.')).toBeVisible();
  await pump(page, 5, 4);
  expect(await page.evaluate(() => window.framesWaiting())).toBe(0);
});

test('a plain step changes nothing on the page but the names of the cells that it touches', async ({
  page,
}) => {
  await startDig(page, 'Speedrun Mode', KNOWN_BOARD);
  await pressSteps(page, TO_GOAL.slice(0, 1));
  await page.evaluate(() => {
    window.changed = new Set();
    new MutationObserver((all) => {
      for (const { target, attributeName } of all)
        window.changed.add(attributeName ?? target.parentElement.role);
    }).observe(document.querySelector('main'), {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  await pressSteps(page, TO_GOAL.slice(1, 5));
  expect(await page.evaluate(() => [...window.changed].sort())).toEqual([
    'aria-activedescendant',
    'aria-label',
    'timer',
  ]);
});

test('Speedrun has no lives, the same time at 30, 60 and 120 Hz, and remembers its options', async ({
  page,
}) => {
  await page.goto('#/dig');
  await page.getByRole('switch', { name: 'Sonar' }).click();
  await unfoldMenu(page);
  await page.getByRole('radio', { name: '7 × 7' }).click();
  await button(page, 'Speedrun Mode').click();
  await expect(board(page)).toBeFocused();
  await expect(page.getByText('Lives')).toHaveCount(0);
  await pump(page, 1, 4);
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
  await pressSteps(page, ['right']);
  expect((await peek(page)).cells.slice(0, 2)).toEqual(['dug', 'dug']);
  for (const hz of [30, 60, 120]) await pump(page, 0.5, hz);
  await expect(page.getByRole('timer')).toHaveText('0:02.00');
  await page.getByRole('link', { name: 'Main Menu' }).click();
  await expect(page.getByRole('link', { name: 'Continue your game' })).toContainText('0:02.00');
  await expect(page.getByRole('switch', { name: 'Sonar' })).not.toBeChecked();
  await expect(button(page, 'Normal Mode')).toContainText('7 × 7');
});

test('one profile sends a challenge and another races it', async ({ page, browser, baseURL }) => {
  await startDig(page, 'Speedrun Mode', KNOWN_BOARD);
  await reasonToGoal(page);
  const time = await page.getByRole('timer').textContent();
  await button(page, 'Challenge').click();
  const link = await page.getByLabel('Challenge link').inputValue();

  const profile = await browser.newContext({ baseURL });
  await takeOverFrames(profile);
  const friend = await profile.newPage();
  await friend.goto(link.slice(0, -5));
  await expect(friend.getByRole('alert')).toContainText('damaged or cut short');
  await expect(button(friend, 'Normal Mode')).toBeVisible();

  await friend.goto('#/dig');
  await unfoldMenu(friend);
  const box = friend.getByLabel('Board code or link');
  await box.fill('B00-000-000');
  await box.press('Enter');
  await expect(friend.getByRole('alert')).toContainText('has a mistake');
  await box.fill(`Race me: ${link}`);
  await box.press('Enter');
  await expect(friend.getByText(`Time to beat: ${time} in Speedrun Mode`)).toBeVisible();
  await button(friend, 'Race the Ghost').click();
  await expect(status(friend)).toContainText(`Race the ghost: ${time}`);
  await pump(friend, 1, 4);
  expect((await peek(friend)).ghosts).toEqual([0]);
  await pressSteps(friend, TO_GOAL.slice(0, 1));
  expect((await peek(friend)).ghosts).not.toEqual([0]);
  await pressSteps(friend, TO_GOAL.slice(1));
  await expect(friend.getByText(`You beat the ghost (${time}) by`)).toBeVisible();
  await expect(friend.getByText('Ghost races stay out of the top 10.')).toBeVisible();
  await profile.close();

  await button(page, 'Close').click();
  await button(page, 'Try Again').click();
  await expect(status(page)).toContainText(`Race your best ghost: ${time}`);
});

test.describe('the daily board', () => {
  test.use({ timezoneId: 'America/New_York' });

  test('counts for the day it began, and keeps its streak over a change of clocks', async ({ page }) => {
    await page.addInitScript(() => {
      const RealDate = Date;
      window.moment = '2026-03-07T23:59:00-05:00';
      window.Date = class extends RealDate {
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [window.moment]));
        }
        static now = () => RealDate.parse(window.moment);
      };
    });
    const winAt = (moment) =>
      page.evaluate(async (end) => {
        window.moment = end;
        while (window.digBotStep()) await window.pump(0.25, 4);
      }, moment);
    await startDig(page, 'Normal Mode', '#/dig/daily');
    const { code } = await peek(page);
    await winAt('2026-03-08T00:01:00-05:00');
    await expect(page.getByText('Daily streak: 1 day.')).toBeVisible();
    await startDig(page, 'Speedrun Mode', '#/dig/daily');
    expect((await peek(page)).code).not.toBe(code);
    await winAt('2026-03-08T23:30:00-04:00');
    await expect(page.getByText('Daily streak: 2 days.')).toBeVisible();
    await page.getByRole('link', { name: 'Main Menu' }).click();
    await unfoldMenu(page);
    const daily = page.getByRole('link', { name: 'Daily Board' });
    await expect(daily).toContainText('Won today');
    await page.evaluate(() => (window.moment = '2026-03-09T00:01:00-04:00'));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(daily).toHaveText('Daily Board Streak: 2 days');
  });
});
