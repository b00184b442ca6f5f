import { nextCard, startCards } from '../browser/support/cards';
import { startDig } from '../browser/support/dig';
import { makeItRain } from '../browser/support/rain';
import { peek, pump, takeOverFrames, test } from '../browser/support/test';
import { report } from './table';

test.use({ hasTouch: true });

/** How to start each game, press a key in it, touch it, and see that a press has been taken. */
const GAMES = {
  Rain: {
    start: async (page) => (await page.goto('#/rain'), makeItRain(page)),
    key: (page) => page.keyboard.press('ArrowLeft'),
    touch: (page) => page.touchscreen.tap(900, 700),
    sign: (game) => game.stage.play.bucket.lane,
  },
  Dig: {
    start: (page) => startDig(page),
    key: (page) => page.keyboard.press('ArrowRight'),
    touch: (page) => page.getByRole('gridcell').first().tap(),
    sign: (view) => view.at,
  },
  'Card Rush': {
    start: (page) => startCards(page),
    key: async (page) => page.keyboard.press((await nextCard(page)).letters[0]),
    async touch(page) {
      await page
        .getByRole('button', { name: new RegExp(`^${(await nextCard(page)).letters[0]}$`, 'i') })
        .tap();
    },
    sign: (state) => state.points,
  },
};

for (const [name, game] of Object.entries(GAMES)) {
  test(`answering in ${name}`, async ({ page }) => {
    await takeOverFrames(page);
    await game.start(page);
    const sign = async () => game.sign(await peek(page));
    const waits = [];
    for (const press of [game.key, game.touch]) {
      await pump(page, 0.5, 120);
      const before = await sign();
      await press(page);
      let frames = 0;
      do await pump(page, 1 / 120, 120);
      while (++frames < 60 && (await sign()) === before);
      waits.push(frames);
    }
    report(`Frames from a key or touch to its answer, at 120 Hz: ${name}`, Math.max(...waits), 1, '');

    const asked = [];
    const hide = () => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    for (const stop of [() => page.keyboard.press('Escape'), () => page.evaluate(hide)]) {
      await stop();
      await page.getByRole('dialog').waitFor();
      // The dialog's own effects take one frame.
      await pump(page, 1 / 60);
      asked.push(await page.evaluate(() => window.framesWaiting()));
      await page.getByRole('button', { name: 'Resume' }).click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    report(`Frames asked for while paused or hidden: ${name}`, Math.max(...asked), 0, '');
  });
}
