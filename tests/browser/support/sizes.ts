import { cachedFiles, gzippedBytes } from './site-files';

const START_BUTTONS = { rain: 'Make It Rain', dig: 'Normal Mode', cards: 'Play' };

/** Opens a page for which every file but `files` stays on its way for ever. */
async function openWithOnly(page, siteUrl, files) {
  await page.route('**/assets/*', (download) => {
    if (files.includes(download.request().url().slice(siteUrl.length))) return download.continue();
  });
  await page.goto(siteUrl, { waitUntil: 'commit' });
}

/** The gzipped bytes of the page and the files that it names, proved enough by opening the menu with them alone. */
async function bytesToMenu(page, siteUrl) {
  const html = await (await page.request.get(siteUrl)).text();
  const files = html.match(/assets\/[^"]+/g);
  await openWithOnly(page, siteUrl, files);
  await page.getByRole('link', { name: 'Greek & Latin Rain' }).waitFor();
  return gzippedBytes(['index.html', ...files]);
}

/** The gzipped bytes that a game needs to begin: whatever is asked for once its button shows never comes. */
async function bytesToPlay(page, siteUrl, game) {
  const [start, pause] = [START_BUTTONS[game], 'Pause'].map((name) =>
    page.getByRole('button', { name, exact: true }),
  );
  const files = new Set(['index.html']);
  let isPressed = false;
  await page.route('**/assets/*', async (download) => {
    if (isPressed || (await start.count().catch(() => true))) return;
    files.add(download.request().url().slice(siteUrl.length));
    await download.continue();
  });
  await page.goto(`${siteUrl}#/${game}`, { waitUntil: 'commit' });
  await start.waitFor();
  isPressed = true;
  await start.click();
  await pause.waitFor();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  return gzippedBytes([...files]);
}

/** All that offline play keeps besides `rain.html`, with the service worker itself. */
function cachedBytes() {
  return gzippedBytes([...cachedFiles().filter((path) => path !== 'rain.html'), 'sw.js']);
}

/** The most that each may take, gzipped. docs/performance.md says what the bytes are. */
export const SIZE_BUDGETS = [
  { name: 'the menu', kilobytes: 30, weigh: bytesToMenu },
  ...Object.keys(START_BUTTONS).map((game) => ({
    name: `all that #/${game} needs to begin`,
    kilobytes: 120,
    weigh: (page, siteUrl) => bytesToPlay(page, siteUrl, game),
  })),
  { name: 'rain.html', kilobytes: 600, weigh: () => gzippedBytes(['rain.html']) },
  { name: 'all else that is cached', kilobytes: 2000, weigh: cachedBytes },
];
