import { cachedFiles, gzippedBytes } from './site-files';

export const START_BUTTONS = { rain: 'Make It Rain', dig: 'Normal Mode', cards: 'Play' };

/** Opens a page for which every file but `files` stays on its way for ever. */
async function openWithOnly(page, siteUrl, files, route = '') {
  await page.route('**/assets/*', (download) => {
    if (files.includes(download.request().url().slice(siteUrl.length))) return download.continue();
  });
  await page.goto(siteUrl + route, { waitUntil: 'commit' });
}

/** The gzipped bytes of the page and the files that it names, proved enough by opening the menu with them alone. */
export async function bytesToMenu(page, siteUrl) {
  const html = await (await page.request.get(siteUrl)).text();
  const files = html.match(/assets\/[^"]+/g);
  await openWithOnly(page, siteUrl, files);
  await page.getByRole('link', { name: 'Greek & Latin Rain' }).waitFor();
  return gzippedBytes(['index.html', ...files]);
}

/** The gzipped bytes that have come when a game's start button shows, proved enough by opening it with them alone. */
export async function bytesToGame(page, siteUrl, game) {
  await page.addInitScript((start) => {
    new MutationObserver(() => {
      if (![...document.querySelectorAll('button')].some(({ textContent }) => textContent.includes(start)))
        return;
      window.shownAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  }, START_BUTTONS[game]);
  const start = page.getByRole('button', { name: START_BUTTONS[game], exact: true });
  await page.goto(`${siteUrl}#/${game}`);
  await start.waitFor();
  const files = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ responseEnd }) => responseEnd < window.shownAt)
      .flatMap(({ name }) => name.match(/assets\/(?!updates).+/) ?? []),
  );
  await openWithOnly(page, siteUrl, files, `?again#/${game}`);
  await start.waitFor();
  return gzippedBytes(['index.html', ...new Set(files)]);
}

export function oneFileBytes() {
  return gzippedBytes(['rain.html']);
}

/** All that offline play keeps besides `rain.html`, with the service worker itself. */
export function cachedBytes() {
  return gzippedBytes([...cachedFiles().filter((path) => path !== 'rain.html'), 'sw.js']);
}
