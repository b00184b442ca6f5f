import { cachedFiles, gzippedBytes } from './site-files';

export const START_BUTTONS = { rain: 'Make It Rain', dig: 'Normal Mode', cards: 'Play' };

/** Nothing waits for these: the browser fetches icons by itself, and sounds and offline play follow later. */
const UNAWAITED = /^(icons\/|sounds\/|manifest|assets\/updates)/;

/** The gzipped bytes of the page and the files that it names, proved enough by opening the menu with them alone. */
export async function bytesToMenu(page, siteUrl) {
  const html = await (await page.request.get(siteUrl)).text();
  const files = html.match(/assets\/[^"]+/g);
  // Every other file stays on its way for ever.
  await page.route('**/assets/*', (route) => {
    if (files.includes(route.request().url().slice(siteUrl.length))) return route.continue();
  });
  await page.goto(siteUrl, { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Greek & Latin Rain' }).waitFor();
  return gzippedBytes(['index.html', ...files]);
}

/** The gzipped bytes that a first visit to a game fetches, until its start button shows and the network is quiet. */
export async function bytesToGame(page, siteUrl, game) {
  const paths = new Set();
  page.on('request', (request) => paths.add(request.url().slice(siteUrl.length) || 'index.html'));
  await page.goto(`${siteUrl}#/${game}`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: START_BUTTONS[game], exact: true }).waitFor();
  return gzippedBytes([...paths].filter((path) => !UNAWAITED.test(path)));
}

export function oneFileBytes() {
  return gzippedBytes(['rain.html']);
}

/** All that offline play keeps besides `rain.html`, with the service worker itself. */
export function cachedBytes() {
  return gzippedBytes([...cachedFiles().filter((path) => path !== 'rain.html'), 'sw.js']);
}
