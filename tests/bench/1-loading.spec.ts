import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serveSite } from '../browser/support/site';
import { SIZE_BUDGETS } from '../browser/support/sizes';
import { test } from '../browser/support/test';
import { measureStoredGames } from './stored-games';
import { quantile, report, reportRatio } from './table';

const SLOW_NETWORK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const GAMES = { Rain: '#/rain', Dig: '#/dig', 'Card Rush': '#/cards' };
const COLD_STARTS = 3;
const LAUNCHES = 7;

for (const { name, kilobytes, weigh } of SIZE_BUDGETS) {
  test(`size of ${name}`, async ({ page, site }) =>
    report(`Size of ${name}`, (await weigh(page, site.url)) / 1000, kilobytes, ' KB'));
}

/** Runs in the page. `shown` and `playing` are the milliseconds to the frames with a way in, and with play. */
function pressStart() {
  const find = (selector, wanted) =>
    [...document.querySelectorAll(selector)].find((one) =>
      wanted.test(one.ariaLabel ?? one.textContent.trim()),
    );
  const frameWith = (look) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!look()) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now()));
      }
      observer.observe(document, { childList: true, subtree: true, attributes: true });
      check();
    });
  const start = () => find('button', /^Resume$/) ?? find('button', /^(Make It Rain|Normal Mode|Play)$/);
  window.shown = frameWith(() => start() ?? document.querySelector('a[href="#/cards"], #bare'));
  window.playing = window.shown.then(() => {
    start()?.click();
    return frameWith(() => find('button', /^Pause$/));
  });
}

/** The median seconds to each of `moments`, over first visits on a slow line. */
async function coldStart(browser, address, moments) {
  const visits = [];
  while (visits.length < COLD_STARTS) {
    const page = await browser.newPage({ serviceWorkers: 'allow' });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await page.addInitScript(pressStart);
    await page.goto(address, { waitUntil: 'commit' });
    visits.push(await page.evaluate((names) => Promise.all(names.map((name) => window[name])), moments));
    await page.close();
  }
  return moments.map((_, place) =>
    quantile(
      visits.map((times) => times[place] / 1000),
      0.5,
    ),
  );
}

test('cold starts', async ({ browser }) => {
  const server = spawn(process.execPath, ['bin/rainy-day-arcade.js', 'serve', '--port', '0']);
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec((await once(server.stdout, 'data'))[0]);
    const [menu] = await coldStart(browser, url, ['shown']);
    report('Cold start: the menu', menu, 2, ' s');
    for (const [name, route] of Object.entries(GAMES)) {
      const [playing] = await coldStart(browser, url + route, ['playing']);
      report(`Cold start: play has begun in ${name}`, playing, 3.5, ' s');
    }
  } finally {
    server.kill();
  }
});

/** The yardstick for a launch. It too comes from a service worker's cache. */
const BARE_CANVAS = {
  '/bare/': [
    'text/html',
    `<!doctype html><canvas id="bare"></canvas><script>
      Object.assign(bare, { width: innerWidth, height: innerHeight }).getContext('2d').fillRect(0, 0, 99, 99);
      navigator.serviceWorker.register('sw.js');
    </script>`,
  ],
  '/bare/sw.js': [
    'text/javascript',
    `oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.add('./')));
    onfetch = (event) => event.respondWith(caches.match(event.request));`,
  ],
};

test('installed launches', async ({ browser }) => {
  const site = await serveSite('dist', ({ url }, response) => {
    const [type, text] = BARE_CANVAS[url] ?? [];
    return type && response.writeHead(200, { 'content-type': type }).end(text);
  });
  const context = await browser.newContext({ serviceWorkers: 'allow' });
  const home = await context.newPage();
  await home.goto(`${site.url}bare/`);
  await home.evaluate(() => navigator.serviceWorker.ready);
  await home.goto(site.url);
  await home.getByText('Ready to play offline').waitFor();
  site.stop();
  await home.goto('about:blank');
  const cdp = await context.newCDPSession(home);
  await cdp.send('Network.clearBrowserCache');
  await cdp.send('ServiceWorker.enable');
  await context.addInitScript(pressStart);

  async function launch(route, moment) {
    await cdp.send('ServiceWorker.stopAllWorkers');
    const page = await context.newPage();
    await page.goto(site.url + route, { waitUntil: 'commit' });
    const milliseconds = await page.evaluate((name) => window[name], moment);
    await page.close();
    return milliseconds;
  }
  const bare = [];
  const games = Object.entries(GAMES).map(([name, route]) => ({ name, route, times: [] }));
  while (bare.length < LAUNCHES) {
    bare.push(await launch('bare/', 'shown'));
    for (const { route, times } of games) times.push(await launch(route, 'playing'));
  }
  await context.close();
  for (const { name, times } of games)
    reportRatio(`Installed, offline launch: ${name}`, quantile(times, 0.5), quantile(bare, 0.5), 2);
});

test('stored games', async ({ browser, site }) => {
  for (const { screen, small, large } of await measureStoredGames(browser, site.url))
    reportRatio(`The ${screen} with 10,000 games, against 1,000`, large, small, 1.25);
});
