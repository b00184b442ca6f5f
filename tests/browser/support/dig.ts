import { planSteps } from '../../bots/dig-bot';
import { peek, pump } from './test';

export const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

export function board(page) {
  return page.getByRole('grid', { name: 'Board' });
}

/** Opens Dig's menu, or a link to a board, and presses a button that starts a game. */
export async function startDig(page, button = 'Normal Mode', address = '#/dig') {
  await page.goto(address);
  await page.getByRole('button', { name: button }).click();
  await board(page).waitFor();
}

/** Plays a frame for each press. Needs `takeOverFrames`, as do the two below. */
export async function pressSteps(page, steps) {
  for (const step of steps) await page.keyboard.press(KEYS[step]);
  await pump(page, (steps.length + 1) / 60);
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
