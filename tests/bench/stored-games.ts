import { importBackup } from '../browser/support/records';

const SIZES = [1000, 10_000];
const TABLES = [
  ['rain', 'standard'],
  ['rain', 'gentle'],
  ['dig', 'normal-10-on'],
  ['dig', 'speedrun-10-on'],
  ['cards', 'letter/pictures'],
];
/** Each screen's address, and what shows that its scores are on the page. */
const SCREENS = {
  menu: ['#/', '.cabinet-best:not(:empty)', 3],
  results: ['#/results', 'tbody tr', TABLES.length * 10],
};

function backupOf(games) {
  const players = ['Fox', 'Owl', 'Bee'].map((name) => ({ id: name, name, picture: '🐸', date: 0 }));
  const results = Array.from({ length: games }, (_, index) => {
    const [game, table] = TABLES[index % TABLES.length];
    const points = (index * 7919) % 5000;
    return {
      id: `game-${index}`,
      playerId: players[index % players.length].id,
      game,
      table,
      rank: [-points, 0],
      points,
      seconds: 60,
      details: { accuracy: 90, lives: 3, steps: 30 },
      date: 1_790_000_000_000 + index,
    };
  });
  const backup = {
    format: 'rainy-day-arcade-backup',
    version: 1,
    playerId: 'Fox',
    players,
    results,
    saves: [],
    entries: [],
  };
  return Buffer.from(JSON.stringify(backup));
}

/** Milliseconds from the start of a page load until the screen shows its scores. */
export async function timeScreen(context, url, [address, selector, count]) {
  const page = await context.newPage();
  await page.addInitScript(
    ([wanted, many]) => {
      window.shown = new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`The page never showed ${many} of ${wanted}.`)), 60_000);
        new MutationObserver(() => {
          if (document.querySelectorAll(wanted).length >= many) resolve(performance.now());
        }).observe(document, { childList: true, characterData: true, subtree: true });
      });
    },
    [selector, count],
  );
  await page.goto(url + address);
  const ms = await page.evaluate(() => window.shown);
  await page.close();
  return ms;
}

const median = (times) => [...times].sort((a, b) => a - b)[times.length >> 1];

/**
 * Times the menu and Results with 1,000 and with 10,000 stored games, interleaved.
 * Returns `[{ screen, small, large }]`: the median milliseconds at each size.
 */
export async function measureStoredGames(browser, url, levels = 9) {
  const contexts = [];
  try {
    for (const games of SIZES) {
      const context = await browser.newContext({ serviceWorkers: 'block' });
      contexts.push(context);
      const page = await context.newPage();
      await importBackup(page, backupOf(games), url);
      await page.close();
    }
    const rows = [];
    for (const [screen, sign] of Object.entries(SCREENS)) {
      const times = contexts.map(() => []);
      for (let round = 0; round < levels; round++) {
        for (const [index, context] of contexts.entries())
          times[index].push(await timeScreen(context, url, sign));
      }
      const [small, large] = times.map(median);
      rows.push({ screen, small, large });
    }
    return rows;
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
  }
}
