import { cacheNames } from 'workbox-core';
import { addPlugins, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const ASSETS = `${self.registration.scope}assets/`;
const RETIRED = `rainy-day-arcade/retired/${self.registration.scope}`;
/** In the head of index.html and rain.html. */
const PAGE_MARK = 'content="Rainy Day Arcade"';
/** Enough for a tab that several updates have overtaken. */
const MOST_RETIRED_FILES = 600;

/** Workbox deletes the last version's files, but a tab still on that version may yet open another screen. */
async function retireOldFiles(): Promise<void> {
  const current = new Set(files.map(({ url }) => new URL(url, self.location.href).href));
  const [precache, retired] = await Promise.all([caches.open(cacheNames.precache), caches.open(RETIRED)]);
  for (const request of await precache.keys()) {
    if (!request.url.startsWith(ASSETS) || current.has(request.url)) continue;
    const response = await precache.match(request);
    if (response) await retired.put(request, response);
  }
  const oldestFirst = await retired.keys();
  await Promise.all(oldestFirst.slice(0, -MOST_RETIRED_FILES).map((request) => retired.delete(request)));
}

/** A school filter may answer any download with a page of its own. Refusing it fails the install, which is tried again. */
async function isGenuine(request: Request, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!new URL(request.url).pathname.endsWith('.html'))
    return !response.headers.get('Content-Type')?.includes('html');
  return (await response.clone().text()).includes(PAGE_MARK);
}

addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      (await isGenuine(request, response)) ? response : null,
  },
]);
// Learning platforms add their own parameters to links.
precacheAndRoute(files, { ignoreURLParametersMatching: [/.*/] });

// This hears only the requests that Workbox has no file for.
self.addEventListener('fetch', (event) => {
  if (!event.request.url.startsWith(ASSETS)) return;
  const retired = caches.match(event.request, { cacheName: RETIRED, ignoreVary: true });
  event.respondWith(retired.then((response) => response ?? fetch(event.request)));
});
self.addEventListener('install', (event) => event.waitUntil(retireOldFiles()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
