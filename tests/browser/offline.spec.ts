import { nextCard, press } from './support/cards';
import { listenToSounds, watchPolicy } from './support/page-watch';
import { makeItRain, playDrops, takeOverRain } from './support/rain';
import { QUICK_TO_DRAW } from './support/records';
import { serveSite } from './support/site';
import { cachedFiles } from './support/site-files';
import { expect, pump, test } from './support/test';

test.use({ ...QUICK_TO_DRAW, serviceWorkers: 'allow' });

/** Each with a sound of its own, and the way to make it. */
const GAMES = [
  [
    'Greek & Latin Rain',
    'splash',
    async (page) => {
      await makeItRain(page);
      await playDrops(page, { until: ({ water }) => water > 0 });
    },
  ],
  [
    'Dig, Dig, Repeat',
    'bump',
    async (page) => {
      await press(page, 'Normal Mode');
      await page.getByRole('button', { name: 'Pause' }).waitFor();
      // The start is in the top left corner.
      await page.keyboard.press('ArrowUp');
    },
  ],
  [
    'Card Rush',
    'take',
    async (page) => {
      await press(page, 'Play');
      await page.getByRole('application').waitFor();
      await page.keyboard.press((await nextCard(page)).letters[0]);
    },
  ],
];

/** Sees the menu and nothing else, then loses the network. Returns the address. */
async function visitOnce(page) {
  const site = await serveSite();
  await page.goto(site.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  site.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  return site.url;
}

test('after one look at the menu, every game plays with its sounds and no server', async ({ page }) => {
  const violations = await watchPolicy(page);
  const soundsPlayed = await listenToSounds(page);
  await takeOverRain(page);
  const url = await visitOnce(page);
  const failures = [];
  page.on('requestfailed', (request) => failures.push(request.url()));
  for (const [game, sound, play] of GAMES) {
    await page.goto(`${url}?from=classroom`);
    await page.getByRole('link', { name: game }).click();
    await play(page);
    await pump(page, 0.1);
    await expect.poll(soundsPlayed).toContain(sound);
  }
  for (const route of ['results', 'settings', 'teacher']) {
    await page.goto(`${url}#/${route}`);
    await expect(page).toHaveTitle(new RegExp(route, 'i'));
  }
  await page.goto(`${url}rain.html`);
  await expect(page.getByRole('heading', { name: 'Greek & Latin Rain' })).toBeVisible();
  expect([...failures, ...violations]).toEqual([]);
});

test('the device holds every file but the screenshots, and every sound decodes @long', async ({ page }) => {
  const url = await visitOnce(page);
  await page.reload();
  const cached = await page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().map((request) => request.url.split('?')[0]);
  });
  expect(cached.sort()).toEqual(cachedFiles().map((path) => url + path));
  const sounds = cachedFiles().filter((path) => path.endsWith('.wav'));
  const seconds = await page.evaluate((paths) => {
    const audio = new OfflineAudioContext(1, 1, 44100);
    const decode = async (path) =>
      (await audio.decodeAudioData(await (await fetch(path)).arrayBuffer())).duration;
    return Promise.all(paths.map(decode));
  }, sounds);
  expect(Math.min(...seconds)).toBeGreaterThan(0.04);
  expect(seconds[sounds.indexOf('sounds/thunder.wav')]).toBeCloseTo(2.5, 1);
});

for (const blocked of [/^\/assets\/dig.*js/, /^\/rain\.html/]) {
  test(`a school filter's page in place of ${blocked} is never kept @long`, async ({ page }) => {
    let isFiltering = true;
    let refusals = 0;
    const site = await serveSite('dist', ({ url }, response) => {
      if (!isFiltering || !blocked.test(url)) return false;
      refusals++;
      return response.setHeader('Content-Type', 'text/html').end('<h1>Blocked: games</h1>');
    });
    await page.goto(site.url);
    await expect.poll(() => refusals).toBeGreaterThan(0);
    // A first install that fails leaves no worker.
    const hasWorker = async () => {
      const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
      return Boolean(installing ?? waiting ?? active);
    };
    await expect.poll(() => page.evaluate(hasWorker)).toBe(false);
    await expect(page.getByText('Ready to play offline')).toBeHidden();

    isFiltering = false;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    site.stop();
    await page.goto(`${site.url}?again#/dig`);
    await expect(page.getByRole('button', { name: 'Normal Mode' })).toBeVisible();
    await page.goto(`${site.url}rain.html`);
    await expect(page.getByRole('button', { name: 'Make It Rain' })).toBeVisible();
  });
}

test('without a service worker the games still play, and nothing promises offline play', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('./');
  await page.getByRole('link', { name: 'Card Rush' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Card Rush' })).toBeVisible();
  await expect(page.getByText('Ready to play offline')).toBeHidden();
});

for (const file of ['index.html', 'rain.html']) {
  test(`${file} refuses inline code and other origins`, async ({ page }) => {
    const other = await serveSite();
    const violations = await watchPolicy(page);
    await page.goto(file);
    await page.evaluate(async (address) => {
      for (const [tag, textContent] of Object.entries({
        script: 'window.ran = true',
        style: 'p { color: red }',
      })) {
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      }
      await fetch(address, { mode: 'no-cors' }).catch(() => undefined);
    }, other.url);
    other.stop();
    await expect
      .poll(() => violations)
      .toEqual(['script-src-elem inline', 'style-src-elem inline', `connect-src ${other.url}`]);
  });
}
