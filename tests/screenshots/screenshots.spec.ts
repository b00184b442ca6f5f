import { pump, test } from '../browser/support/test';
import { installBots } from '../bench/bots';
import { startCards } from '../browser/support/cards';
import { startDig } from '../browser/support/dig';
import { makeItRain } from '../browser/support/rain';
import { openMenu } from '../browser/support/records';
import { importSample, openBook, openJourney } from './samples';

const SHAPES = {
  wide: { viewport: { width: 1280, height: 720 } },
  narrow: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};

/** Lets a game's bot play at full detail until `isGoodMoment` holds. */
function playUntil(page, game, isGoodMoment) {
  return page.evaluate(`(async () => {
    for (let frame = 0; !(${isGoodMoment})(look(), frame); frame++) { bots.${game}(); await pump(1 / 50, 50); }
  })()`);
}

const PICTURES = {
  async menu(page) {
    await importSample(page);
    await openMenu(page);
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator('.poster').waitFor();
    await page.mouse.move(0, 0);
  },
  async rain(page) {
    await page.goto('#/rain');
    await makeItRain(page);
    await playUntil(page, 'rain', (game) => game.stage.play.water === 6);
    await pump(page, 0.3);
  },
  journey: openJourney,
  async dig(page) {
    await startDig(page, 'Normal Mode', '#/dig/board/C52-DG6-9WN');
    await playUntil(page, 'dig', (_, frame) => frame === 203);
  },
  async cards(page) {
    await startCards(page);
    await playUntil(page, 'cards', ({ tick, isOver }) => tick > 4200 || isOver);
    // The bot looks away, so that cards gather.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 200 && !(window.look().cards[1]?.age > 20); frame++)
        await window.pump(1 / 50, 50);
    });
  },
};

const save = (page, name) =>
  page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 82, animations: 'disabled' });

for (const [shape, device] of Object.entries(SHAPES)) {
  test.describe(shape, () => {
    test.use(device);
    for (const [name, reach] of Object.entries(PICTURES)) {
      test(name, async ({ page }) => {
        await installBots(page);
        await reach(page);
        await save(page, `${name}-${shape}`);
      });
    }
  });
}

test('book', async ({ page }) => {
  await page.setViewportSize(SHAPES.wide.viewport);
  await openBook(page);
  await page
    .getByRole('heading', { name: 'Grade book' })
    .evaluate((heading) => heading.closest('.desk-card').scrollIntoView({ block: 'center' }));
  await save(page, 'book-wide');
});
