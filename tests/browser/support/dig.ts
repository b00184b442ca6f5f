import { floorBelow, startDescent } from '../../../src/games/dig/rules/descent';
import { writeLink } from '../../../src/games/dig/rules/link';
import { planSteps } from '../../bots/dig-bot';
import { BOARD } from '../../unit/dig/support';
import { storedRows } from './records';
import { expect, expectAccessible, peek, pump } from './test';

export const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

/** The small board that tests/unit/dig/support.ts draws and has routes for. */
export const KNOWN_BOARD = writeLink(BOARD);

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export function status(page) {
  return page.locator('.dig-status');
}

export function board(page) {
  return page.getByRole('grid', { name: 'Board' });
}

/** Axe finds nothing, nothing sticks out sideways, and every button is 44 px. */
export async function expectSound(page) {
  await expectAccessible(page);
  const faults = await page.evaluate(() =>
    [...document.querySelectorAll('button, a, h1, p')].flatMap((element) => {
      const { width, height, right } = element.getBoundingClientRect();
      const isSmall = element.matches('button, a') && Math.min(width, height) < 44;
      return isSmall || right > innerWidth ? [element.outerHTML] : [];
    }),
  );
  expect(faults).toEqual([]);
}

export function unfoldMenu(page) {
  return page.locator('.dig-more:not([open]) summary').click();
}

/** Opens Dig's menu, or a link to a board, and presses a button that starts a game. */
export async function startDig(page, name = 'Normal Mode', address = '#/dig') {
  await page.goto(address);
  await button(page, name).click();
  await board(page).waitFor();
}

/** Stores a Descent that has just come down to `floor`, and resumes it. */
export async function startDescentAt(page, floor, changes = {}) {
  const data = { ...floorBelow({ ...startDescent('test'), floor: floor - 1 }), ...changes };
  const run = {
    id: `from-${floor}`,
    progress: [floor, 0, 0],
    tick: 1,
    revision: 1,
    trail: 'above',
    chosenAt: 0,
    data,
  };
  await page.goto('#/dig');
  await button(page, 'Normal Mode').waitFor();
  const [{ id: playerId }] = await storedRows(page, 'players');
  await page.evaluate(
    async (row) => {
      const opening = indexedDB.open('rainy-day-arcade');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('saves', 'readwrite');
      transaction.objectStore('saves').put(row);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    { key: 'dig/descent', playerId, date: 1, data: { version: 2, runs: [run], ended: {} } },
  );
  await page.getByRole('link', { name: /^Descent/ }).click();
  await button(page, 'Resume').click();
  await board(page).waitFor();
  return data;
}

/** Lets the page's own bot dig to the True Goal. Needs `installDigBot`. */
export function botToGoal(page) {
  return page.evaluate(async () => {
    while (window.digBotStep()) await window.pump(0.25, 4);
  });
}

/** Presses all at once, then plays until each is taken. Needs `takeOverFrames`, as does `reasonToGoal`. */
export async function pressSteps(page, steps) {
  for (const step of steps) await page.keyboard.press(KEYS[step]);
  await pump(page, 0.25 * Math.ceil(1 + steps.length / 15), 4);
}

/** Lets the reasoning bot play to the end with real input. `take` makes one step from the view it is given. */
export async function reasonToGoal(page, take = (step, _view) => page.keyboard.press(KEYS[step])) {
  for (let view = await peek(page); !view.outcome; view = await peek(page)) {
    const [step] = planSteps(view);
    if (!step) throw new Error('The bot would have to guess.');
    await take(step, view);
    await pump(page, 0.25, 4);
  }
}

/**
 * Call before `goto`. Gives the page `digBotStep()`, which presses the bot's next key and returns false when there is
 * none. It suits benchmarks and screenshots, where a round trip for each key is too slow.
 */
export function installDigBot(pageOrContext) {
  return pageOrContext.addInitScript(`{
    const plan = ${planSteps};
    window.digBotStep = () => {
      const view = document.querySelector('canvas')?.peek();
      const key = view && !view.outcome && ${JSON.stringify(KEYS)}[plan(view)[0]];
      if (key) document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
      return Boolean(key);
    };
  }`);
}
