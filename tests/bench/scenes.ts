import { startCards } from '../browser/support/cards';
import { startDescentAt, unfoldMenu } from '../browser/support/dig';
import { importBackup, storedRows } from '../browser/support/records';
import { UNITS } from '../browser/support/steps';
import { pump } from '../browser/support/test';
import { plainScene } from './plain-scene';

/** Plays on until `isThere` holds for what the field offers. Any slower than 45 frames a second, decoration would thin. */
async function skipAhead(page, game, isThere) {
  await page.evaluate(`(async () => {
    // Routine saves wait on a timer, and hundreds of them would only pile up.
    const { setTimeout } = window;
    window.setTimeout = () => 0;
    while (!(${isThere})(look())) { bots.${game}(1); await pump(3 / 48, 48); }
    window.setTimeout = setTimeout;
  })()`);
  // The urgent saves are still queued, and must not be charged to the scene.
  const saves = async () => JSON.stringify(await storedRows(page, 'saves'));
  for (let last; last !== (last = await saves());) await page.waitForTimeout(200);
}

async function startRain(page, level) {
  await page.goto('#/rain');
  const start = page.getByRole('button', { name: 'Make It Rain' });
  await start.waitFor();
  await page.evaluate((wanted) => {
    const game = window.look();
    const { id, forms, meaning } = game.part;
    const won = { part: { id, forms, meaning }, isWon: true, right: 10, wrong: 0, missed: 0, ticks: 1 };
    Object.assign(game, { level: wanted, finishedLevels: Array.from({ length: wanted - 1 }, () => won) });
  }, level);
  await start.click();
  await page.getByRole('button', { name: 'Pause' }).waitFor();
}

async function startLateCards(page, ...choices) {
  await startCards(page, ...choices);
  await skipAhead(page, 'cards', (state) => state.tick > 200 * 60 || state.isOver);
}

function backupWithEveryStar() {
  const playerId = 'star';
  const entries = UNITS.flatMap(({ parts }) => parts).map((id, order) => {
    return { playerId, topic: 'stars/mastered', id, data: true, date: 1, order };
  });
  const players = [{ id: playerId, name: 'Star', picture: '🐸', date: 0 }];
  const rows = { players, entries, departures: [], results: [], saves: [] };
  return Buffer.from(JSON.stringify({ format: 'rainy-day-arcade-backup', version: 2, playerId, ...rows }));
}

export const PLAIN = { open: async (page) => (await page.goto('about:blank'), page.evaluate(plainScene)) };

/** Each screen at its busiest: how to get there, and which bot plays it. */
export const SCENES = {
  'Rain, level 20': {
    bot: 'rain',
    async open(page) {
      await startRain(page, 20);
      await skipAhead(page, 'rain', (game) => game.stage.play.water > 6);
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
  'Rain, flood': {
    async open(page) {
      await startRain(page, 10);
      await skipAhead(page, 'rain', (game) => game.stage.name === 'review');
      await pump(page, 2.75, 48);
      await page.locator('.rain-flood').waitFor();
      await pump(page, 1);
    },
  },
  Storm: {
    bot: 'rain',
    async open(page) {
      await page.goto('#/rain/journey/2/storm');
      await page.getByRole('button', { name: 'Start the Storm' }).click();
      await page.getByRole('button', { name: 'Pause' }).waitFor();
      // On a long streak, through a change of meaning.
      await skipAhead(
        page,
        'rain',
        ({ finished, play }) => finished.length === 6 && play.caught.length === 4,
      );
    },
  },
  'Journey map, all lit': {
    bot: 'map',
    hasNoField: true,
    async open(page) {
      await importBackup(page, backupWithEveryStar());
      await page.goto('#/rain/journey');
      await page.locator('.district.has-glow').last().waitFor();
    },
  },
  Build: {
    bot: 'build',
    async open(page) {
      await page.goto('#/rain/journey/1/build');
      await page.getByRole('button', { name: 'Start building' }).click();
      await page.getByRole('button', { name: 'Pause' }).waitFor();
      // Three drops are in the air, and the first piece is about to be caught.
      await skipAhead(page, 'build', (state) => state.shower.clock > 170);
    },
  },
  'Dig, 14 × 14': {
    bot: 'dig',
    async open(page) {
      await page.goto('#/dig');
      await unfoldMenu(page);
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
  Tunnel: {
    bot: 'tunnel',
    async open(page) {
      await page.goto('#/rain/journey/2/tunnel');
      await page.getByRole('button', { name: 'Start digging' }).click();
      await page.getByRole('grid').waitFor();
    },
  },
  'Card Rush, 200 s in': { bot: 'cards', open: (page) => startLateCards(page) },
  'Card Rush, Meanings': { bot: 'cards', open: (page) => startLateCards(page, 'Meanings') },
  'Cards step': {
    bot: 'cards',
    async open(page) {
      await page.goto('#/rain/journey/1/cards');
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await page.getByRole('application').waitFor();
      await skipAhead(
        page,
        'cards',
        ({ tally, cards }) => tally.taken > 4 && cards[0]?.age > cards[0]?.duration * 0.45,
      );
    },
  },
};
