import { steps, TO_DANGERS, TO_GOAL } from '../unit/dig/support';
import {
  board,
  botToGoal,
  button,
  expectSound,
  installDigBot,
  KNOWN_BOARD,
  pressSteps,
  startDescentAt,
  startDig,
  status,
  unfoldMenu,
} from './support/dig';
import { mostFlashesPerSecond } from './support/flashes';
import { storedRows } from './support/records';
import { expect, peek, pump, settled, takeOverFrames, test } from './support/test';

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ context }) => Promise.all([takeOverFrames(context), installDigBot(context)]));

const link = (page, name) => page.getByRole('link', { name });
const asking = (page) => page.getByRole('dialog', { name: 'Start a new game?' });

/** Whether the button named `next` could take the second tap of a double tap on the one named `first`. */
async function takesSecondTap(page, first, next) {
  await button(page, first).click({ trial: true });
  // Time stands still between the taps.
  await page.evaluate(() => {
    const [wait, held] = [window.setTimeout, []];
    window.setTimeout = (callback) => -held.push(callback);
    performance.now = () => 0;
    window.release = () => {
      window.setTimeout = wait;
      delete performance.now;
      held.forEach((callback) => wait(callback));
    };
  });
  await button(page, first).click();
  return button(page, next).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const isHit = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    window.release();
    return isHit;
  });
}

test('First Dig is offered after a loss, stops a guess, and leaves no result', async ({ page }) => {
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  await pressSteps(page, TO_DANGERS.flat());
  await link(page, 'Learn the trick: First Dig').click();
  const comeBack = async () => {
    await link(page, 'Main Menu').click();
    await unfoldMenu(page);
    await link(page, /First Dig/).click();
  };
  for (const [lesson, goOn] of [
    ['0 means none', () => page.keyboard.press('Enter')],
    ['One ringed 1', comeBack],
  ]) {
    await expect(status(page)).toContainText(lesson);
    await botToGoal(page);
    await expect(button(page, 'Next board')).toBeFocused();
    await settled(page);
    await goOn();
  }
  await expect(status(page)).toContainText('Both ringed 1s');
  await pressSteps(page, steps('DDD'));
  await expect(status(page)).toContainText('That is a guess');
  await expect(page.locator('#announcements')).toContainText('may be the hazard');
  await expectSound(page);
  await botToGoal(page);
  await link(page, 'Main Menu').click();
  await unfoldMenu(page);
  await expect(link(page, /First Dig/)).not.toHaveClass(/dig-offer/);
  await link(page, /^Results/).click();
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible();
  expect((await storedRows(page, 'results')).map(({ points }) => points)).toEqual([0]);
});

test('Descent drops from floor to floor, outlives a reload in mid-fall, and is ranked by depth', async ({
  page,
}) => {
  await page.goto('#/dig');
  await link(page, /^Descent/).click();
  await expect(board(page)).toBeFocused();
  await botToGoal(page);
  await pressSteps(page, steps('RRDD'));
  await pump(page, 2, 4);
  await expect(board(page)).toBeFocused();
  expect(await peek(page)).toMatchObject({ floor: 2, size: 6, at: 0 });

  await botToGoal(page);
  const { lives } = await peek(page);
  await storedRows(page, 'saves');
  await page.reload();
  await button(page, 'Drop to floor 3').click();
  await expect(status(page)).toContainText('Floor 3: Fossil Beds');
  expect(await peek(page)).toMatchObject({ lives });

  await button(page, 'Restart').click();
  await button(page, 'Keep this game').click();
  await link(page, 'Main Menu').click();
  await expect(link(page, /^Descent/)).toContainText('Go on from floor 3');
  await unfoldMenu(page);
  await link(page, /^Results/).click();
  await expect(page.getByRole('table', { name: 'Descent' })).toContainText('Floor 3');
});

test('the largest floor fits a phone, the brightest fall does not flash, and a loss tells the depth', async ({
  page,
}) => {
  await startDescentAt(page, 20, { lives: 5 });
  const last = await page.getByRole('gridcell').nth(195).boundingBox();
  expect(last.width).toBeGreaterThanOrEqual(25);
  await expect(link(page, 'Main Menu')).toBeInViewport({ ratio: 1 });
  await expectSound(page);

  await startDescentAt(page, 4);
  await botToGoal(page);
  expect(await mostFlashesPerSecond(page, 3)).toBeLessThan(3);
  expect((await peek(page)).floor).toBe(5);

  await startDescentAt(page, 6, { lives: 1, size: 3, cells: 'Sx......G' });
  await pressSteps(page, ['right']);
  await expect(page.getByText('You reached floor 6: Deep Ice.')).toBeVisible();
  await expect(page.getByText('New record!')).toBeVisible();
  await expectSound(page);
  await button(page, 'Restart').click();
  await expect.poll(() => peek(page)).toMatchObject({ floor: 1, lives: 3 });
});

test('only a game under way is asked about, every game counts, and a best run is sent later', async ({
  page,
}) => {
  const code = async () => (await peek(page))?.code;
  await startDig(page, 'Normal Mode', KNOWN_BOARD);
  const known = await code();
  await pressSteps(page, TO_GOAL);
  expect(await takesSecondTap(page, 'Restart', 'Hint')).toBe(false);
  await expect.poll(code).not.toBe(known);
  const untouched = await code();
  await button(page, 'Restart').click();
  await expect.poll(code).not.toBe(untouched);

  await pressSteps(page, ['right']);
  await button(page, 'Restart').click();
  await expect(button(page, 'Keep this game')).toBeFocused();
  await expect(board(page)).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(board(page)).toBeFocused();
  expect((await peek(page)).at).toBe(1);
  for (const address of ['#/dig', '#/dig/daily']) {
    await page.goto(address);
    await button(page, 'Speedrun Mode').click();
    await expect(asking(page)).toContainText('You have a game paused');
  }
  await button(page, 'Start a new game').click();
  await expect(board(page)).toBeFocused();
  await page.goto('#/results/dig');
  await expect(page.getByText('1 board won in 2 games')).toBeVisible();

  await page.goto('#/dig');
  await unfoldMenu(page);
  await link(page, 'Your best runs').click();
  await expect(page.getByRole('listitem')).toHaveText([new RegExp(known)]);
  await expectSound(page);
  await button(page, 'Challenge').click();
  await expect(page.getByRole('button', { name: /^Copy/ })).toHaveText(['Copy best run', 'Copy board link']);
  await page.goto(await page.getByLabel('Best run link').inputValue());
  await expect(button(page, 'Race the Ghost')).toBeVisible();
});

test('a board that is repainted in patches looks as one painted whole, and rests between changes', async ({
  page,
}) => {
  await startDescentAt(page, 8);
  const { patched, whole, busyFrames } = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const context = canvas.getContext('2d');
    for (let step = 0; step < 14; step++) {
      window.digBotStep();
      await window.pump(0.1, 30);
    }
    await window.pump(1, 30);
    const drawnIn = new Set();
    let frame = 0;
    context.drawImage = (...parts) => {
      drawnIn.add(frame);
      CanvasRenderingContext2D.prototype.drawImage.apply(context, parts);
    };
    for (; frame < 60; frame++) await window.pump(1 / 60);
    const before = canvas.toDataURL();
    // A pause draws a still, which is painted whole.
    dispatchEvent(new Event('blur'));
    await new Promise((resolve) => setTimeout(resolve));
    return { patched: before, whole: canvas.toDataURL(), busyFrames: drawnIn.size };
  });
  expect(patched === whole).toBe(true);
  expect(busyFrames).toBeLessThan(12);
});
