import { cachedFiles, gzippedBytes } from './site-files';

export const START_BUTTONS = { rain: 'Make It Rain', dig: 'Normal Mode', cards: 'Play' };

/** Opens a page for which every file but `files` stays on its way for ever. */
async function openWithOnly(page, siteUrl, files) {
  await page.route('**/assets/*', (download) => {
    if (files.includes(download.request().url().slice(siteUrl.length))) return download.continue();
  });
  await page.goto(siteUrl, { waitUntil: 'commit' });
}

/** The gzipped bytes of the page and the files that it names, proved enough by opening the menu with them alone. */
export async function bytesToMenu(page, siteUrl) {
  const html = await (await page.request.get(siteUrl)).text();
  const files = html.match(/assets\/[^"]+/g);
  await openWithOnly(page, siteUrl, files);
  await page.getByRole('link', { name: 'Greek & Latin Rain' }).waitFor();
  return gzippedBytes(['index.html', ...files]);
}

/** The gzipped bytes asked for before a game's start button shows. Whatever is asked for later never comes. */
export async function bytesToGame(page, siteUrl, game) {
  const start = page.getByRole('button', { name: START_BUTTONS[game], exact: true });
  const files = new Set(['index.html']);
  await page.route('**/assets/*', async (download) => {
    if (await start.count().catch(() => true)) return;
    files.add(download.request().url().slice(siteUrl.length));
    await download.continue();
  });
  await page.goto(`${siteUrl}#/${game}`, { waitUntil: 'commit' });
  await start.waitFor();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  return gzippedBytes([...files]);
}

export function oneFileBytes() {
  return gzippedBytes(['rain.html']);
}

/** All that offline play keeps besides `rain.html`, with the service worker itself. */
export function cachedBytes() {
  return gzippedBytes([...cachedFiles().filter((path) => path !== 'rain.html'), 'sw.js']);
}
