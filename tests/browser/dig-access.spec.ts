import { TO_DANGERS, TO_GOAL, TO_TELEPORTER } from '../unit/dig/support';
import { board, button, expectSound, KEYS, KNOWN_BOARD, pressSteps, startDig } from './support/dig';
import { mostFlashesPerSecond } from './support/flashes';
import { expect, pump, takeOverFrames, test } from './support/test';

test.use({ viewport: { width: 320, height: 568 } });
test.beforeEach(({ page }) => takeOverFrames(page));

const picture = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('every screen and dialog is accessible on the smallest phone', async ({ page }) => {
  await page.goto('#/dig');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expectSound(page);
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  await button(page, 'Flag').click();
  await expectSound(page);
  await button(page, 'Flag').click();
  await page.keyboard.press('Escape');
  await expectSound(page);
  await page.keyboard.press('Escape');
  await expect(board(page)).toBeFocused();
  await pressSteps(page, TO_DANGERS.flat());
  await expectSound(page);
  await button(page, 'Try Again').click();
  await expect(board(page)).toBeFocused();
  await pressSteps(page, TO_GOAL);
  await expect(page.getByText('Saved.')).toBeVisible();
  await expectSound(page);
  await button(page, 'Challenge').click();
  await expectSound(page);
  await page.goto(await page.getByLabel('Challenge link').inputValue());
  await expect(button(page, 'Race the Ghost')).toBeVisible();
  await expectSound(page);
});

test('on a tablet with Largest text, nothing covers the way back or pushes the controls off', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('#/settings');
  await page.getByLabel('Largest').check();
  await page.goto('#/dig');
  await page.locator('.dig-demo').waitFor();
  await page.locator('.top-bar a').click({ trial: true });
  await button(page, 'Normal Mode').click();
  await expect(button(page, 'Flag')).toBeInViewport({ ratio: 1 });
  await page.goto('#/dig/descent');
  await expect(button(page, 'Hint ×3')).toBeVisible();
  await expect(button(page, 'Flag')).toBeInViewport({ ratio: 1 });
});

test('a screen reader gets a real grid and hears each move, but no hidden hazard', async ({ page }) => {
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  const heard = page.locator('#announcements');
  await expect(heard).toContainText('The True Goal is at row 6, column 6.');
  await expect(page.getByRole('row')).toHaveCount(7);
  await expect(page.getByRole('gridcell', { name: 'earth', exact: true })).toHaveCount(47);
  await pressSteps(page, ['down', 'down']);
  await expect(heard).toContainText('Sonar 1');
  await expect(heard).toContainText(
    'You are at row 3, column 1: up Sonar 0, right earth, down earth, left edge.',
  );
  const active = await board(page).getAttribute('aria-activedescendant');
  await expect(page.locator(`#${active}`)).toHaveAccessibleName('Sonar 1, you are here');
  await pressSteps(page, ['down']);
  await expect(heard).toContainText('Danger! Back to the start. 2 lives left.');
  await page.keyboard.press('f');
  await pressSteps(page, ['down', 'down', 'down']);
  await expect(heard).toHaveText('row 4, column 1: danger.');
});

test('hazards in quick succession and the finale stay under three flashes a second', async ({ page }) => {
  await startDig(page, 'Speedrun Mode', KNOWN_BOARD);
  const keys = [...TO_DANGERS.flat(), ...TO_TELEPORTER, ...TO_GOAL].map((step) => KEYS[step]);
  // A key on every third frame of the check is ten a second.
  await page.evaluate((left) => {
    const play = window.pump;
    let frames = 0;
    window.pump = (...time) => {
      const key = frames++ % 3 === 0 && left.shift();
      if (key) document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      return play(...time);
    };
  }, keys);
  expect(await mostFlashesPerSecond(page, 7)).toBeLessThan(3);
  await expect(page.getByText('You win!').first()).toBeVisible();
});

for (const [reducedMotion, moves] of [
  ['reduce', false],
  ['no-preference', true],
]) {
  test(`with motion set to ${reducedMotion}, a danger and a win ${moves ? 'move' : 'hold still'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await startDig(page, 'Normal Mode', KNOWN_BOARD);
    for (const route of [TO_DANGERS[0], TO_GOAL]) {
      await pressSteps(page, route);
      const before = await picture(page);
      await pump(page, 0.25, 4);
      expect((await picture(page)) !== before).toBe(moves);
    }
  });
}
