import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bytesToGame, bytesToMenu, cachedBytes, oneFileBytes, START_BUTTONS } from '../browser/support/sizes';
import { test } from '../browser/support/test';
import { measureStoredGames } from './stored-games';
import { quantile, report } from './table';

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

test('bytes to the menu', async ({ page, site }) => {
  report('Bytes to a usable menu', (await bytesToMenu(page, site.url)) / 1000, 25, ' KB');
});

for (const game of Object.keys(START_BUTTONS)) {
  test(`bytes to ${game}`, async ({ page, site }) => {
    report(`Bytes to \`#/${game}\``, (await bytesToGame(page, site.url, game)) / 1000, 90, ' KB');
  });
}

test('bytes cached', () => {
  report('`rain.html`', oneFileBytes() / 1000, 250, ' KB');
  report('All else that is cached', cachedBytes() / 1000, 600, ' KB');
});

async function coldStart(browser, address, text) {
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript((wanted) => {
    window.shown = new Promise((resolve) => {
      const check = () =>
        document.body?.textContent.includes(wanted) &&
        requestAnimationFrame(() => resolve(performance.now()));
      new MutationObserver(check).observe(document, { childList: true, subtree: true });
    });
  }, text);
  await page.goto(address, { waitUntil: 'commit' });
  const milliseconds = await page.evaluate(() => window.shown);
  await page.close();
  return milliseconds / 1000;
}

test('cold starts', async ({ browser }) => {
  const server = spawn(process.execPath, ['bin/rainy-day-arcade.js', 'serve', '--port', '0']);
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec((await once(server.stdout, 'data'))[0]);
    for (const [name, route, text, most] of [
      ['a usable menu', '', 'Card Rush', 2],
      ["Rain's start screen", '#/rain', 'Make It Rain', 3.5],
    ]) {
      const times = [];
      while (times.length < 3) times.push(await coldStart(browser, url + route, text));
      report(`Cold start to ${name}`, quantile(times, 0.5), most, ' s');
    }
  } finally {
    server.kill();
  }
});

test('stored games', async ({ browser, site }) => {
  for (const { screen, small, large, ratio } of await measureStoredGames(browser, site.url)) {
    report(
      `The ${screen} with 10,000 games, against 1,000`,
      ratio,
      1.25,
      '×',
      `${large.toFixed(0)} and ${small.toFixed(0)} ms`,
    );
  }
});
