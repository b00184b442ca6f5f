import { startCards } from '../browser/support/cards';
import { installDigBot, startDescentAt } from '../browser/support/dig';
import { pump, takeOverFrames } from '../browser/support/test';

/**
 * Takes over frames and gives the page a bot for each game, to call once before each frame.
 * `window.realFrame` is the browser's own `requestAnimationFrame`.
 */
export async function installBots(page) {
  await page.addInitScript(() => (window.realFrame = requestAnimationFrame.bind(window)));
  await takeOverFrames(page);
  await installDigBot(page);
  await page.addInitScript(() => {
    let field;
    window.look = () => {
      if (!field?.isConnected) field = [...document.querySelectorAll('canvas')].find((one) => one.peek?.());
      return field?.peek();
    };
    let frames = 0;
    window.bots = {
      rain() {
        const { play } = window.look().stage;
        const drop = play?.drops[play.caught.length];
        if (!drop) return;
        const share = drop.isRight ? drop.lane : Number(drop.lane < 0.5);
        const event = new PointerEvent('pointermove', { buttons: 1, clientX: share * innerWidth });
        field.parentNode.dispatchEvent(event);
      },
      dig: (every = 8) => frames++ % every === 0 && window.digBotStep(),
      cards(every = 6) {
        const { cards, isOver } = window.look();
        const card = cards.find(({ typed }) => typed > 0) ?? cards[0];
        // It lets cards gather, as a child under pressure does.
        if (isOver || !card || card.age < card.duration * 0.5 || frames++ % every !== 0) return;
        dispatchEvent(new KeyboardEvent('keydown', { key: card.letters[card.typed] }));
      },
    };
  });
}

/** Plays on until `isThere` holds for what the field offers. Any slower than 45 frames a second, decoration would thin. */
function skipAhead(page, game, isThere) {
  return page.evaluate(`(async () => {
    while (!(${isThere})(look())) { bots.${game}(1); await pump(3 / 48, 48); }
  })()`);
}

async function startRain(page, level) {
  await page.goto('#/rain');
  const start = page.getByRole('button', { name: 'Make It Rain' });
  await start.waitFor();
  await page.evaluate((wanted) => {
    const game = window.look();
    const won = { root: game.root, isWon: true, right: 10, wrong: 0, missed: 0, ticks: 1 };
    Object.assign(game, { level: wanted, finishedLevels: Array.from({ length: wanted - 1 }, () => won) });
  }, level);
  await start.click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
}

async function startLateCards(page, ...choices) {
  await startCards(page, ...choices);
  await skipAhead(page, 'cards', (state) => state.tick > 200 * 60 || state.isOver);
}

/** Each game at its busiest: how to get there, and which bot plays it. */
export const SCENES = {
  'Rain, level 20': {
    bot: 'rain',
    async open(page) {
      await startRain(page, 20);
      await skipAhead(page, 'rain', (game) => game.stage.play.water > 1);
    },
  },
  'Rain, lightning': {
    // All three strikes, and not the review that follows them.
    frames: 120,
    async open(page) {
      await startRain(page, 19);
      await skipAhead(page, 'rain', (game) => game.stage.name === 'review');
    },
  },
  'the flood': {
    async open(page) {
      await startRain(page, 10);
      await skipAhead(page, 'rain', (game) => game.stage.name === 'review');
      await pump(page, 2.75, 48);
      await page.locator('.rain-flood').waitFor();
      await pump(page, 1);
    },
  },
  'Dig, 14 × 14': {
    bot: 'dig',
    async open(page) {
      await page.goto('#/dig');
      await page.getByRole('radio', { name: /14/ }).check();
      await page.getByRole('button', { name: 'Speedrun Mode' }).click();
      await page.getByRole('grid').waitFor();
    },
  },
  'Descent, floor 15': { bot: 'dig', open: (page) => startDescentAt(page, 15) },
  'Descent, the fall': {
    // Up to the landing.
    frames: 120,
    async open(page) {
      await startDescentAt(page, 13);
      await skipAhead(page, 'dig', (floor) => floor.outcome);
    },
  },
  'Card Rush, 200 s in': { bot: 'cards', open: (page) => startLateCards(page) },
  'Card Rush, Whole word': { bot: 'cards', open: (page) => startLateCards(page, 'Whole word') },
};
